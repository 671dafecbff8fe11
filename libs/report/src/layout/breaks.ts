import type { Block } from '../document/model.ts';
import { TEXT_HEIGHT } from '../document/paper.ts';
import type { Fit, Strip } from './strips.ts';

/** A table or a piece of code that goes on over several pages is a block on each. */
export type Page = readonly Block[];

/** By how much a page may seem higher or lower to a word processor. */
const DOUBT = 4;
export const PAGE_HEIGHTS: Readonly<Record<Fit, number>> = {
  tight: TEXT_HEIGHT + DOUBT,
  loose: TEXT_HEIGHT - DOUBT,
};

function keptTogether(strips: readonly Strip[]): Strip[][] {
  const groups: Strip[][] = [];
  for (const [index, strip] of strips.entries()) {
    if (strips[index - 1]?.keepsWithNext) groups.at(-1)!.push(strip);
    else groups.push([strip]);
  }
  return groups;
}

/** Fills pages from the top. Each of the `forced` headings starts a new one. */
export function breakPages(strips: readonly Strip[], fit: Fit, forced: readonly Block[] = []): Strip[][] {
  const pages: Strip[][] = [];
  let used = Infinity;
  for (const group of keptTogether(strips)) {
    const [{ block, before, atTop = 0 }] = group;
    const height = group.reduce((sum, strip) => sum + strip.before + strip.height, 0);
    if (used + height > PAGE_HEIGHTS[fit] || forced.includes(block)) {
      pages.push([]);
      // Some drop the gap at the top of a page.
      used = atTop - (fit === 'tight' ? before : 0);
    }
    pages.at(-1)!.push(...group);
    used += height;
  }
  return pages;
}

export function pageOf(strips: readonly Strip[]): Page {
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
