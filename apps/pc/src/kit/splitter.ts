import { h } from './dom.ts';
import { onDrag } from './drag.ts';
import type { Words } from './language.ts';
import { clamp } from './place.ts';
import { readSetting, writeSetting } from './settings.ts';
import './splitter.css';

export interface SplitterOptions {
  /** Its position is remembered under this name. */
  readonly name: string;
  readonly label: Words;
  /** The flex item that it resizes; the neighbour on the other side takes what is left. */
  readonly pane: HTMLElement;
  /** On which side of the splitter that pane lies. */
  readonly side: 'left' | 'right' | 'top' | 'bottom';
}

/** In per cent of the parent, so that a pane keeps its share when the window is resized. */
const LEAST = 8;
const MOST = 88;
const KEY_STEP = 3;

/** A bar between two panes, moved by dragging or by the arrows. A double click puts it back. It hides with its pane. */
export function splitter({ name, label, pane, side }: SplitterOptions): HTMLElement {
  const isUpright = side === 'left' || side === 'right';
  const sign = side === 'left' || side === 'top' ? 1 : -1;
  const setting = `splitter.${name}`;
  const bar = h('div', {
    class: `splitter from-${side}`,
    role: 'separator',
    tabindex: 0,
    'aria-label': label,
    'aria-orientation': isUpright ? 'vertical' : 'horizontal',
    'aria-valuemin': LEAST,
    'aria-valuemax': MOST,
    'aria-valuenow': LEAST,
  });
  const lengthOf = (element: HTMLElement): number => (isUpright ? element.offsetWidth : element.offsetHeight);
  const shareOf = (pixels: number): number => (pixels * 100) / lengthOf(pane.parentElement!);

  function setShare(wish: number): void {
    const share = Math.min(Math.max(wish, LEAST), MOST);
    pane.style.flex = `0 0 ${share.toFixed(1)}%`;
    bar.ariaValueNow = String(Math.round(share));
  }

  function remember(): void {
    const share = parseFloat(pane.style.flexBasis);
    if (share) writeSetting(setting, share.toFixed(1));
  }

  onDrag(bar, () => {
    const length = lengthOf(pane);
    return {
      move: (right, down) => setShare(shareOf(length + sign * (isUpright ? right : down))),
      end: remember,
    };
  });
  bar.addEventListener('mousedown', (event) => event.preventDefault());
  bar.addEventListener(
    'focus',
    () => (bar.ariaValueNow = String(clamp(shareOf(lengthOf(pane)), LEAST, MOST))),
  );
  bar.addEventListener('dblclick', () => {
    pane.style.flex = '';
    writeSetting(setting, undefined);
  });
  bar.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    setShare(shareOf(lengthOf(pane)) + sign * step * KEY_STEP);
    remember();
  });
  const remembered = Number(readSetting(setting));
  if (remembered) setShare(remembered);
  return bar;
}
