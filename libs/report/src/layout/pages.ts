import type { Block, Heading, Report } from '../document/model.ts';
import { STYLES, TEXT_HEIGHT, TEXT_WIDTH, lineHeight } from '../document/paper.ts';
import { wrappedLines } from '../document/text.ts';
import { type Fit, type Strip, stripsOf } from './strips.ts';

/** A table or a piece of code that goes on over several pages is a block on each. */
export type Page = readonly Block[];

export interface Chapter {
  readonly blocks: readonly Block[];
  readonly pages: readonly Page[];
  /** Left to itself, any word processor gives it as many pages, and has its headings on the same ones. */
  readonly isSure: boolean;
}

export interface ContentsEntry {
  readonly heading: Heading;
  readonly page: number;
}

export interface Layout {
  readonly chapters: readonly Chapter[];
  /** The number of the first chapter's first page. */
  readonly firstPage: number;
  /** They take one page, so the second level is left out if there is no room for it. */
  readonly contents: readonly ContentsEntry[];
}

/** By how much a page may seem higher or lower to a word processor. */
const DOUBT = 4;
const PAGE_HEIGHTS: Readonly<Record<Fit, number>> = {
  tight: TEXT_HEIGHT + DOUBT,
  loose: TEXT_HEIGHT - DOUBT,
};
const CONTENTS_LINES = Math.floor(PAGE_HEIGHTS.loose / lineHeight(STYLES.contents1)) - 2;
const PAGE_NUMBER_ROOM = 40;

function keptTogether(strips: readonly Strip[]): Strip[][] {
  const groups: Strip[][] = [];
  for (const [index, strip] of strips.entries()) {
    if (strips[index - 1]?.keepsWithNext) groups.at(-1)!.push(strip);
    else groups.push([strip]);
  }
  return groups;
}

function breakPages(blocks: readonly Block[], fit: Fit): Strip[][] {
  const pages: Strip[][] = [];
  let used = Infinity;
  for (const group of keptTogether(blocks.flatMap((block) => stripsOf(block, fit)))) {
    const height = group.reduce((sum, strip) => sum + strip.before + strip.height, 0);
    if (used + height > PAGE_HEIGHTS[fit]) {
      const [{ before, atTop = 0 }] = group;
      pages.push([]);
      // Some drop the gap at the top of a page.
      used = atTop - (fit === 'tight' ? before : 0);
    }
    pages.at(-1)!.push(...group);
    used += height;
  }
  return pages;
}

function pageOf(strips: readonly Strip[]): Page {
  return [...new Set(strips.map(({ block }) => block))].map((block) => {
    const own = strips.filter((strip) => strip.block === block);
    const from = own[0].index;
    const to = from + own.length;
    if (block.kind === 'code') return { ...block, lines: block.lines.slice(from, to) };
    if (block.kind !== 'table') return block;
    return {
      ...block,
      caption: from === 0 ? block.caption : block.continued,
      rows: block.rows.slice(from, to),
    };
  });
}

const headingsByPage = (pages: readonly Strip[][]): string =>
  pages.map((page) => page.filter(({ block }) => block.kind === 'heading').length).join();

function chapterOf(blocks: readonly Block[]): Chapter {
  const loose = breakPages(blocks, 'loose');
  const isSure = headingsByPage(loose) === headingsByPage(breakPages(blocks, 'tight'));
  return { blocks, pages: loose.map(pageOf), isSure };
}

function contentsOf(pages: readonly Page[], firstPage: number): ContentsEntry[] {
  const entries = pages.flatMap((page, index) =>
    page.flatMap((heading) => (heading.kind === 'heading' ? { heading, page: firstPage + index } : [])),
  );
  const lines = entries.flatMap(({ heading }) =>
    wrappedLines(heading.text, STYLES.contents2, TEXT_WIDTH - PAGE_NUMBER_ROOM),
  );
  return lines.length <= CONTENTS_LINES ? entries : entries.filter(({ heading }) => heading.level === 1);
}

export function layOut({ titlePage, contents, blocks }: Report): Layout {
  const starts = blocks.flatMap((block, index) =>
    block.kind === 'heading' && block.level === 1 ? index : [],
  );
  const chapters = starts.map((start, at) => chapterOf(blocks.slice(start, starts[at + 1])));
  const firstPage = 1 + Number(!!titlePage) + Number(!!contents);
  return {
    chapters,
    firstPage,
    contents: contentsOf(
      chapters.flatMap(({ pages }) => pages),
      firstPage,
    ),
  };
}
