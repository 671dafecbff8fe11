import { phrase } from 'pc2005/base';
import { h } from '../../kit/dom.ts';
import { type Box, meets, meetsDown } from './boxes.ts';
import { shiftToShow } from './following.ts';
import { type HeapGraph, type HeapNode, MOST_NODES } from './heap-graph.ts';
import { HeapSheet } from './heap-sheet.ts';
import type { Scene } from './scene.ts';

/** What lies so near the view is drawn too. */
const NEAR_EM = 8;
/** So little of a node at the view's edge tells nothing. */
const SLIVER_EM = 3;
/** Measuring new nodes moves the others, and may bring more into view. */
const MOST_ROUNDS = 4;

/** Lists and trees, with an arrow for each pointer, and the variables that point at a node written above it. */
export class HeapPicture {
  private readonly note = h(
    'p',
    { class: 'values-note' },
    phrase(
      `Показаны ${MOST_NODES} узлов, ближайших к переменным.`,
      `The ${MOST_NODES} nodes nearest to the variables are shown.`,
    ),
  );
  private readonly sheet = new HeapSheet();
  private readonly scroller = h('div', { class: 'heap' }, this.sheet.element);
  readonly element = h('div', {}, this.scroller, this.note);
  private tagged = new Map<string, string>();

  update({ nodes, isCut }: HeapGraph, scene: Scene): void {
    this.note.hidden = !isCut;
    this.sheet.update(nodes, scene);
    scene.afterLayout.push(() => {
      this.sheet.place();
      const followed = scene.moment.isNew ? this.nodeToFollow() : undefined;
      if (followed) this.scrollDownTo(followed);
      this.drawView(scene, followed);
    });
    scene.afterFollowing.push(() => this.avoidBlank(scene));
    if (!this.sheet.isWhole) scene.afterScroll.push(() => this.drawView(scene));
  }

  /** What scrolls it up and down. */
  private get holder(): Element {
    return this.scroller.closest('.value-part') ?? this.scroller;
  }

  private get view(): Box {
    return this.sheet.arrows.boxOf(this.holder);
  }

  /** A tree's nodes all move when a wider one turns up, so one of them is kept where it is seen. */
  private placeAround(anchor: HeapNode | undefined): void {
    const middleOf = (): number => (anchor ? this.sheet.roomOf(anchor).middle.x : 0);
    const before = middleOf();
    this.sheet.place();
    this.scroller.scrollLeft += middleOf() - before;
  }

  private drawView(scene: Scene, toShow?: HeapNode): void {
    const { sheet } = this;
    const near = NEAR_EM * sheet.arrows.em;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if (toShow) this.scrollAcrossTo(toShow);
      const { view } = this;
      if (!sheet.drawNodes(scene, (node) => meets(sheet.roomOf(node), view, near))) break;
      scene.finish();
      const seen = sheet.nodes.filter((node) => meets(sheet.roomOf(node), view));
      this.placeAround(seen.sort((a, b) => sheet.roomOf(a).left - sheet.roomOf(b).left).at(-1));
    }
    const { view } = this;
    sheet.drawArrows(scene, (crossed) => meets(crossed, view, near));
  }

  /** A variable that walks along a long list, or down a tree, stays in sight. */
  private nodeToFollow(): HeapNode | undefined {
    const { nodes } = this.sheet;
    const before = this.tagged;
    this.tagged = new Map(nodes.flatMap(({ datum, tags }) => tags.map(({ path }) => [path, datum.identity])));
    if (before.size === 0) return nodes.find(({ tags }) => tags.length > 0);
    const moved = [...this.tagged].findLast(
      ([path, identity]) => before.has(path) && before.get(path) !== identity,
    );
    return nodes.find(({ datum }) => datum.identity === moved?.[1]);
  }

  /** For a wide tree, which may show its arrows alone, or nothing. */
  private avoidBlank(scene: Scene): void {
    const { view } = this;
    const sliver = SLIVER_EM * this.sheet.arrows.em;
    const level = this.sheet.nodes.filter((node) => meetsDown(this.sheet.roomOf(node), view, -sliver));
    if (level.length === 0 || level.some((node) => meets(this.sheet.roomOf(node), view, -sliver))) return;
    this.drawView(scene, level.findLast(({ tags }) => tags.length > 0) ?? level[0]);
  }

  /** Whoever looks at the variables above the heap is not taken away from them, and what is lit comes first. */
  private scrollDownTo(node: HeapNode): void {
    const { view, holder } = this;
    const { top, bottom } = this.sheet.roomOf(node);
    const isMostlyHeap = view.middle.y > 0;
    if (isMostlyHeap && !holder.querySelector('[data-light]'))
      holder.scrollTop += shiftToShow({ start: view.top, end: view.bottom }, [{ start: top, end: bottom }]);
  }

  private scrollAcrossTo(node: HeapNode): void {
    const { scroller } = this;
    const { left, right, middle } = this.sheet.roomOf(node);
    const isInSight = left >= scroller.scrollLeft && right <= scroller.scrollLeft + scroller.clientWidth;
    if (!isInSight) scroller.scrollLeft = middle.x - scroller.clientWidth / 2;
  }
}
