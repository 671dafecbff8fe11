import type { Block, Heading, Report } from '../document/model.ts';
import { STYLES, TEXT_WIDTH, lineHeight } from '../document/paper.ts';
import { wrappedLines } from '../document/text.ts';
import { PAGE_HEIGHTS, type Page, breakPages, pageOf } from './breaks.ts';
import { type Fit, type Strip, stripsOf } from './strips.ts';

export interface ContentsEntry {
  readonly heading: Heading;
  readonly page: number;
}

export interface Layout {
  /** Those after the title and the contents, in parts that each start on a new page. */
  readonly parts: readonly (readonly Block[])[];
  /** They take one page, so the second level is left out if there is no room for it. */
  readonly contents: readonly ContentsEntry[];
}

const CONTENTS_LINES = Math.floor(PAGE_HEIGHTS.loose / lineHeight(STYLES.contents1)) - 2;
const PAGE_NUMBER_ROOM = 40;
const MOST_TRIES = 30;

const isHeading = (block: Block, level: number): boolean => block.kind === 'heading' && block.level === level;
const stripsIn = (blocks: readonly Block[], fit: Fit): Strip[] =>
  blocks.flatMap((block) => stripsOf(block, fit));

function cutBefore(blocks: readonly Block[], startsPart: (block: Block) => boolean): Block[][] {
  const starts = blocks.flatMap((block, index) => (index === 0 || startsPart(block) ? index : []));
  return starts.map((start, at) => blocks.slice(start, starts[at + 1]));
}

const chaptersOf = ({ blocks }: Report): Block[][] => cutBefore(blocks, (block) => isHeading(block, 1));

function contentsOf({ titlePage, contents }: Report, pages: readonly Page[]): ContentsEntry[] {
  const firstPage = 1 + Number(!!titlePage) + Number(!!contents);
  const entries = pages.flatMap((page, index) =>
    page.flatMap((heading) => (heading.kind === 'heading' ? { heading, page: firstPage + index } : [])),
  );
  const lines = entries.flatMap(({ heading }) =>
    wrappedLines(heading.text, STYLES.contents2, TEXT_WIDTH - PAGE_NUMBER_ROOM),
  );
  return lines.length <= CONTENTS_LINES ? entries : entries.filter(({ heading }) => heading.level === 1);
}

/** For paper: each part is one page. */
export function layOutPages(report: Report): Layout {
  const pages = chaptersOf(report).flatMap((blocks) =>
    breakPages(stripsIn(blocks, 'loose'), 'loose').map(pageOf),
  );
  return { parts: pages, contents: contentsOf(report, pages) };
}

/** None of them, then each one, then each two. */
function* fewOf(headings: readonly Block[]): Generator<Block[]> {
  yield [];
  for (const heading of headings) yield [heading];
  for (const [index, first] of headings.entries())
    for (const second of headings.slice(index + 1)) yield [first, second];
}

const headingsByPage = (pages: readonly Strip[][]): string =>
  pages.map((page) => page.filter(({ block }) => block.kind === 'heading').length).join();

function flowOf(blocks: readonly Block[]): { parts: Page[]; pages: Page[] } {
  const loose = stripsIn(blocks, 'loose');
  const tight = stripsIn(blocks, 'tight');
  let tries = 0;
  for (const forced of fewOf(blocks.filter((block) => isHeading(block, 2)).toReversed())) {
    const pages = breakPages(loose, 'loose', forced);
    if (headingsByPage(pages) === headingsByPage(breakPages(tight, 'tight', forced)))
      return { parts: cutBefore(blocks, (block) => forced.includes(block)), pages: pages.map(pageOf) };
    if (++tries === MOST_TRIES) break;
  }
  const pages = breakPages(loose, 'loose').map(pageOf);
  return { parts: pages, pages };
}

/**
 * For a word processor, where text that flows is easier to edit. A chapter is left whole if its headings fall on the same
 * pages at the tightest setting and the loosest. Else a section or two start a page, or failing that every page is a part.
 */
export function layOutFlow(report: Report): Layout {
  const flows = chaptersOf(report).map(flowOf);
  return {
    parts: flows.flatMap(({ parts }) => parts),
    contents: contentsOf(
      report,
      flows.flatMap(({ pages }) => pages),
    ),
  };
}
