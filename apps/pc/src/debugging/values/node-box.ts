import { phrase } from 'pc2005/base';
import type { Datum } from 'pc2005/pascal';
import { h, setAttributes, setWords } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { Cell, briefTextOf } from './cell.ts';
import { Entries } from './entry.ts';
import type { Figure, PlacedNode } from './heap-layout.ts';
import { Keyed } from './keyed.ts';
import type { Scene } from './scene.ts';
import { isComposite } from './tabulation.ts';

const DISPOSED = phrase('освобождён', 'disposed');
const MOST_FIELDS_IN_STRIP = 5;
const MOST_TAGS = 4;
const NODE_ROOM_EM = 18;

/** A node has its data between its pointers, so that each arrow leaves on its own side. */
function inDrawnOrder(
  fields: readonly Datum[],
  { backward }: PlacedNode,
  kind: Figure['kind'],
): readonly Datum[] {
  const leadsBack = ({ identity }: Datum): boolean =>
    backward.some(({ pointer }) => pointer.identity === identity);
  const onward = fields.filter((field) => field.shape === 'reference' && !leadsBack(field));
  const before = kind === 'tree' ? onward.splice(0, Math.floor(onward.length / 2)) : [];
  const data = fields.filter(({ shape }) => shape !== 'reference');
  return [...before, ...fields.filter(leadsBack), ...data, ...onward];
}

class Field {
  readonly cell = new Cell();
  readonly caption = h('small');
  readonly element = h('div', {}, this.cell.element, this.caption);
}

export class NodeBox {
  private readonly tags = h('div', { class: 'node-tags' });
  private readonly strip = new Keyed(h('div', { class: 'node-strip' }), () => new Field());
  private entries?: Entries;
  readonly box = h('div', { class: 'node-box' });
  readonly element = h('div', { class: 'node' }, this.tags, this.box);
  private scene?: Scene;

  /** Once for each scene, however often the view is scrolled. */
  update(placed: PlacedNode, kind: Figure['kind'], scene: Scene): void {
    if (scene === this.scene) return;
    this.scene = scene;
    setAttributes(this.element, { 'data-kind': kind });
    const { datum, tags, isDisposed } = placed.node;
    const names = tags.slice(0, MOST_TAGS).map(({ path }) => path);
    setWords(this.tags, names.join(', ') + (tags.length > MOST_TAGS ? '…' : ''));
    const fields = datum.shape === 'record' ? datum.children : [datum];
    const isFlat = fields.length <= MOST_FIELDS_IN_STRIP && !fields.some(isComposite);
    if (isFlat) this.fillStrip(inDrawnOrder(fields, placed, kind), scene);
    else
      (this.entries ??= new Entries()).update(fields, scene, {
        room: NODE_ROOM_EM,
        level: 1,
        isInHeap: true,
      });
    const content = isFlat ? this.strip.element : this.entries!.element;
    if (this.box.firstChild !== content) this.box.replaceChildren(content);
    setAttributes(this.box, {
      'data-empty': fields.length === 0 ? datum.type : undefined,
      'data-disposed': isDisposed ? say(DISPOSED) : undefined,
    });
    scene.wholes.set(datum.identity, this.box);
  }

  private fillStrip(fields: readonly Datum[], scene: Scene): void {
    this.strip.arrange(fields.map(({ name }) => name)).forEach(({ cell, caption }, index) => {
      const field = fields[index];
      const isNil = field.shape === 'reference' && !field.target;
      cell.update(field, scene, isNil ? '╱' : briefTextOf(field));
      setWords(caption, field.name);
    });
  }
}
