import { type Box, type Point, RGB, clWhite } from 'pc2005/graphabc';
import { isEnter } from 'pc2005/machine';
import { Control, type Look, type Target } from '../core/control.ts';
import { boxAt, heightOf, inset, widthOf } from '../core/geometry.ts';
import { glyphBox, paintGlyph } from '../core/glyph.ts';
import { widest, wrap } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { MARK_SIDE, paintButtonFace, paintTick } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { FIELD_EDGE, TICK } from '../core/theme.ts';

/** Where the glyph stands, as Delphi numbers it. */
export const GlyphSide = { left: 0, right: 1, top: 2, bottom: 3 } as const;
const CROSS = RGB(200, 30, 20);

function paintCross(painter: Painter, { x, y }: Point): void {
  const near = 3;
  const far = MARK_SIDE - near;
  for (const [from, to] of [
    [near, far],
    [far, near],
  ])
    painter.polyline(
      [
        { x: x + from, y: y + near },
        { x: x + to, y: y + far },
      ],
      CROSS,
      2,
    );
}

/** A push button, with or without a glyph. One that stays down is `checked`. */
export class Button extends Control {
  override tabStop = true;
  numGlyphs = 1;
  layout: number = GlyphSide.left;
  spacing = 4;
  /** A stock glyph, for a button without a picture. */
  symbol: '' | 'tick' | 'cross' = '';

  constructor() {
    super('button');
  }

  override targets(): Target[] {
    return [{ name: this.name, caption: this.shownCaption || this.hint, box: this.area }];
  }

  override key({ code }: Key, stage: Stage): boolean {
    if (!isEnter(code) && code !== 'Space') return false;
    this.activate(stage);
    return true;
  }

  override paint(painter: Painter, { isFocused, isPressed }: Look): void {
    const isDown = isPressed || !!this.checked;
    if (!this.flat) paintButtonFace(painter, this.area, isFocused, isDown);
    else if (isDown) painter.shape(this.area, FIELD_EDGE, clWhite, 6);
    this.paintContent(painter, this.shownCaption);
  }

  protected paintContent(painter: Painter, caption: string): void {
    const rows = wrap(painter.font, caption, this.wordWrap ? widthOf(inset(this.area, 3)) : Infinity);
    const glyph =
      glyphBox(this, this.numGlyphs) ?? (this.symbol ? boxAt(0, 0, MARK_SIDE, MARK_SIDE) : undefined);
    const text = boxAt(0, 0, widest(painter.font, rows), caption ? rows.length * painter.lineHeight : 0);
    const [glyphCorner, textCorner] = this.corners(glyph ?? boxAt(0, 0, 0, 0), text);
    if (glyph && this.picture) paintGlyph(painter, this, glyph, glyphCorner);
    else if (this.symbol === 'tick') paintTick(painter, glyphCorner, TICK);
    else if (this.symbol === 'cross') paintCross(painter, glyphCorner);
    rows.forEach((row, index) => {
      const top = textCorner.y + index * painter.lineHeight;
      painter.caption(boxAt(textCorner.x, top, widthOf(text), painter.lineHeight), row, Alignment.centre);
    });
  }

  /** The glyph and the text stand together in the middle. */
  private corners(glyph: Box, text: Box): [glyph: Point, text: Point] {
    const isBeside = this.layout === GlyphSide.left || this.layout === GlyphSide.right;
    const isGlyphFirst = this.layout === GlyphSide.left || this.layout === GlyphSide.top;
    const [along, across] = isBeside ? [widthOf, heightOf] : [heightOf, widthOf];
    const gap = along(glyph) > 0 && along(text) > 0 ? Math.max(this.spacing, 0) : 0;
    const start = (along(this.area) - along(glyph) - gap - along(text)) >> 1;
    const corner = (own: Box, before?: Box): Point => {
      const main = start + (before ? along(before) + gap : 0);
      const cross = (across(this.area) - across(own)) >> 1;
      return isBeside ? { x: main, y: cross } : { x: cross, y: main };
    };
    return isGlyphFirst ? [corner(glyph), corner(text, glyph)] : [corner(glyph, text), corner(text)];
  }
}
