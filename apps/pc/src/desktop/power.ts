import { phrase } from 'pc2005/base';
import type { Pc } from '../pc.ts';
import { button, h } from '../kit/dom.ts';
import { boot } from './boot.ts';
import { choose } from '../shell/dialog.ts';
import { playSound } from '../shell/sound.ts';
import { windows } from '../shell/window-manager.ts';

const SHUT_DOWN = phrase('Выключение', 'Shut down');
const ANYWAY = phrase('Всё равно выключить', 'Shut down anyway');
const UNSAVED = phrase(
  'Не всё сохранено. Если потом закрыть вкладку, несохранённое может пропасть.',
  'Not everything is saved. If you then close the tab, what is not saved may be lost.',
);

export class Power {
  constructor(
    private readonly pc: Pc,
    private readonly onBooted: () => unknown,
  ) {}

  restart(): Promise<void> {
    this.closeEverything();
    return this.turnOn();
  }

  /** The last screen says that it is safe to switch off, so it waits until that is true, or asks. */
  async shutDown(): Promise<void> {
    const { drive, departure } = this.pc;
    const agrees = (): Promise<boolean | undefined> => choose(SHUT_DOWN, [UNSAVED], [[ANYWAY, true]]);
    departure.announce('doubt');
    await drive.flush();
    const isAskedFirst = drive.hasUnstoredWork;
    if (isAskedFirst && !(await agrees())) return;
    this.closeEverything();
    // What the windows handed over as they closed may be refused too.
    await drive.flush();
    if (isAskedFirst || !drive.failure || (await agrees())) this.showLastScreen();
  }

  private showLastScreen(): void {
    if (document.querySelector('.boot.off')) return;
    const rest = [...document.body.children] as HTMLElement[];
    const powerOn = button(phrase('Включить', 'Turn on'), () => {
      screen.remove();
      for (const element of rest) element.inert = false;
      return this.turnOn();
    });
    const screen: HTMLElement = h(
      'div',
      { class: 'boot off' },
      phrase('Теперь питание компьютера можно отключить.', 'The computer can now be switched off.'),
      powerOn,
    );
    for (const element of rest) element.inert = true;
    document.body.append(screen);
    playSound('end');
    powerOn.focus();
  }

  /** Closing each window lets it save what it holds. A game that is cut short so is offered back. */
  private closeEverything(): void {
    this.pc.departure.announce('power off');
    for (const window of [...windows.windows]) window.close();
  }

  private async turnOn(): Promise<void> {
    await boot();
    this.onBooted();
  }
}
