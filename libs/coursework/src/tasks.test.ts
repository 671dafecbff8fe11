import { LANGUAGES, baseName, decodeText, encodeText, folderOf } from 'pc2005/base';
import {
  Assignment,
  auditTask,
  generatedTests,
  handOut,
  linkOf,
  marksOf,
  readHandout,
  solutionOf,
} from 'pc2005/homework';
import { markdownIn } from 'pc2005/lessons';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { shippedFiles } from './shipped-files.ts';
import { HOMEWORK } from './testing/homework.ts';

/** What an address before the link may take of its 2,000 characters. */
const ADDRESS_LENGTH = 80;

const files = shippedFiles();
const tasks = files
  .filter(({ path }) => path.startsWith('Tasks/') && path.endsWith('.md'))
  .map(({ path, bytes }) => ({
    name: baseName(path).replace('.md', ''),
    assignment: Assignment.read(baseName(path), bytes, folderOfDisk(new Disk(files), folderOf(path))),
  }));

it('has ten tasks, of every kind', () => {
  expect(tasks.map(({ name }) => name).sort()).toEqual(Object.keys(HOMEWORK).sort());
  expect(tasks).toHaveLength(10);
  const kinds = new Set(tasks.flatMap(({ assignment }) => assignment.task.tests.map(({ kind }) => kind)));
  expect([...kinds].sort()).toEqual(['field', 'output', 'picture', 'script']);
});

describe.each(tasks)('$name', ({ name, assignment }) => {
  const { task, main } = assignment;
  const model = decodeText(assignment.require(task.solution));
  const passes = (source, of = assignment) =>
    finish(marksOf(of, solutionOf(main, [{ path: main, bytes: encodeText(source) }]))).map(
      ({ result }) => result === 'ok',
    );

  it('is passed by its solution and not by its starting code, which compiles', () => {
    expect(finish(auditTask(assignment))).toEqual([]);
    expect(finish(marksOf(assignment, assignment.starter))[0].result).toBe('wrong');
    const [ru, en] = LANGUAGES.map((language) => markdownIn(task.prose, language).length);
    expect(en).toBe(ru);
  });

  it('catches a slip', () => {
    const slipped = model.replace(...HOMEWORK[name].slip);
    expect(slipped).not.toBe(model);
    expect(new Set(passes(slipped))).toEqual(new Set([true, false]));
  });

  it('lets a cheat through the open tests, but not through most of the hidden', () => {
    const passed = passes(HOMEWORK[name].cheat);
    const hidden = passed.filter((_, index) => task.tests[index].isHidden);
    expect(passed.filter((_, index) => !task.tests[index].isHidden)).not.toContain(false);
    expect(hidden.filter(Boolean).length).toBeLessThan(hidden.length / 2);
  });

  it('is handed out in a short link, which the solution passes', () => {
    const text = finish(handOut(assignment));
    expect(linkOf(text).length + ADDRESS_LENGTH).toBeLessThanOrEqual(2000);
    expect(new Set(passes(model, readHandout(text).assignment))).toEqual(new Set([true]));
  });

  if (task.generator)
    it('generates tests that differ', () =>
      expect(new Set(finish(generatedTests(assignment, 5, 1)).map(({ input }) => input)).size).toBe(5));
});
