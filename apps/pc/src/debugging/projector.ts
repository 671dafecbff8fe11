import { phrase } from 'pc2005/base';
import { rareIcon } from '../art/rare-icons.ts';
import type { Command } from '../kit/command.ts';
import { isCompact } from '../kit/device.ts';
import { resumeAfterReload, takeResumption } from '../shell/resumption.ts';
import type { AppWindow } from '../shell/window.ts';

const RELOAD_KEY = 'pc2005.resume.projector';

/** Fills the desktop with a window and enlarges its type; turned off, it leaves the window as it found it. */
export function projectorCommand(frame: AppWindow, onToggle: (isOn: boolean) => void): Command {
  const { classList } = frame.element;
  let wasMaximised = false;
  return {
    label: phrase('Проектор', 'Projector'),
    icon: rareIcon('projector'),
    isEnabled: () => !isCompact(),
    isChecked: () => classList.contains('projector'),
    run() {
      const isOn = classList.toggle('projector');
      if (isOn) wasMaximised = frame.isMaximised;
      if (!wasMaximised && frame.isMaximised !== isOn) frame.toggleMaximised();
      onToggle(isOn);
    },
  };
}

export function keepProjectorOverReload(projector: Command, frame: AppWindow): void {
  if (takeResumption(RELOAD_KEY)?.isOn && !isCompact()) projector.run();
  resumeAfterReload(() => ({ isOn: projector.isChecked?.() ? 'yes' : '' }), frame.signal, RELOAD_KEY);
}
