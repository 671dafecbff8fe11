import { phrase } from 'pc2005/base';
import { h } from '../../kit/dom.ts';
import { Arrows, type Curve, curveTo, detourTo } from './arrows.ts';
import { type Box, type Size, boxAround, meets, meetsDown } from './boxes.ts';
import { shiftToShow } from './following.ts';
import { type Geometry, geometryOf } from './heap-geometry.ts';
import { type HeapGraph, type HeapNode, type Link, MOST_NODES } from './heap-graph.ts';
import { type Figure, layOutHeap } from './heap-layout.ts';
import { Keyed } from './keyed.ts';
import { NodeBox } from './node-box.ts';
import type { Scene } from './scene.ts';

/** An arrow across more than this passes a neighbour, and must go round it. */
const NEIGHBOUR_GAP_EM = 3;
const LANE_EM = 0.4;
/** Of more nodes than this only those near the view are drawn, or a step would take several frames. */
const ALL_DRAWN = 24;
const NEAR_EM = 8;
/** So little of a node at the view's edge is only the room for its names. */
const SLIVER_EM = 2;
/** In pixels, until any node has been measured. */
const FIRST_GUESS: Size = { width: 80, height: 50 };
/** Measuring new nodes moves the others, and may bring more into view. */
const MOST_ROUNDS = 4;

/** Lists and trees, with an arrow for each pointer, and the variables that point at a node written above it. */
export class HeapPicture {
  private readonly arrows = new Arrows();
  private readonly boxes = new Keyed(h('div'), () => new NodeBox());
  private readonly note = h(
    'p',
    { class: 'values-note' },
    phrase(
      `Показаны ${MOST_NODES} узлов, ближайших к переменным.`,
      `The ${MOST_NODES} nodes nearest to the variables are shown.`,
    ),
  );
  private readonly sheet = h('div', {}, this.boxes.element, this.arrows.element);
  private readonly scroller = h('div', { class: 'heap' }, this.sheet);
  readonly element = h('div', {}, this.scroller, this.note);
  private graph: readonly HeapNode[] = [];
  private figures: readonly Figure[] = [];
  private geometry: Geometry = { rooms: new Map(), width: 0, height: 0 };
  private drawn = new Map<HeapNode, NodeBox>();
  /** By identity, as each was when last drawn. One that never was is taken to be like the latest. */
  private sizes = new Map<string, Size | undefined>();
  private latestSize = FIRST_GUESS;
  private tagged = new Map<string, string>();

  update({ nodes, isCut }: HeapGraph, scene: Scene): void {
    const wasDrawn = new Set([...this.drawn.keys()].map(({ datum }) => datum.identity));
    this.note.hidden = !isCut;
    this.graph = nodes;
    this.figures = layOutHeap(nodes);
    this.sizes = new Map(nodes.map(({ datum: { identity } }) => [identity, this.sizes.get(identity)]));
    this.drawNodes(scene, ({ datum }) => wasDrawn.has(datum.identity));
    scene.afterLayout.push(() => {
      this.place();
      const followed = scene.moment.isNew ? this.nodeToFollow() : undefined;
      if (followed) this.scrollDownTo(followed);
      this.drawView(scene, followed);
    });
    scene.afterFollowing.push(() => this.avoidBlank(scene));
    if (nodes.length > ALL_DRAWN) scene.afterScroll.push(() => this.drawView(scene));
  }

  /** What scrolls it up and down. */
  private get holder(): Element {
    return this.scroller.closest('.value-part') ?? this.scroller;
  }

  private get view(): Box {
    return this.arrows.boxOf(this.holder);
  }

  private roomOf(node: HeapNode): Box {
    return this.geometry.rooms.get(node)!;
  }

  /** What is lit is drawn in any case, since the board scrolls to it. Tells whether any node is new. */
  private drawNodes(scene: Scene, isNear: (node: HeapNode) => boolean): boolean {
    const wanted = this.figures
      .flatMap(({ kind, nodes }) => nodes.map((placed) => ({ kind, placed, node: placed.node })))
      .filter(({ node }) => this.graph.length <= ALL_DRAWN || isNear(node) || scene.lightOf(node.datum));
    const hasNew = wanted.some(({ node }) => !this.drawn.has(node));
    const boxes = this.boxes.arrange(wanted.map(({ node }) => node.datum.identity));
    for (const [at, { kind, placed }] of wanted.entries()) boxes[at].update(placed, kind, scene);
    this.drawn = new Map(wanted.map(({ node }, at) => [node, boxes[at]]));
    return hasNew;
  }

  private place(): void {
    for (const [{ datum }, { element }] of this.drawn) {
      this.latestSize = element.getBoundingClientRect();
      this.sizes.set(datum.identity, this.latestSize);
    }
    const sizeOf = ({ datum }: HeapNode): Size => this.sizes.get(datum.identity) ?? this.latestSize;
    this.geometry = geometryOf(this.figures, sizeOf, this.arrows.em);
    const { width, height } = this.geometry;
    Object.assign(this.sheet.style, { width: `${width}px`, height: `${height}px` });
    for (const [node, { element }] of this.drawn) {
      const { left, top } = this.roomOf(node);
      Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
    }
  }

  /** The same, and a node stays where it is seen. A tree's nodes all move when a wider one turns up. */
  private placeAround(anchor: HeapNode | undefined): void {
    const middleOf = (): number => (anchor ? this.roomOf(anchor).middle.x : 0);
    const before = middleOf();
    this.place();
    this.scroller.scrollLeft += middleOf() - before;
  }

  private drawView(scene: Scene, toShow?: HeapNode): void {
    const { em } = this.arrows;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if (toShow) this.scrollAcrossTo(toShow);
      const { view } = this;
      if (!this.drawNodes(scene, (node) => meets(this.roomOf(node), view, NEAR_EM * em))) break;
      scene.finish();
      this.placeAround([...this.drawn.keys()].findLast((node) => meets(this.roomOf(node), view)));
    }
    const { view } = this;
    const isNear = (from: HeapNode, to: HeapNode): boolean =>
      this.graph.length <= ALL_DRAWN ||
      meets(boxAround(this.roomOf(from), this.roomOf(to)), view, NEAR_EM * em);
    this.arrows.draw(
      this.graph.flatMap((node) =>
        node.links
          .filter(({ to }) => to && isNear(node, to))
          .map((link) => this.curveOf(node, link, scene, em)),
      ),
    );
  }

  private bodyOf(node: HeapNode): Box {
    const box = this.drawn.get(node)?.box;
    return box ? this.arrows.boxOf(box) : this.roomOf(node);
  }

  private curveOf(node: HeapNode, { pointer, to: target }: Link, scene: Scene, em: number): Curve {
    const own = this.drawn.get(node)?.box;
    const dot = scene.cells.get(pointer.identity)?.find(({ element }) => own?.contains(element));
    const from = this.bodyOf(node);
    const to = this.bodyOf(target!);
    const start = (dot ? this.arrows.boxOf(dot.element) : from).middle;
    if (!meetsDown(from, to)) return curveTo(start, to, em);
    const gap = Math.max(to.left - from.right, from.left - to.right);
    if (node === target || gap > NEIGHBOUR_GAP_EM * em) return detourTo(start, to, em);
    // Neighbours that point at each other get a lane each.
    const isMutual = target!.links.some((answer) => answer.to === node);
    return curveTo(start, to, em, isMutual ? Math.sign(from.left - to.left) * LANE_EM * em : 0);
  }

  /** A variable that walks along a long list, or down a tree, stays in sight. */
  private nodeToFollow(): HeapNode | undefined {
    const { graph, tagged: before } = this;
    this.tagged = new Map(graph.flatMap(({ datum, tags }) => tags.map(({ path }) => [path, datum.identity])));
    if (before.size === 0) return graph.find(({ tags }) => tags.length > 0);
    const moved = [...this.tagged].findLast(
      ([path, identity]) => before.has(path) && before.get(path) !== identity,
    );
    return graph.find(({ datum }) => datum.identity === moved?.[1]);
  }

  /** For a wide tree, which may show its arrows alone, or nothing. */
  private avoidBlank(scene: Scene): void {
    const { view } = this;
    const level = this.graph.filter((node) =>
      meetsDown(this.roomOf(node), view, -SLIVER_EM * this.arrows.em),
    );
    if (level.length === 0 || level.some((node) => meets(this.roomOf(node), view))) return;
    this.drawView(scene, level.findLast(({ tags }) => tags.length > 0) ?? level[0]);
  }

  /** Whoever looks at the variables above the heap is not taken away from them, and what is lit comes first. */
  private scrollDownTo(node: HeapNode): void {
    const { view, holder } = this;
    const { top, bottom } = this.roomOf(node);
    const isMostlyHeap = view.middle.y > 0;
    if (isMostlyHeap && !holder.querySelector('[data-light]'))
      holder.scrollTop += shiftToShow({ start: view.top, end: view.bottom }, [{ start: top, end: bottom }]);
  }

  private scrollAcrossTo(node: HeapNode): void {
    const { scroller } = this;
    const { left, right, middle } = this.roomOf(node);
    const isInSight = left >= scroller.scrollLeft && right <= scroller.scrollLeft + scroller.clientWidth;
    if (!isInSight) scroller.scrollLeft = middle.x - scroller.clientWidth / 2;
  }
}
