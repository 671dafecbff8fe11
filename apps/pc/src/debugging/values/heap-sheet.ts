import { h } from '../../kit/dom.ts';
import { Arrows, type Curve, curveTo, detourTo } from './arrows.ts';
import { type Box, type Size, boxAround, meetsDown } from './boxes.ts';
import { type Geometry, geometryOf } from './heap-geometry.ts';
import type { HeapNode, Link } from './heap-graph.ts';
import { type Figure, layOutHeap } from './heap-layout.ts';
import { Keyed } from './keyed.ts';
import { NodeBox } from './node-box.ts';
import type { Scene } from './scene.ts';

/** An arrow across more than this passes a neighbour, and must go round it. */
const NEIGHBOUR_GAP_EM = 3;
const LANE_EM = 0.4;
/** Of more nodes than this only those near the view are drawn, or a step would take several frames. */
const ALL_DRAWN = 24;
/** In pixels, until any node has been measured. */
const FIRST_GUESS: Size = { width: 80, height: 50 };

/** It has room for all the nodes, and draws some of them with their arrows. */
export class HeapSheet {
  readonly arrows = new Arrows();
  private readonly boxes = new Keyed(h('div'), () => new NodeBox());
  readonly element = h('div', {}, this.boxes.element, this.arrows.element);
  nodes: readonly HeapNode[] = [];
  private figures: readonly Figure[] = [];
  private geometry: Geometry = { rooms: new Map(), width: 0, height: 0 };
  private drawn = new Map<HeapNode, NodeBox>();
  /** By identity, as each was when last drawn. One that never was is taken to be like the latest. */
  private sizes = new Map<string, Size | undefined>();
  private latestSize = FIRST_GUESS;

  get isWhole(): boolean {
    return this.nodes.length <= ALL_DRAWN;
  }

  /** It measures nothing, so it draws the nodes that it did before. */
  update(nodes: readonly HeapNode[], scene: Scene): void {
    const wasDrawn = new Set([...this.drawn.keys()].map(({ datum }) => datum.identity));
    this.nodes = nodes;
    this.figures = layOutHeap(nodes);
    this.sizes = new Map(nodes.map(({ datum: { identity } }) => [identity, this.sizes.get(identity)]));
    this.drawNodes(scene, ({ datum }) => wasDrawn.has(datum.identity));
  }

  roomOf(node: HeapNode): Box {
    return this.geometry.rooms.get(node)!;
  }

  /** What is lit is drawn in any case, since the board scrolls to it. Tells whether any node is new. */
  drawNodes(scene: Scene, isWanted: (node: HeapNode) => boolean): boolean {
    const wanted = this.figures
      .flatMap(({ kind, nodes }) => nodes.map((placed) => ({ kind, placed, node: placed.node })))
      .filter(({ node }) => this.isWhole || isWanted(node) || scene.lightOf(node.datum));
    const hasNew = wanted.some(({ node }) => !this.drawn.has(node));
    const boxes = this.boxes.arrange(wanted.map(({ node }) => node.datum.identity));
    for (const [at, { kind, placed }] of wanted.entries()) boxes[at].update(placed, kind, scene);
    this.drawn = new Map(wanted.map(({ node }, at) => [node, boxes[at]]));
    return hasNew;
  }

  /** Measures the drawn nodes, and finds where all stand. */
  place(): void {
    for (const [{ datum }, { element }] of this.drawn) {
      this.latestSize = element.getBoundingClientRect();
      this.sizes.set(datum.identity, this.latestSize);
    }
    const sizeOf = ({ datum }: HeapNode): Size => this.sizes.get(datum.identity) ?? this.latestSize;
    this.geometry = geometryOf(this.figures, sizeOf, this.arrows.em);
    const { width, height } = this.geometry;
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
    for (const [node, { element }] of this.drawn) {
      const { left, top } = this.roomOf(node);
      Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
    }
  }

  /** `isWanted` is told the box that an arrow crosses. */
  drawArrows(scene: Scene, isWanted: (crossed: Box) => boolean): void {
    const { em } = this.arrows;
    const linksOf = (node: HeapNode): Link[] =>
      node.links.filter(
        ({ to }) => to && (this.isWhole || isWanted(boxAround(this.roomOf(node), this.roomOf(to)))),
      );
    this.arrows.draw(
      this.nodes.flatMap((node) => linksOf(node).map((link) => this.curveOf(node, link, scene, em))),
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
}
