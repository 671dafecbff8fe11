import { expect, it } from 'vitest';
import { parseProgress, printProgress, repliesFrom, withPage, withPassed } from './progress.ts';

const NEW = parseProgress();

it('opens progress as the first release stored it', () => {
  expect(['2', '1 done', 'rubbish'].map(parseProgress)).toEqual([
    { page: 2, passed: [], isDone: false },
    { page: 1, passed: [], isDone: true },
    NEW,
  ]);
  expect(printProgress(withPage(parseProgress('1 done'), 0, { pages: 5, exercises: 2 }))).toBe('0 done');
});

it('is done only when every exercise is passed', () => {
  const size = { pages: 3, exercises: 2 };
  const one = withPassed(withPassed(withPage(NEW, 2, size), 1, size), 1, size);
  expect(printProgress(one)).toBe('2 passed 1');
  expect(printProgress(withPassed(parseProgress('2 passed 1'), 0, size))).toBe('2 passed 0,1 done');
});

it('is done at the last page of a lesson without exercises', () => {
  expect([1, 2].map((page) => withPage(NEW, page, { pages: 3, exercises: 0 }).isDone)).toEqual([false, true]);
});

it('drops what is malformed in stored replies', () => {
  expect(repliesFrom({ a: { text: '5', isGiven: true }, b: { text: 5, tried: [1, 'x'] }, c: null })).toEqual({
    a: { text: '5', isGiven: true },
    b: { tried: [1] },
    c: {},
  });
});
