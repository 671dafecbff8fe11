import { expect, it } from 'vitest';
import { STYLES } from '../document/paper.ts';
import { wrappedLines } from '../document/text.ts';
import { reportOf } from '../testing/projects.ts';
import { layOutFlow, layOutPages } from './pages.ts';

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const withVariables = (count) =>
  reportOf(`var ${numbered(count, (n) => `v${n}: byte; { number ${n} }`)}\nbegin end.`, {
    sections: ['tables'],
  });

it('wraps words, cuts one that is longer than a line, and keeps all the text', () => {
  const tenColumns = 60.1;
  expect(wrappedLines('one two three abcdefghijklm n', STYLES.cellCode, tenColumns)).toEqual([
    'one two ',
    'three ',
    'abcdefghij',
    'klm n',
  ]);
});

it('allows for a long word being broken at its hyphen first', () => {
  expect(wrappedLines('ab-cdefghijklmn', STYLES.cellCode, 60.1)).toEqual(['ab-', 'cdefghijkl', 'mn']);
});

it('carries a table over pages with every row once, under a caption that says so', () => {
  const { parts } = layOutPages(withVariables(100));
  const pieces = parts
    .flat()
    .filter(({ kind }) => kind === 'table')
    .slice(1);
  expect(pieces.map(({ caption }) => caption)).toEqual(
    ['Table 2 – Variables', 'Table 2, continued', 'Table 2, continued', 'Table 2, continued'].slice(
      0,
      parts.length,
    ),
  );
  expect(pieces.flatMap(({ rows }) => rows.map(([name]) => name)).join('\n')).toBe(
    numbered(100, (n) => `v${n}`),
  );
});

it('puts 64 lines of a listing on a page, and counts the title and the contents in the page numbers', () => {
  const files = { 'Main.pas': `uses U; begin${'\n'.repeat(149)}end.`, 'U.pas': 'unit U; end.' };
  const { parts, contents } = layOutPages(
    reportOf(files, { sections: ['title', 'contents', 'statement', 'listing'] }),
  );
  expect(parts[2][0].lines).toHaveLength(64);
  expect(contents.map(({ page }) => page)).toEqual([3, 4, 4, 6]);
});

it('never ends a page with a heading, or with the sentence before a table', () => {
  for (let count = 10; count < 30; count++) {
    const source = `const ${numbered(count, (n) => `c${n} = 1;`)} var a: byte; begin end.`;
    const { parts } = layOutPages(reportOf(source, { sections: ['tables'] }));
    expect(new Set(parts.map((page) => page.at(-1).kind))).toEqual(new Set(['table']));
  }
});

it('lets a chapter flow in a word processor, and breaks it by hand only where the page count is in doubt', () => {
  const counts = Array.from({ length: 45 }, (_, index) => layOutFlow(withVariables(index + 15)).parts.length);
  expect(counts[0]).toBe(1);
  expect(counts.filter((count) => count === 1).length).toBeGreaterThan(35);
  expect(counts.some((count) => count > 1)).toBe(true);
});

it('keeps the contents to one page by leaving out their second level', () => {
  const inputs = Array.from({ length: 40 }, () => ({ text: '' }));
  const { contents } = layOutPages(reportOf('begin end.', { sections: ['contents', 'tests'], inputs }));
  expect(contents.map(({ heading }) => heading.text)).toEqual(['1 Test runs']);
});
