import type { Box } from 'pc2005/graphabc';
import { Align, Anchor, type Control } from './control.ts';
import { boxAt, heightOf, widthOf } from './geometry.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Each side is served in turn, and on it the control that lies nearest to the edge comes first. */
const SIDES: readonly (readonly [align: number, distance: (control: Control) => number])[] = [
  [Align.top, ({ top }) => top],
  [Align.bottom, ({ top, height }) => -top - height],
  [Align.left, ({ left }) => left],
  [Align.right, ({ left, width }) => -left - width],
  [Align.client, () => 0],
];

/** Cuts a control's place off what is left of its parent. */
function cutFrom(rest: Box, { align, width, height }: Control): Box {
  const place = { ...rest };
  if (align === Align.top) place.bottom = rest.top += height;
  else if (align === Align.bottom) place.top = rest.bottom -= height;
  else if (align === Align.left) place.right = rest.left += width;
  else if (align === Align.right) place.left = rest.right -= width;
  return place;
}

/** How far a control's start and its length go when its parent grows from one length to another. */
function anchored(
  isAtStart: boolean,
  isAtEnd: boolean,
  before: number,
  after: number,
): [move: number, growth: number] {
  if (isAtEnd) return isAtStart ? [0, after - before] : [after - before, 0];
  return [isAtStart ? 0 : (after >> 1) - (before >> 1), 0];
}

/** Delphi's `Align` and `Anchors`. It notes every control whose size it changes. */
export class Layout {
  readonly resized: Control[] = [];

  /** Gives the aligned children their places. */
  arrange(parent: Control): void {
    parent.placeChildren?.();
    const aligned = parent.children.filter(({ align, visible }) => align !== Align.none && visible);
    const rest = parent.clientArea;
    for (const [side, distance] of SIDES) {
      const ofSide = aligned.filter(({ align }) => align === side).sort((a, b) => distance(a) - distance(b));
      for (const control of ofSide) this.put(control, cutFrom(rest, control));
    }
  }

  /** For a form that has just been built. */
  arrangeAll(parent: Control): void {
    this.arrange(parent);
    for (const child of parent.children) this.arrangeAll(child);
  }

  /** Moves a control's children after its size has changed. */
  follow(control: Control, before: Size): void {
    if (control.width === before.width && control.height === before.height) return;
    this.resized.push(control);
    for (const child of control.children) {
      if (child.align !== Align.none) continue;
      const has = (anchor: number): boolean => (child.anchors & anchor) !== 0;
      const [right, wider] = anchored(has(Anchor.left), has(Anchor.right), before.width, control.width);
      const [down, taller] = anchored(has(Anchor.top), has(Anchor.bottom), before.height, control.height);
      // A length may go below zero, so that it comes back exactly when the parent grows again.
      this.resize(
        child,
        boxAt(child.left + right, child.top + down, child.width + wider, child.height + taller),
      );
    }
    this.arrange(control);
  }

  private put(control: Control, place: Box): void {
    this.resize(
      control,
      boxAt(place.left, place.top, Math.max(widthOf(place), 0), Math.max(heightOf(place), 0)),
    );
  }

  private resize(control: Control, place: Box): void {
    const before = { width: control.width, height: control.height };
    Object.assign(control, {
      left: place.left,
      top: place.top,
      width: widthOf(place),
      height: heightOf(place),
    });
    this.follow(control, before);
  }
}
