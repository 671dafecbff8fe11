import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TOPICS } from './books.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const ids = TOPICS.map(({ id }) => id);

it('has the same topics, paragraphs and table rows in both languages', () => {
  expect(read('help.en.md').match(/(?<=^## .*\{)\w+/gm)).toEqual(ids);
  const shape = (tokens) => tokens.map(({ type, rows }) => [type, rows?.length]);
  for (const { text } of TOPICS) expect(shape(text.en)).toEqual(shape(text.ru));
});

it('has every topic that a window asks for', () => {
  const asked = readdirSync(new URL('../..', import.meta.url), { recursive: true })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .flatMap((name) => read(`../../${name}`).match(/(?<=help(Menu|Command)\([\w.]+, ')\w+/g) ?? []);
  expect(asked).toContain('player');
  expect(asked.filter((id) => !ids.includes(id))).toEqual([]);
});
