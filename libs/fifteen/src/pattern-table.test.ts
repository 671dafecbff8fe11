import { expect, it } from 'vitest';
import { DIRECTIONS, source } from './board.ts';
import { buildPatternTable } from './pattern-table.ts';

const indexOf = (cells) => cells.reduce((index, cell, tile) => index | (cell << (tile * 4)), 0);

/** Searches one position at a time. A step of the blank is free unless it moves one of the tiles. */
function plainTable(homes) {
  const table = new Map();
  const seen = new Set();
  for (let depth = 0, level = [[15, ...homes]]; level.length > 0; depth++) {
    const next = [];
    for (const [blank, ...cells] of level) {
      if (seen.size === seen.add(indexOf([blank, ...cells])).size) continue;
      if (!table.has(indexOf(cells))) table.set(indexOf(cells), depth);
      for (const from of DIRECTIONS.flatMap((direction) => source(blank, direction) ?? [])) {
        const tile = cells.indexOf(from);
        if (tile < 0) level.push([from, ...cells]);
        else next.push([from, ...cells.with(tile, blank)]);
      }
    }
    level = next;
  }
  return table;
}

it.each([[[12, 13, 14]], [[0, 1, 4]], [[2, 11, 14]]])(
  'counts the moves of tiles %j as a plain search does',
  (homes) => {
    const work = buildPatternTable(homes);
    const shares = [];
    let step;
    while (!(step = work.next()).done) shares.push(step.value);
    const expected = plainTable(homes);
    expect([...step.value]).toEqual(Array.from(step.value, (_, index) => expected.get(index) ?? 0));
    // A share of 1 tells the solver's callers that the search has begun.
    expect(shares).toEqual(shares.filter((share) => share < 1).toSorted((a, b) => a - b));
  },
);
