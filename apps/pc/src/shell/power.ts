import { phrase } from 'pc2005/machine';
import { button, h } from '../ui/dom.ts';
import { boot } from './boot.ts';
import { windows } from './window-manager.ts';

/** Closing each window lets it save what it holds. */
function closeEverything(): void {
  for (const window of [...windows.windows]) window.close();
}

export function restart(): Promise<void> {
  closeEverything();
  return boot();
}

export function shutDown(): void {
  closeEverything();
  const rest = [...document.body.children] as HTMLElement[];
  const powerOn = button(phrase('Включить', 'Turn on'), () => {
    screen.remove();
    for (const element of rest) element.inert = false;
    return boot();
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
