// A block as the strips that a page cannot break: a paragraph, a table's row, a line of code.
import type { Block, Heading, Row, Table } from '../document/model.ts';
import {
  BORDER,
  CELL_PADDING,
  CELL_STYLES,
  CODE_GAP,
  STYLES,
  type StyleName,
  TEXT_WIDTH,
  lineHeight,
} from '../document/paper.ts';
import { wrappedLines } from '../document/text.ts';

/** Word processors differ a little. Whatever they do lies between the tightest setting and the loosest. */
export type Fit = 'tight' | 'loose';

export interface Strip {
  readonly block: Block;
  /** Which of the block's rows or lines it is. */
  readonly index: number;
  readonly before: number;
  readonly height: number;
  /** What it takes besides, when it is the first on a page. */
  readonly atTop?: number;
  readonly keepsWithNext?: boolean;
}

/** Text is at most this much narrower than its estimate. */
const NARROWEST = 0.8;
/** A picture stands on the base line, and the font's descent may be left below it. */
const DESCENT = 4;

export function headingStyle({ level, isCentred }: Heading): StyleName {
  return isCentred ? 'centredHeading' : `heading${level}`;
}

export function cellStyle({ columns }: Table, row: Row, column: number): StyleName {
  return row.length === 1 ? 'cellGroup' : CELL_STYLES[columns[column].look];
}

function textHeight(text: string, name: StyleName, width: number): number {
  return wrappedLines(text, STYLES[name], width).length * lineHeight(STYLES[name]);
}

/** Without its padding and borders. Both renderers make the row this high, so a spare line moves nothing. */
export function rowHeight(table: Table, row?: Row): number {
  const cells = row ?? table.columns.map(({ title }) => title);
  const heights = cells.map((text, column) => {
    const share = cells.length === 1 ? 1 : table.columns[column].share;
    const width = TEXT_WIDTH * share - 2 * (CELL_PADDING.across + BORDER);
    return textHeight(text, row ? cellStyle(table, row, column) : 'cellHead', width);
  });
  return Math.max(...heights);
}

export function stripsOf(block: Block, fit: Fit): Strip[] {
  const isLoose = fit === 'loose';
  const heightOf = (text: string, name: StyleName): number =>
    textHeight(text, name, TEXT_WIDTH / (isLoose ? 1 : NARROWEST));
  function paragraph(text: string, name: StyleName, keepsWithNext = false): Strip {
    return { block, index: 0, before: STYLES[name].before ?? 0, height: heightOf(text, name), keepsWithNext };
  }
  switch (block.kind) {
    case 'heading':
      return [paragraph(block.text, headingStyle(block), true)];
    case 'paragraph':
    case 'lead':
    case 'label':
      return [paragraph(block.text, block.kind, block.kind !== 'paragraph')];
    case 'rule':
      return [paragraph('', 'rule')];
    case 'figure': {
      const caption = paragraph(block.caption, 'figureCaption');
      const height = block.picture.height + (isLoose ? DESCENT : 0) + caption.before + caption.height;
      return [{ block, index: 0, before: STYLES.picture.before!, height }];
    }
    case 'code':
      return block.lines.map((_, index) => ({
        block,
        index,
        before: index === 0 ? CODE_GAP : 0,
        height: lineHeight(STYLES.code),
      }));
    case 'table': {
      const framed = (row?: Row): number =>
        rowHeight(block, row) + 2 * CELL_PADDING.down + (isLoose ? BORDER : 0);
      const caption = paragraph(block.caption, 'tableCaption');
      const head = framed();
      const atTop = head + (isLoose ? caption.before + heightOf(block.continued, 'tableCaption') : 0);
      return block.rows.map((row, index) => ({
        block,
        index,
        before: index === 0 ? caption.before : 0,
        height: framed(row) + (index === 0 ? caption.height + head : 0),
        atTop: index === 0 ? 0 : atTop,
        keepsWithNext: isLoose && row.length === 1,
      }));
    }
  }
}
