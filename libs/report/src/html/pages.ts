import { toBase64 } from 'pc2005/base';
import { flowchartSvg } from 'pc2005/flowchart';
import type { Block, Code, Picture, Report, Row, Table, TitlePage } from '../document/model.ts';
import { BORDER, CELL_PADDING, type StyleName } from '../document/paper.ts';
import { plainText } from '../document/text.ts';
import { type ContentsEntry, layOutPages } from '../layout/pages.ts';
import { cellStyle, headingStyle, rowHeight } from '../layout/strips.ts';
import { PAPER_RULE, pt, reportStyleSheet } from './style-sheet.ts';

const escaped = (text: string): string =>
  plainText(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(tag: string, style: StyleName, text: string, attributes = ''): string {
  return `<${tag} class="r-${style}"${attributes}>${escaped(text)}</${tag}>`;
}

function figure(picture: Picture, caption: string): string {
  const drawing =
    'png' in picture
      ? `<img alt="${escaped(caption)}" src="data:image/png;base64,${toBase64(picture.png)}">`
      : flowchartSvg(picture.diagram);
  const size = `width: ${pt(picture.width)}; height: ${pt(picture.height)}`;
  return `<figure><div class="r-picture" style="${size}">${drawing}</div>${element('figcaption', 'figureCaption', caption)}</figure>`;
}

function table(block: Table): string {
  const { caption, columns, rows } = block;
  const tableRow = (cells: readonly string[], row?: Row): string =>
    `<tr style="height: ${pt(rowHeight(block, row) + 2 * CELL_PADDING.down + BORDER)}">${cells.join('')}</tr>`;
  const head = columns.map(({ title, share }) =>
    element('th', 'cellHead', title, ` style="width: ${Math.round(share * 100)}%"`),
  );
  const body = rows.map((row) => {
    const span = row.length === 1 ? ` colspan="${columns.length}"` : '';
    return tableRow(
      row.map((text, column) => element('td', cellStyle(block, row, column), text, span)),
      row,
    );
  });
  return `${element('p', 'tableCaption', caption)}<table><thead>${tableRow(head)}</thead><tbody>${body.join('\n')}</tbody></table>`;
}

function code({ lines, isQuoted }: Code): string {
  const rows = lines.map((spans) =>
    spans
      .map(({ text, ink }) => (ink ? `<span class="r-ink-${ink}">${escaped(text)}</span>` : escaped(text)))
      .join(''),
  );
  return `<pre class="r-${isQuoted ? 'quote' : 'code'}">${rows.map((row) => `<div>${row}</div>`).join('')}</pre>`;
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return element(`h${block.level}`, headingStyle(block), block.text);
    case 'paragraph':
    case 'lead':
    case 'label':
      return element('p', block.kind, block.text);
    case 'rule':
      return element('p', 'rule', '');
    case 'figure':
      return figure(block.picture, block.caption);
    case 'table':
      return table(block);
    case 'code':
      return code(block);
  }
}

function titleHtml({ lines, foot }: TitlePage): string[] {
  return [
    ...lines.map(({ style, text, before }) =>
      element('p', style, text, ` style="margin-top: ${pt(before)}"`),
    ),
    `<p class="r-foot r-titleCentre">${escaped(foot)}</p>`,
  ];
}

function contentsHtml(title: string, entries: readonly ContentsEntry[]): string[] {
  const lines = entries.map(
    ({ heading: { level, text }, page }) =>
      `<p class="r-contents${level}"><span>${escaped(text)}</span><span class="r-leader"></span><span>${page}</span></p>`,
  );
  return [element('h1', 'centredHeading', title), ...lines];
}

/** For each A4 page, a way to get its HTML, so that a preview makes only those in view. All of the user's text is escaped. */
export function reportPages(report: Report): (() => string)[] {
  const { titlePage, contents: contentsTitle, language } = report;
  const { parts, contents } = layOutPages(report);
  const bodies = [
    ...(titlePage ? [() => titleHtml(titlePage)] : []),
    ...(contentsTitle ? [() => contentsHtml(contentsTitle, contents)] : []),
    ...parts.map((page) => () => page.map(blockHtml)),
  ];
  return bodies.map((body, index) => () => {
    const number = titlePage && index === 0 ? '' : `<p class="r-foot r-pageNumber">${index + 1}</p>`;
    return `<section class="report-page" lang="${language}">${body().join('\n')}${number}</section>`;
  });
}

/** A file that needs nothing beside it, to open in a browser and print. */
export function reportHtml(report: Report): string {
  return `<!doctype html>
<html lang="${report.language}">
<meta charset="utf-8">
<title>${escaped(report.name)}</title>
<style>${PAPER_RULE}${reportStyleSheet()}
body { margin: 0; }
@media screen { body { background: #808080; } .report-page { margin: 12px auto; } }
</style>
${reportPages(report)
  .map((page) => page())
  .join('\n')}
</html>
`;
}
