import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { describe, expect, it } from 'vitest';
import { oracleCases } from './cases.ts';
import { outcomeOf, readOutcomes } from './outcomes.ts';

const allCases = oracleCases();

describe.each([...new Set(allCases.map(({ file }) => file))])('%s', (file) => {
  const cases = allCases.filter((each) => each.file === file);
  const expected = readOutcomes(file);

  it('has one outcome for each program, as `npm run oracle` leaves it', () => {
    expect(Object.keys(expected).sort()).toEqual(cases.map(({ title }) => title).sort());
  });

  it.each(cases)('does what the real compiler does: $title', ({ title, source, input = '', dialect }) => {
    const folder = folderOfDisk(new Disk([{ path: 'main.pas', bytes: encodeText(source) }]));
    const run = new Run(pascalProgram('main.pas', folder, { dialect, piped: { text: input, closed: true } }));
    run.settle(60_000);
    const { failure, exitCode } = run.process;
    expect(run.status).toBe('exited');
    expect(
      outcomeOf(run.machine.console.transcript, failure !== undefined, exitCode),
      failure?.phrase.en,
    ).toEqual(expected[title]);
  });
});
