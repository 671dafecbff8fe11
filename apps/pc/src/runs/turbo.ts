import { phrase } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import type { Command } from '../kit/command.ts';

/** The programs that it is on for, until the page is closed. So it holds for «Запустить снова», and spoils no other game. */
const switchedOn = new Set<string>();
const switches = new EventTarget();

const isOn = (program: string): boolean => switchedOn.has(keyOf(program));

/** `program` gives the path of the main file, if there is one to run. */
export function turboCommand(program: () => string | undefined): Command {
  return {
    label: phrase('Турбо', 'Turbo'),
    tip: phrase('Рисовать без задержек и пропускать паузы', 'Draw with no delay, and skip the pauses'),
    // A program is never given Alt, while a Ctrl would reach it, and its recording, before the second key came.
    keys: 'Alt+0',
    isEnabled: () => program() !== undefined,
    isChecked: () => isOn(program() ?? ''),
    run() {
      const key = keyOf(program()!);
      if (!switchedOn.delete(key)) switchedOn.add(key);
      switches.dispatchEvent(new Event('change'));
    },
  };
}

/** Tells how a program's switch stands, now and whenever one is thrown. */
export function followTurbo(program: string, signal: AbortSignal, listener: (isOn: boolean) => void): void {
  const tell = (): void => listener(isOn(program));
  switches.addEventListener('change', tell, { signal });
  tell();
}
