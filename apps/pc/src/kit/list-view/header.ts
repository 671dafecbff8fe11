import { phrase } from 'pc2005/base';
import { isTouch } from '../device.ts';
import { button, h, setWords } from '../dom.ts';
import type { Words } from '../language.ts';
import { clamp } from '../place.ts';
import { readSetting, writeSetting } from '../settings.ts';

export interface Heading<Key extends string = string> {
  readonly key: Key;
  readonly label: Words;
  readonly width: number;
  /** It stands at the right. */
  readonly isNumber?: boolean;
  /** A narrow list leaves it out. */
  readonly isMinor?: boolean;
}

export interface Sorted<Key extends string = string> {
  readonly by: Key;
  readonly isDescending: boolean;
}

const LEAST_WIDTH = 44;
const MOST_WIDTH = 2000;
/** Below this the minor columns go, and the first takes what the others leave. */
const NARROW = 420;
/** The type is larger there. */
const TOUCH_SCALE = 1.15;
const ASCENDING = phrase('по возрастанию', 'ascending');
const DESCENDING = phrase('по убыванию', 'descending');

const bounded = (width: number): number => clamp(width, LEAST_WIDTH, MOST_WIDTH);
const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);

/** The buttons above the details view. A click sorts, and a drag of an edge resizes the column for good. */
export class Header<Key extends string> {
  readonly element: HTMLElement;
  private readonly row = h('div');
  private readonly buttons: HTMLElement[];
  /** Only those that the user has set. */
  private readonly chosen: (number | undefined)[];
  private readonly setting: string;

  constructor(
    name: string,
    private readonly headings: readonly Heading<Key>[],
    onSort: (key: Key) => void,
    private readonly onResize: () => void,
  ) {
    this.setting = `columns.${name}`;
    const remembered = readSetting(this.setting)?.split(',').map(Number) ?? [];
    this.chosen = headings.map((_, index) =>
      remembered[index] > 0 ? bounded(remembered[index]) : undefined,
    );
    this.buttons = headings.map(({ key, label }) =>
      button(h('span', {}, label), () => onSort(key), { tabindex: -1 }),
    );
    this.row.append(
      ...headings.map((heading, index) =>
        h('div', { class: columnClass(heading) }, this.buttons[index], this.grip(index)),
      ),
    );
    const attributes = { class: 'list-header', role: 'group', 'aria-label': phrase('Столбцы', 'Columns') };
    this.element = h('div', attributes, this.row);
    // The keys stay with the list.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /** The columns' widths in a list of a given width. Until it is resized, the first one gives way to the others. */
  fit(room: number): { readonly widths: number[]; readonly total: number; readonly isNarrow: boolean } {
    const isNarrow = room < NARROW;
    const scale = isTouch() ? TOUCH_SCALE : 1;
    const [first, ...rest] = this.headings.flatMap(({ width, isMinor }, index) =>
      isNarrow && isMinor ? [] : ((isNarrow ? undefined : this.chosen[index]) ?? Math.round(width * scale)),
    );
    const spare = room - sum(rest);
    const yielding = this.chosen[0] ?? Math.max(Math.min(spare, first * 2), first);
    const widths = [isNarrow ? bounded(spare) : yielding, ...rest];
    return { widths, total: sum(widths), isNarrow };
  }

  scrollTo(left: number): void {
    this.row.style.marginLeft = `${-left}px`;
  }

  showSorting({ by, isDescending }: Sorted<Key>): void {
    for (const [index, { key }] of this.headings.entries()) {
      const direction = isDescending ? DESCENDING : ASCENDING;
      setWords(this.buttons[index], key === by ? direction : '', 'aria-description');
      this.buttons[index].dataset.sort = key === by ? direction.en : '';
    }
  }

  private grip(index: number): HTMLElement {
    const grip = h('span', { class: 'column-grip' });
    let zero: number | undefined;
    grip.addEventListener('pointerdown', ({ pointerId, clientX }) => {
      const cells = [...this.row.children] as HTMLElement[];
      this.chosen[0] ??= cells[0].offsetWidth;
      zero = clientX - cells[index].offsetWidth;
      grip.setPointerCapture(pointerId);
    });
    grip.addEventListener('pointermove', ({ clientX }) => {
      if (zero === undefined) return;
      this.chosen[index] = bounded(clientX - zero);
      this.onResize();
    });
    grip.addEventListener('lostpointercapture', () => {
      zero = undefined;
      writeSetting(this.setting, this.chosen.join());
    });
    return grip;
  }
}

export function columnClass({ key, isNumber, isMinor }: Heading): string {
  return [`column-${key}`, isNumber && 'number', isMinor && 'minor'].filter(Boolean).join(' ');
}
