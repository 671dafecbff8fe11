import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import { type Command, type Menu, type MenuItem, SEPARATOR } from './command.ts';
import type { Commands } from './commands.ts';
import { h, setWords } from './dom.ts';
import { type Words, phraseFor } from './language.ts';
import { opensMenu } from './menu.ts';
import { shortcutText } from './shortcuts.ts';
import './toolbar.css';

interface Captioned {
  readonly captioned: Command | Menu;
  readonly onPhone: boolean;
}

export type ToolbarItem = MenuItem | Captioned | HTMLElement | { readonly offPhone: ToolbarItem };

/** Shows a tool's name beside its icon. A phone has room for few names, and shows only those `onPhone`. */
export function captioned(item: Command | Menu, { onPhone = false } = {}): ToolbarItem {
  return { captioned: item, onPhone };
}

/** A phone leaves this tool to the menus. */
export function offPhone(item: ToolbarItem): ToolbarItem {
  return { offPhone: item };
}

function tipOf(item: Command | Menu): Words {
  const { ru, en } = phraseFor(('tip' in item && item.tip) || item.label);
  const keys = 'keys' in item && item.keys ? ` (${shortcutText(item.keys)})` : '';
  return phrase(ru.replace(/…$/, '') + keys, en.replace(/…$/, '') + keys);
}

/** Names a button that shows only a picture, for a screen reader and in a tooltip. */
export function nameButton(element: HTMLElement, item: Command | Menu): HTMLElement {
  setWords(element, item.label, 'aria-label');
  setWords(element, tipOf(item), 'data-tip');
  return element;
}

function createTool(commands: Commands, item: Command | Menu, captionClass?: string): HTMLElement {
  const hasCaption = captionClass !== undefined || !item.icon;
  const content = [
    item.icon && icon(item.icon),
    hasCaption && h('span', { class: captionClass }, item.label),
  ];
  const tool = 'items' in item ? h('button', { type: 'button' }, ...content) : commands.button(item, content);
  if ('items' in item) opensMenu(tool, commands, item);
  tool.classList.add('tool');
  return nameButton(tool, item);
}

function elementOf(commands: Commands, item: ToolbarItem): HTMLElement {
  if (item === SEPARATOR) return h('hr', { 'aria-orientation': 'vertical' });
  if (item instanceof HTMLElement) return item;
  if ('offPhone' in item) {
    const element = elementOf(commands, item.offPhone);
    element.classList.add('wide-only');
    return element;
  }
  if (!('captioned' in item)) return createTool(commands, item);
  return createTool(commands, item.captioned, item.onPhone || !item.captioned.icon ? '' : 'wide-only');
}

/** The tools are one stop for Tab, and the arrows move among them. */
function rove(bar: HTMLElement): void {
  const tools = [...bar.querySelectorAll<HTMLElement>('.tool')];
  const makeStop = (stop: HTMLElement): void =>
    tools.forEach((tool) => (tool.tabIndex = tool === stop ? 0 : -1));
  makeStop(tools.find((tool) => !tool.matches('.wide-only')) ?? tools[0]);
  bar.addEventListener('keydown', (event) => {
    const shown = tools.filter((tool) => tool.offsetParent);
    const index = shown.indexOf(event.target as HTMLElement);
    const place = { ArrowLeft: index - 1, ArrowRight: (index + 1) % shown.length, Home: 0, End: -1 }[
      event.key
    ];
    if (index < 0 || place === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next = shown.at(place)!;
    makeStop(next);
    next.focus();
  });
}

export function toolbar(commands: Commands, label: Words, items: readonly ToolbarItem[]): HTMLElement {
  const elements = items.map((item) => elementOf(commands, item));
  const bar = h('div', { class: 'tool-bar', role: 'toolbar', 'aria-label': label }, ...elements);
  rove(bar);
  return bar;
}
