import { type Point, textHeight } from 'pc2005/graphabc';
import type { Look } from '../core/control.ts';
import { type Axis, PADDING, SCROLL_BAR } from '../core/field.ts';
import { boxAt, clamp, heightOf, widthOf } from '../core/geometry.ts';
import type { Lines } from '../core/lines.ts';
import type { Painter } from '../core/painter.ts';
import { type Range, lastPosition, revealing } from '../core/scrolling.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SELECTION } from '../core/theme.ts';
import { Paragraphs, type Spot, withPlainEnds } from '../text/paragraphs.ts';
import { type Row, rowCounts, rowsOf } from '../text/rows.ts';
import { Ruler } from '../text/ruler.ts';
import { TextField } from '../text/text-field.ts';

/** The caret of a memo that has just been added to: after its last line end, or before that. Neither needs the text's length. */
const AT_END = Number.MAX_SAFE_INTEGER;
const ON_LAST_LINE = AT_END - 1;
const PIXELS_PER_ARROW = 16;
/** Between the text and the interior's edge. */
const MARGIN = PADDING - 1;

/** Text of many lines. A program sees its line ends as CR LF, and counts offsets so. */
export class Memo extends TextField {
  override wordWrap? = true;
  scrollBars = 0;
  wantReturns = true;
  wantTabs = false;
  /** Without them a tab is as wide as a space, as in the first release. */
  hasTabStops = false;
  private readonly paragraphs = new Paragraphs();
  /** In rows and in pixels. Until the user scrolls away, the caret is kept in view too. */
  private readonly scrolled: Record<Axis, number> = { across: 0, down: 0 };
  private followsCaret = true;

  constructor() {
    super('memo');
  }

  override get caption(): string {
    return this.paragraphs.text;
  }

  override set caption(text: string) {
    this.paragraphs.text = text;
  }

  override get text(): string {
    return this.caption.replaceAll('\n', '\r\n');
  }

  override set text(text: string) {
    super.text = withPlainEnds(text);
    this.select(0);
  }

  override get selStart(): number {
    const [from] = this.selection;
    return from + this.paragraphs.spotOf(from).line;
  }

  override set selStart(offset: number) {
    this.select(withPlainEnds(this.text.slice(0, Math.max(offset, 0))).length);
  }

  override get selLength(): number {
    return this.selText.length;
  }

  override set selLength(length: number) {
    const { selStart, selection } = this;
    const taken = this.text.slice(selStart, selStart + Math.max(length, 0));
    this.select(selection[0], selection[0] + withPlainEnds(taken).length);
  }

  override get selText(): string {
    return super.selText.replaceAll('\n', '\r\n');
  }

  override set selText(text: string) {
    super.selText = withPlainEnds(text);
  }

  override get caret(): number {
    return this.position === ON_LAST_LINE ? this.paragraphs.offsetOf(this.caretSpot) : super.caret;
  }

  get caretLine(): number {
    return this.caretSpot.line;
  }

  get caretColumn(): number {
    return this.caretSpot.column;
  }

  override get lines(): Lines {
    return this.paragraphs;
  }

  override get typing(): 'lines' | undefined {
    return this.readOnly ? undefined : 'lines';
  }

  private get caretSpot(): Spot {
    const { paragraphs, position } = this;
    const line = Math.max(paragraphs.count - 1, 0);
    return position === ON_LAST_LINE
      ? { line, column: paragraphs.at(line).length }
      : paragraphs.spotOf(position);
  }

  private get wrapWidth(): number {
    return this.wordWrap && !this.hasBar('across') ? this.textWidth : Infinity;
  }

  private get textWidth(): number {
    return Math.max(widthOf(this.interior) - 2 * MARGIN, 1);
  }

  private get ruler(): Ruler {
    return new Ruler(this.shownFont, this.hasTabStops);
  }

  private get counts(): readonly number[] {
    return rowCounts(this, this.paragraphs.all, this.ruler, this.wrapWidth);
  }

  /** Shows the last line that has text, as a log does. */
  showEnd(staysOnLastLine: boolean): void {
    this.select(staysOnLastLine ? ON_LAST_LINE : AT_END);
  }

  override select(anchor: number, caret = anchor): void {
    super.select(anchor, caret);
    this.followsCaret = true;
  }

  override key(key: Key, stage: Stage): boolean {
    const isUsed = super.key(key, stage);
    this.keepScrolling();
    return isUsed;
  }

  protected override pressInside(point: Point, stage: Stage): void {
    if (!stage.hasSecondRules) return;
    this.keepScrolling();
    super.pressInside(point, stage);
  }

  protected override dragInside(point: Point, stage: Stage): void {
    super.dragInside(point, stage);
    this.keepScrolling();
  }

  protected override typed(character: string): string {
    if (character === '\r') return this.wantReturns ? '\n' : '';
    return character === '\t' && this.wantTabs ? character : super.typed(character);
  }

  protected override destination(key: Key): number | undefined {
    const { page, total } = this.range('down');
    const [number, row] = this.caretRow();
    const start = this.paragraphs.offsetOf(row);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[key.code];
    if (!key.control && key.code === 'Home') return start;
    if (!key.control && key.code === 'End') return start + this.reachOf(row);
    if (step === undefined) return super.destination(key);
    const [target] = this.rowsFrom(clamp(number + step, 0, total - 1), 1);
    return this.paragraphs.offsetOf(target) + Math.min(this.caret - start, this.reachOf(target));
  }

  protected offsetAt({ x, y }: Point): number {
    const { position, total } = this.range('down');
    const number = position + Math.floor((y - PADDING) / textHeight(this.shownFont));
    const [row] = this.rowsFrom(clamp(number, 0, total - 1), 1);
    const { length } = this.ruler.fitting(row.text, x + PADDING - this.leftOf(row));
    return this.paragraphs.offsetOf(row) + Math.min(length, this.reachOf(row));
  }

  protected override hasBar(axis: Axis): boolean {
    return (this.scrollBars & SCROLL_BAR[axis]) !== 0;
  }

  protected override lineStep(axis: Axis): number {
    return axis === 'down' ? 1 : PIXELS_PER_ARROW;
  }

  protected override range(axis: Axis): Range {
    const { shownFont, paragraphs } = this;
    const isDown = axis === 'down';
    if (!isDown && this.wrapWidth < Infinity) return { position: 0, page: 1, total: 1 };
    const rowsInView = Math.floor((heightOf(this.interior) - 2 * MARGIN) / textHeight(shownFont));
    const page = isDown ? Math.max(rowsInView, 1) : this.textWidth;
    const total = isDown
      ? this.counts.reduce((sum, count) => sum + count, 0)
      : this.ruler.widest(paragraphs.all) + 1;
    const range = { position: this.scrolled[axis], page, total };
    if (!this.followsCaret) return { ...range, position: Math.min(range.position, lastPosition(range)) };
    const [number, row] = this.caretRow();
    // A log shows its last line at the bottom, not the empty one after it.
    const isAfterLog = this.position === AT_END && row.text === '';
    return {
      ...range,
      position: revealing(isDown ? number - Number(isAfterLog) : this.caretLeft(row), range),
    };
  }

  protected override scrollTo(axis: Axis, position: number): void {
    this.keepScrolling();
    this.followsCaret = false;
    this.scrolled[axis] = position;
  }

  protected paintInside(painter: Painter, { isFocused }: Look): void {
    const { position, page } = this.range('down');
    const rows = this.rowsFrom(position, page);
    const shift = this.range('across').position;
    const [caretNumber] = this.caretRow();
    let start = this.paragraphs.offsetOf(rows[0]);
    rows.forEach((row, index) => {
      const corner = { x: this.leftOf(row, shift), y: PADDING + index * painter.lineHeight };
      this.paintPieces(painter, corner, row.text, start, isFocused);
      if (isFocused && position + index === caretNumber)
        this.paintCaret(painter, { ...corner, x: corner.x + this.caretLeft(row) });
      start += row.text.length + Number(rows[index + 1]?.line !== row.line);
    });
  }

  /** The texts between a row's tabs, and the gaps of the selected tabs. */
  private paintPieces(
    painter: Painter,
    { x, y }: Point,
    row: string,
    start: number,
    isFocused: boolean,
  ): void {
    const [from, to] = this.shownSelection(isFocused);
    for (const { text, offset, left, right, next } of this.ruler.piecesOf(row)) {
      if (offset > 0 && x + left > painter.visible.right) return;
      this.paintRow(painter, { x: x + left, y }, text, start + offset, isFocused);
      const tab = start + offset + text.length;
      if (next > right && tab >= from && tab < to)
        painter.fill(boxAt(x + right, y, next - right, painter.lineHeight), SELECTION);
    }
  }

  private keepScrolling(): void {
    for (const axis of ['across', 'down'] as const) this.scrolled[axis] = this.range(axis).position;
  }

  private leftOf({ text }: Row, shift = this.range('across').position): number {
    const spare = Math.max(this.textWidth - this.ruler.width(text), 0);
    return PADDING - shift + ([0, spare, spare >> 1][this.alignment] ?? 0);
  }

  /** How far into a row the caret can go: the end of a wrapped one is the start of the next. */
  private reachOf({ line, column, text }: Row): number {
    return text.length - Number(column + text.length < this.paragraphs.at(line).length);
  }

  private caretLeft(row: Row): number {
    return this.ruler.width(row.text.slice(0, this.caretSpot.column - row.column));
  }

  private caretRow(): [number: number, row: Row] {
    const { counts, paragraphs } = this;
    const { line, column } = this.caretSpot;
    const rows = rowsOf(paragraphs.at(line), line, this.ruler, this.wrapWidth);
    const within = rows.findLastIndex((row) => row.column <= column);
    return [counts.slice(0, line).reduce((sum, count) => sum + count, within), rows[within]];
  }

  private rowsFrom(first: number, count: number): Row[] {
    const { counts, paragraphs, ruler, wrapWidth } = this;
    let line = 0;
    let skipped = first;
    for (; skipped >= counts[line]; line++) skipped -= counts[line];
    let rows: Row[] = [];
    for (; line < counts.length && rows.length < skipped + count; line++)
      rows = rows.concat(rowsOf(paragraphs.at(line), line, ruler, wrapWidth));
    return rows.slice(skipped, skipped + count);
  }
}
