import { type IParagraphOptions, ImageRun, Paragraph, Tab, Table, TableCell, TableRow, TextRun } from 'docx';
import { encodeText } from 'pc2005/base';
import { flowchartPng, flowchartSvg } from 'pc2005/flowchart';
import type { Block, Code, Picture, Row, Table as TableBlock } from '../document/model.ts';
import { BORDER, CELL_PADDING, CODE_GAP, type StyleName, TEXT_WIDTH } from '../document/paper.ts';
import { plainText } from '../document/text.ts';
import { cellStyle, rowHeight } from '../layout/strips.ts';
import { eighths, inkId, styleId, twips } from './styles.ts';

const PIXELS_PER_POINT = 96 / 72;
const RULE_END = { type: 'right', position: twips(TEXT_WIDTH), leader: 'underscore' } as const;
const LINE = { style: 'single', size: eighths(BORDER), color: '000000' } as const;

export function paragraph(style: StyleName, text: string, options: IParagraphOptions = {}): Paragraph {
  return new Paragraph({ style: styleId(style), children: [new TextRun(plainText(text))], ...options });
}

/** A flowchart is a vector drawing, with its pixels for the word processors that show none. */
function image(picture: Picture, caption: string): ImageRun {
  const common = {
    transformation: { width: picture.width * PIXELS_PER_POINT, height: picture.height * PIXELS_PER_POINT },
    altText: { name: plainText(caption), description: plainText(caption) },
  };
  if ('png' in picture) return new ImageRun({ ...common, type: 'png', data: picture.png });
  const fallback = { type: 'png', data: flowchartPng(picture.diagram) } as const;
  return new ImageRun({ ...common, type: 'svg', data: encodeText(flowchartSvg(picture.diagram)), fallback });
}

function table(block: TableBlock): Table {
  const widths = block.columns.map(({ share }) => twips(TEXT_WIDTH * share));
  function tableRow(row?: Row): TableRow {
    const cells = row ?? block.columns.map(({ title }) => title);
    const children = cells.map(
      (text, column) =>
        new TableCell({
          children: [paragraph(row ? cellStyle(block, row, column) : 'cellHead', text)],
          verticalAlign: 'center',
          ...(cells.length === 1
            ? { columnSpan: widths.length }
            : { width: { size: widths[column], type: 'dxa' } }),
        }),
    );
    const height = { value: twips(rowHeight(block, row) + 2 * CELL_PADDING.down), rule: 'atLeast' } as const;
    return new TableRow({ children, height, cantSplit: true, tableHeader: row ? undefined : true });
  }
  const across = twips(CELL_PADDING.across);
  return new Table({
    rows: [tableRow(), ...block.rows.map((row) => tableRow(row))],
    columnWidths: widths,
    width: { size: twips(TEXT_WIDTH), type: 'dxa' },
    layout: 'fixed',
    // Word processors differ on whether a margin above and below counts in a row's height, so the height has the room.
    margins: { left: across, right: across, top: 0, bottom: 0 },
    borders: {
      top: LINE,
      bottom: LINE,
      left: LINE,
      right: LINE,
      insideHorizontal: LINE,
      insideVertical: LINE,
    },
  });
}

function code({ lines, isQuoted }: Code, start: IParagraphOptions): Paragraph[] {
  return lines.map(
    (spans, index) =>
      new Paragraph({
        style: styleId(isQuoted ? 'quote' : 'code'),
        children: spans.map(
          ({ text, ink }) => new TextRun({ text: plainText(text), style: ink && inkId(ink) }),
        ),
        ...(index === 0 && (start.pageBreakBefore ? start : { spacing: { before: twips(CODE_GAP) } })),
      }),
  );
}

export function wordBlocks(block: Block, startsPage: boolean): (Paragraph | Table)[] {
  const start = startsPage ? { pageBreakBefore: true } : {};
  switch (block.kind) {
    case 'heading': {
      const centred = block.isCentred && ({ alignment: 'center', indent: { firstLine: 0 } } as const);
      return [paragraph(`heading${block.level}`, block.text, { ...start, ...centred })];
    }
    case 'paragraph':
    case 'lead':
    case 'label':
      return [paragraph(block.kind, block.text, start)];
    case 'rule':
      return [
        paragraph('rule', '', {
          ...start,
          tabStops: [RULE_END],
          children: [new TextRun({ children: [new Tab()] })],
        }),
      ];
    case 'figure':
      return [
        paragraph('picture', '', { ...start, children: [image(block.picture, block.caption)] }),
        paragraph('figureCaption', block.caption),
      ];
    case 'table':
      return [paragraph('tableCaption', block.caption, start), table(block)];
    case 'code':
      return code(block, start);
  }
}
