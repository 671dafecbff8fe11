import { Document, Footer, Packer, PageNumber, type Paragraph, TableOfContents, TextRun } from 'docx';
import type { Report } from '../document/model.ts';
import { MARGINS, PAPER } from '../document/paper.ts';
import { plainText } from '../document/text.ts';
import { type ContentsEntry, layOutFlow } from '../layout/pages.ts';
import { paragraph, wordBlocks } from './blocks.ts';
import { twips, wordStyles } from './styles.ts';

/** Of the time. The rest goes into packing, which tells nothing of its progress. */
const BLOCKS_SHARE = 0.75;
const PAGE = {
  size: { width: twips(PAPER.width), height: twips(PAPER.height) },
  margin: {
    left: twips(MARGINS.left),
    right: twips(MARGINS.right),
    top: twips(MARGINS.top),
    bottom: twips(MARGINS.bottom),
    header: twips(MARGINS.footer),
    footer: twips(MARGINS.footer),
  },
};

function frontPages(
  { titlePage, contents }: Report,
  entries: readonly ContentsEntry[],
): (Paragraph | TableOfContents)[] {
  const title = (titlePage?.lines ?? []).map(({ style, text, before }) =>
    paragraph(style, text, { spacing: { before: twips(before) } }),
  );
  if (!contents) return title;
  const deepest = Math.max(...entries.map(({ heading }) => heading.level));
  return [
    ...title,
    paragraph('centredHeading', contents, { pageBreakBefore: !!titlePage }),
    new TableOfContents(contents, { hyperlink: true, headingStyleRange: `1-${deepest}`, beginDirty: false }),
  ];
}

export async function writeDocx(report: Report, onProgress?: (share: number) => void): Promise<Uint8Array> {
  const { titlePage, language, name, author } = report;
  const { parts, contents } = layOutFlow(report);
  const front = frontPages(report, contents);
  const body = parts.flatMap((part, at) =>
    part.flatMap((block, index) => {
      onProgress?.(((at + index / part.length) / parts.length) * BLOCKS_SHARE);
      return wordBlocks(block, index === 0 && front.length + at > 0);
    }),
  );
  const pageNumber = paragraph('pageNumber', '', {
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  // The library fills the contents from the headings, which it gives these bookmarks in their order.
  const bookmarks = new Map(contents.map(({ page }, index) => [`_Toc${index + 1}`, String(page)]));
  const file = new Document({
    title: plainText(name),
    creator: plainText(author),
    lastModifiedBy: plainText(author),
    styles: wordStyles(language),
    pageNumbers: () => ({ bookmarks }),
    sections: [
      {
        properties: { page: PAGE, titlePage: !!titlePage },
        footers: {
          default: new Footer({ children: [pageNumber] }),
          first:
            titlePage &&
            new Footer({
              children: [paragraph('titleCentre', titlePage.foot), paragraph('titleCentre', '')],
            }),
        },
        children: [...front, ...body],
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}
