import { phrase } from 'pc2005/base';
import type { Command } from '../kit/command.ts';
import { readSetting, writeSetting } from '../kit/settings.ts';

export const WORD_WRAP = phrase('Перенос по словам', 'Word wrap');

export interface Toggle extends Command {
  isChecked(): boolean;
}

/** A ticked menu item that is remembered under the name of a setting. */
export function toggle(
  look: Omit<Command, 'run'>,
  setting: string,
  isUsual: boolean,
  onChange: () => void,
): Toggle {
  let isOn = (readSetting(setting) ?? (isUsual ? 'on' : 'off')) === 'on';
  return {
    ...look,
    isChecked: () => isOn,
    run() {
      isOn = !isOn;
      writeSetting(setting, isOn ? 'on' : 'off');
      onChange();
    },
  };
}
