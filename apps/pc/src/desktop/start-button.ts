import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import { h } from '../kit/dom.ts';
import type { Pc } from '../pc.ts';
import type { StartMenu } from './start-menu.ts';

/** The menu itself is fetched when the pointer or the keyboard first comes near. */
export function createStartButton(pc: Pc, onBooted: () => unknown): HTMLElement {
  const attributes = {
    type: 'button',
    class: 'start-button',
    'aria-haspopup': 'menu',
    'aria-expanded': 'false',
  };
  const start = h('button', attributes, icon('fifteen'), phrase('пуск', 'start'));
  let menu: StartMenu | undefined;
  async function load(): Promise<StartMenu> {
    const { StartMenu } = await import('./start-menu.ts');
    return (menu ??= new StartMenu(pc, start, onBooted));
  }
  for (const type of ['pointerenter', 'focus'])
    start.addEventListener(type, () => void load().catch(() => undefined));
  start.addEventListener('click', async ({ detail }) => {
    const isByKeyboard = detail === 0;
    if (menu) menu.toggle(isByKeyboard);
    else (await load()).open(isByKeyboard);
  });
  return start;
}
