import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { Assignment, solutionOf } from '../assignment.ts';
import { packHandIn } from '../hand-in.ts';
import { judge } from '../judge.ts';

export const filesOf = (texts) =>
  Object.entries(texts).map(([path, text]) => ({
    path,
    bytes: typeof text === 'string' ? encodeText(text) : text,
  }));

export const block = (heading, body = '') => `\`\`\`${heading}\n${body && `${body}\n`}\`\`\`\n`;

export const SUM = 'var a, b: integer; begin ReadLn(a, b); WriteLn(a + b) end.';
export const SUM_TESTS = block('test', '2 3\n---\n5') + block('test hidden', '-4 1\n---\n-3');

export function assignmentOf(tests = SUM_TESTS, settings = '', files = {}, prose = '# Sum\n\nAdd them.\n') {
  const folder = folderOfDisk(new Disk(filesOf({ 'Sum.pas': 'begin end.', ...files })));
  return Assignment.read('Sum.md', encodeText(prose + block('task Sum.pas', settings) + tests), folder);
}

export const outcomeOf = (assignment, source, index = 0, files = {}) =>
  finish(
    judge(
      assignment,
      solutionOf('a.pas', filesOf({ 'a.pas': source, ...files })),
      assignment.task.tests[index],
    ),
  );

export const workOf = (name, fields = {}, source = SUM) =>
  packHandIn({
    name,
    author: 'x',
    attempt: 1,
    time: '2005-09-01 09:00',
    taskId: 't',
    taskTitle: 'Sum',
    main: 'Sum.pas',
    files: filesOf({ 'Sum.pas': source }),
    ...fields,
  });
