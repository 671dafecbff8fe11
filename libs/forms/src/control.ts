import { type Box, type Font, type Point, type Surface, clBlack, fsNormal } from 'pc2005/graphabc';

export type ControlKind = 'button' | 'image' | 'label';

/** Plain data, so that a form can be copied with the rest of a machine. */
export interface Control {
  readonly kind: ControlKind;
  name: string;
  left: number;
  top: number;
  width: number;
  height: number;
  caption: string;
  font: Font;
  picture?: Surface;
}

export const DEFAULT_FONT: Font = { color: clBlack, size: 8, style: fsNormal, name: 'MS Sans Serif' };

export function createControl(kind: ControlKind, properties: Partial<Control>): Control {
  return {
    kind,
    name: '',
    left: 0,
    top: 0,
    width: 0,
    height: 0,
    caption: '',
    font: DEFAULT_FONT,
    ...properties,
  };
}

export function boxOf({ left, top, width, height }: Control): Box {
  return { left, top, right: left + width, bottom: top + height };
}

export function isInside({ x, y }: Point, { left, top, right, bottom }: Box): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}
