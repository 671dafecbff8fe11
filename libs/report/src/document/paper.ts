// The look of the pages, in points. Both renderers and the page breaks follow these numbers.
import type { Column, Ink } from './model.ts';

export const POINTS_PER_MM: number = 72 / 25.4;
const mm = (length: number): number => length * POINTS_PER_MM;

export const PAPER = { width: mm(210), height: mm(297) } as const;
export const MARGINS = { left: mm(30), right: mm(15), top: mm(20), bottom: mm(20), footer: mm(10) } as const;
export const TEXT_WIDTH: number = PAPER.width - MARGINS.left - MARGINS.right;
export const TEXT_HEIGHT: number = PAPER.height - MARGINS.top - MARGINS.bottom;

export const SERIF = 'Times New Roman';
export const MONO = 'Courier New';
/** In font sizes: a single-spaced line of either font is no higher. */
const LINE_HEIGHT = 1.15;

export interface TextStyle {
  readonly size: number;
  /** In lines. */
  readonly spacing?: number;
  /** The height of a line, whatever is in it. */
  readonly exactLine?: number;
  /** No style has a gap after it, since word processors differ on whether two gaps add up. */
  readonly before?: number;
  readonly firstIndent?: number;
  readonly indent?: number;
  readonly align?: 'center' | 'justify';
  readonly isBold?: boolean;
  readonly isMono?: boolean;
}

const firstIndent = mm(12.5);
const BODY = { size: 14, spacing: 1.5, before: 6, firstIndent, align: 'justify' } as const;
const CODE = { size: 9, exactLine: 11.3, isMono: true } as const;

const STYLE_TABLE = {
  paragraph: BODY,
  lead: BODY,
  label: { size: 14, before: 8, firstIndent },
  rule: { size: 14, spacing: 1.5 },
  heading1: { size: 14, spacing: 1.5, firstIndent, isBold: true },
  heading2: { size: 14, spacing: 1.5, before: 14, firstIndent, isBold: true },
  centredHeading: { size: 14, spacing: 1.5, align: 'center', isBold: true },
  contents1: { size: 14, spacing: 1.5 },
  contents2: { size: 14, spacing: 1.5, indent: mm(5) },
  picture: { size: 14, before: 12, align: 'center' },
  figureCaption: { size: 14, before: 6, align: 'center' },
  tableCaption: { size: 14, spacing: 1.25, before: 10 },
  cellHead: { size: 12, align: 'center', isBold: true },
  cellGroup: { size: 12, isBold: true },
  cellText: { size: 12 },
  cellNumber: { size: 12, align: 'center' },
  cellCode: { size: 10, isMono: true },
  code: CODE,
  // The most that leaves a console's 80 columns.
  quote: { ...CODE, indent: 34 },
  titleCentre: { size: 14, align: 'center' },
  titleName: { size: 18, align: 'center', isBold: true },
  titleSide: { size: 14, indent: mm(75) },
  titleHint: { size: 10, align: 'center' },
  pageNumber: { size: 12, align: 'center' },
} as const;

export type StyleName = keyof typeof STYLE_TABLE;
export const STYLES: Readonly<Record<StyleName, TextStyle>> = STYLE_TABLE;

export const CELL_STYLES: Readonly<Record<Column['look'], StyleName>> = {
  text: 'cellText',
  code: 'cellCode',
  number: 'cellNumber',
};
export const CELL_PADDING = { across: 4, down: 2 } as const;
export const BORDER = 0.5;
/** Above the first line of a piece of code. */
export const CODE_GAP = 4;
export const QUOTE_BAR = { width: 1.5, gap: 6, colour: '999999' } as const;
/** From the paper's lower edge to the town and the year. */
export const TITLE_FOOT: number = MARGINS.bottom;

/** Those of the editor. A keyword is bold too. */
export const INK_COLOURS: Readonly<Record<Ink, string>> = {
  keyword: '000000',
  comment: '006B00',
  string: '0000E0',
  number: '7A2A00',
  aside: '666666',
};

export function lineHeight({ size, spacing = 1, exactLine }: TextStyle): number {
  return exactLine ?? size * LINE_HEIGHT * spacing;
}
