import {
  Document,
  Footer,
  Packer,
  PageNumber,
  type Paragraph,
  type Table,
  TableOfContents,
  TextRun,
} from 'docx';
import type { Report } from '../document/model.ts';
import { MARGINS, PAPER } from '../document/paper.ts';
import { plainText } from '../document/text.ts';
import { type Chapter, type ContentsEntry, layOut } from '../layout/pages.ts';
import { paragraph, wordBlocks } from './blocks.ts';
import { twips, wordStyles } from './styles.ts';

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

/** Text that flows is easier to edit, so pages are broken by hand only where the contents could else be wrong. */
function chapterBlocks({ blocks, pages, isSure }: Chapter, isFirstPage: boolean): (Paragraph | Table)[] {
  return (isSure ? [blocks] : pages).flatMap((part, at) =>
    part.flatMap((block, index) => wordBlocks(block, index === 0 && !(isFirstPage && at === 0))),
  );
}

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

export async function writeDocx(report: Report): Promise<Uint8Array> {
  const { titlePage, language, name, author } = report;
  const { chapters, contents, firstPage } = layOut(report);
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
        children: [
          ...frontPages(report, contents),
          ...chapters.flatMap((chapter, index) => chapterBlocks(chapter, firstPage + index === 1)),
        ],
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}
