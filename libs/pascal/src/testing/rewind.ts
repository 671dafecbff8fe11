import { Run, deepCopy } from 'pc2005/machine';
import { expect } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from './run.ts';

/** A copy taken halfway must end as the run itself does, and as one that nobody looked at. */
export function expectRewinds(source, halfwayMs, files = {}) {
  const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source, ...files }));
  const [run, unseen] = [0, 1].map(() => new Run(program, 7, { dialect: program.dialect }));
  const endOf = (each) => {
    each.runUntil(2 * halfwayMs);
    return [each.machine.frame().hash(), each.process.state(), each.machine.messages, each.process.failure];
  };
  run.runUntil(halfwayMs);
  const halfway = run.machine.frame().hash();
  const copy = deepCopy(run).value;
  const end = endOf(run);
  expect(end[0]).not.toBe(halfway);
  expect(copy.machine.frame().hash()).toBe(halfway);
  expect([endOf(copy), endOf(unseen)]).toEqual([end, end]);
}
