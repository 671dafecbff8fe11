import { decodeText, encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { describe, expect, it } from 'vitest';
import { shippedFiles } from './shipped-files.ts';
import { SOLUTIONS } from './testing/solutions.ts';

const FOLDER = 'Pascal/Executors';
/** What `pc2005 run` allows. */
const USUAL_LIMIT_MS = 60_000;
const files = shippedFiles().filter(({ path }) => path.startsWith(FOLDER));

/** Without a body, of the program as it is shipped. */
function verdictOn(name, body, declarations = '') {
  const shipped = decodeText(files.find(({ path }) => path === `${FOLDER}/${name}.pas`).bytes);
  const source = body
    ? shipped.replace(/^begin\n(.*\n)[^]*/m, `${declarations} begin $1 ${body} end.`)
    : shipped;
  const disk = new Disk([...files, { path: `${FOLDER}/a.pas`, bytes: encodeText(source) }]);
  const program = pascalProgram('a.pas', folderOfDisk(disk, FOLDER));
  const run = new Run(program, 0, { dialect: program.dialect, lang: 'en' });
  run.runUntil(USUAL_LIMIT_MS);
  return run.machine.messages.at(-1);
}

it('has solutions for all ten tasks', () =>
  expect(
    files
      .filter(({ path }) => path.endsWith('.field'))
      .map(({ path }) => path)
      .sort(),
  ).toEqual(SOLUTIONS.map(({ name }) => `${FOLDER}/${name}.field`).sort()));

describe.each(SOLUTIONS)('$name', ({ name, declarations, right, wrong, fault }) => {
  it('starts unsolved', () => expect(verdictOn(name)).toContain('The task is not done'));
  it('can be solved', () => expect(verdictOn(name, right, declarations)).toBe('The task is done'));
  it('sees a likely mistake', () => expect(verdictOn(name, wrong, declarations)).toContain(fault));
});
