import { readFileSync, readdirSync } from 'node:fs';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { auditLesson } from './audit.ts';
import { readingOf } from './testing/lessons.ts';

const LESSONS = 'libs/lessons/src/testing/first-format';
const PROGRAMS = 'libs/coursework/disk/Pascal';
const shipped = new Map(
  readdirSync(PROGRAMS, { recursive: true, encoding: 'utf8' }).map((path) => [
    `../pascal/${path.replaceAll('\\', '/').toLowerCase()}`,
    `${PROGRAMS}/${path}`,
  ]),
);
const folder = {
  read: (name: string) =>
    shipped.has(name.toLowerCase()) ? readFileSync(shipped.get(name.toLowerCase())!) : undefined,
};

// Teachers have copied these, so they must go on working with the shipped programs.
it.each<[string, (string | undefined)[]]>([
  ['1-board', ['4', '4']],
  ['2-dealing', ['37']],
  ['3-parity', ['3', 'true']],
  ['4-reference', ['12', 'false']],
  ['5-turns', ['2', '1']],
  ['6-winner', ['273', '20']],
  ['7-drawing', ['11']],
  ['8-search', [undefined]],
  ['9-x-wins', []],
])('takes %s of the first release without a fault, to the same answers', (name, truths) => {
  const text = readFileSync(`${LESSONS}/${name}.md`, 'utf8');
  expect(auditLesson(text, folder)).toEqual([]);
  const reading = readingOf(text, 'ru', folder);
  const stages = reading.lesson.pages.flatMap((_, index) => finish(reading.page(index)).stages);
  expect(stages.flatMap(({ question }) => (question?.kind === 'guess' ? [question.truth] : []))).toEqual(
    truths,
  );
});
