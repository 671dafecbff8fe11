import { phrase } from 'pc2005/base';
import type { Watched } from 'pc2005/pascal';
import { h, setWords, symbolButton } from '../../kit/dom.ts';
import { Entry } from './entry.ts';
import { Keyed } from './keyed.ts';
import type { Scene } from './scene.ts';
import { isComposite } from './tabulation.ts';

export interface Watch extends Watched {
  readonly source: string;
}

/** A watch that makes no sense here keeps its place, since it may again in another routine. */
class WatchRow {
  readonly element = h('div', { class: 'watch' });
  private readonly entry: Entry;
  private readonly cause = h('span');
  private readonly fault: HTMLElement;

  constructor(source: string, onRemove: () => void) {
    const label = phrase(`Убрать ${source}`, `Remove ${source}`);
    const remover = (): HTMLElement => symbolButton('×', label, onRemove, 'remove');
    this.entry = new Entry(remover());
    this.fault = h(
      'div',
      { class: 'entry entry-head watch-fault' },
      h('span', {}, `${source} = `, this.cause),
      remover(),
    );
  }

  update({ value, text }: Watch, scene: Scene, room: number): void {
    if (value) this.entry.update(value, scene, { room });
    else setWords(this.cause, text);
    const content = value ? this.entry.element : this.fault;
    if (this.element.firstChild !== content) this.element.replaceChildren(content);
  }
}

export class WatchList {
  readonly element = h('div', { class: 'entries' });
  private readonly rows: Keyed<WatchRow>;

  constructor(onRemove: (source: string) => void) {
    this.rows = new Keyed(this.element, (source) => new WatchRow(source, () => onRemove(source)));
  }

  update(watches: readonly Watch[], scene: Scene, room: number): void {
    const rank = ({ value }: Watch): number => (value ? Number(isComposite(value)) : 2);
    const sorted = watches.toSorted((a, b) => rank(a) - rank(b));
    this.rows
      .arrange(sorted.map(({ source }) => source))
      .forEach((row, index) => row.update(sorted[index], scene, room));
  }
}
