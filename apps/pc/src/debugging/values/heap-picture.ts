import { phrase } from 'pc2005/base';
import type { Datum } from 'pc2005/pascal';
import { h, setAttributes, setWords } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { Arrows, type Curve, curveTo, detourTo } from './arrows.ts';
import { Cell, briefTextOf } from './cell.ts';
import { Entries } from './entry.ts';
import { type HeapGraph, type HeapNode, type Link, MOST_NODES } from './heap-graph.ts';
import { type Figure, type PlacedNode, layOutHeap } from './heap-layout.ts';
import { Keyed } from './keyed.ts';
import type { Scene } from './scene.ts';
import { isComposite } from './tabulation.ts';

const DISPOSED = phrase('освобождён', 'disposed');
const MOST_FIELDS_IN_STRIP = 5;
const MOST_TAGS = 4;
const NODE_ROOM_EM = 18;
/** An arrow across more than this passes a neighbour, and must go round it. */
const NEIGHBOUR_GAP_EM = 3;
const LANE_EM = 0.4;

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

class NodeBox {
  private readonly tags = h('div', { class: 'node-tags' });
  private readonly strip = new Keyed(h('div', { class: 'node-strip' }), () => new Field());
  private entries?: Entries;
  readonly box = h('div', { class: 'node-box' });
  readonly element = h('div', { class: 'node' }, this.tags, this.box);

  update(placed: PlacedNode, kind: Figure['kind'], scene: Scene): void {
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

class FigureBox {
  readonly nodes = new Keyed(h('div', { class: 'heap-figure' }), () => new NodeBox());
  readonly element = this.nodes.element;
}

/** Lists and trees, with an arrow for each pointer, and the variables that point at a node written above it. */
export class HeapPicture {
  private readonly arrows = new Arrows();
  private readonly figures = new Keyed(h('div'), () => new FigureBox());
  private readonly note = h(
    'p',
    { class: 'values-note' },
    phrase(
      `Показаны ${MOST_NODES} узлов, ближайших к переменным.`,
      `The ${MOST_NODES} nodes nearest to the variables are shown.`,
    ),
  );
  private readonly scroller = h(
    'div',
    { class: 'heap' },
    h('div', {}, this.figures.element, this.arrows.element),
  );
  readonly element = h('div', {}, this.scroller, this.note);
  private tagged = new Map<string, string>();

  update({ nodes, isCut }: HeapGraph, scene: Scene): void {
    const figures = layOutHeap(nodes);
    this.note.hidden = !isCut;
    this.figures
      .arrange(figures.map((_, index) => String(index)))
      .forEach(({ element, nodes: boxes }, index) => {
        const { kind, nodes: placed } = figures[index];
        setAttributes(element, { 'data-kind': kind });
        boxes.arrange(placed.map(({ node }) => node.datum.identity)).forEach((box, at) => {
          const { row, column } = placed[at];
          box.update(placed[at], kind, scene);
          box.element.style.gridArea = `${row + 1} / ${column + 1} / auto / span ${kind === 'tree' ? 2 : 1}`;
        });
      });
    scene.afterLayout.push(() => {
      const { em } = this.arrows;
      this.arrows.draw(
        nodes.flatMap((node) => node.links.flatMap((link) => this.curvesOf(node, link, scene, em))),
      );
      if (scene.moment.isNew) this.followTags(nodes, scene);
    });
  }

  private curvesOf(node: HeapNode, link: Link, scene: Scene, em: number): Curve[] {
    const own = scene.wholes.get(node.datum.identity)!;
    const target = link.to && scene.wholes.get(link.to.datum.identity);
    if (!target) return [];
    const dot = scene.cells.get(link.pointer.identity)?.find(({ element }) => own.contains(element));
    const from = this.arrows.boxOf(own);
    const to = this.arrows.boxOf(target);
    const start = this.arrows.boxOf(dot?.element ?? own).middle;
    if (to.top >= from.bottom || from.top >= to.bottom) return [curveTo(start, to, em)];
    const gap = Math.max(to.left - from.right, from.left - to.right);
    if (own === target || gap > NEIGHBOUR_GAP_EM * em) return [detourTo(start, to, em)];
    // Neighbours that point at each other get a lane each.
    const isMutual = link.to!.links.some((answer) => answer.to === node);
    const lane = isMutual ? Math.sign(from.left - to.left) * LANE_EM * em : 0;
    return [curveTo(start, to, em, lane)];
  }

  /** A variable that walks along a long list stays in sight. */
  private followTags(nodes: readonly HeapNode[], scene: Scene): void {
    const before = this.tagged;
    this.tagged = new Map(nodes.flatMap(({ datum, tags }) => tags.map(({ path }) => [path, datum.identity])));
    const moved = [...this.tagged].findLast(
      ([path, identity]) => before.has(path) && before.get(path) !== identity,
    );
    if (!moved) return;
    const { scroller } = this;
    const { left, right, middle } = this.arrows.boxOf(scene.wholes.get(moved[1])!);
    const isInSight = left >= scroller.scrollLeft && right <= scroller.scrollLeft + scroller.clientWidth;
    if (!isInSight) scroller.scrollLeft = middle.x - scroller.clientWidth / 2;
  }
}
