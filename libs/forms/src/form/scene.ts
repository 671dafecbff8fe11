import { type Box, type Point, intersection } from 'pc2005/graphabc';
import type { Control } from '../core/control.ts';
import { isInside, shifted } from '../core/geometry.ts';

/** A control that shows, and the part of the window's picture that is its. */
export interface Placed {
  readonly control: Control;
  readonly seen: Box;
}

/** The visible controls from back to front, each clipped by its parents. Those with a window lie over those without. */
export function sceneOf(root: Control, isListed: (control: Control) => boolean): Placed[] {
  const scene: Placed[] = [];
  function visit(control: Control, clip: Box): void {
    const seen = intersection(control.box, clip);
    scene.push({ control, seen });
    if (control.children.length === 0) return;
    const within = intersection(seen, shifted(control.childrenArea, control.origin));
    const shown = control.children.filter((child) => control.shows(child) && isListed(child));
    for (const child of shown.sort((a, b) => Number(b.isGraphic) - Number(a.isGraphic))) visit(child, within);
  }
  visit(root, root.box);
  return scene;
}

export function controlAt(scene: readonly Placed[], point: Point): Control | undefined {
  return scene.findLast(({ seen }) => isInside(point, seen))?.control;
}

/** The controls that Tab visits, in its order. */
export function tabStopsIn(parent: Control): Control[] {
  return parent.children
    .filter((child) => parent.shows(child) && child.enabled)
    .sort((a, b) => a.tabOrder - b.tabOrder)
    .flatMap((child) => [...(child.tabStop ? [child] : []), ...tabStopsIn(child)]);
}

export function within(control: Control, { x, y }: Point): Point {
  const { origin } = control;
  return { x: x - origin.x, y: y - origin.y };
}

export function usable(control: Control | undefined): Control | undefined {
  return control?.holds('visible') && control.holds('enabled') ? control : undefined;
}
