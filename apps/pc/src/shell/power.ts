import { phrase } from 'pc2005/machine';
import type { Departure } from '../storage/departure.ts';
import { button, h } from '../ui/dom.ts';
import { boot } from './boot.ts';
import { windows } from './window-manager.ts';

export class Power {
  constructor(
    private readonly departure: Departure,
    private readonly onBooted: () => unknown,
  ) {}

  restart(): Promise<void> {
    this.closeEverything();
    return this.turnOn();
  }

  shutDown(): void {
    this.closeEverything();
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
    powerOn.focus();
  }

  /** Closing each window lets it save what it holds. A game that is cut short so is offered back. */
  private closeEverything(): void {
    this.departure.announce('power off');
    for (const window of [...windows.windows]) window.close();
  }

  private async turnOn(): Promise<void> {
    await boot();
    this.onBooted();
  }
}
