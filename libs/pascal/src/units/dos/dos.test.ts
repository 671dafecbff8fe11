import { Run, deepCopy } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { folderWithTexts } from '../../testing/run.ts';
import { matchesMask } from '../system/searching.ts';
import { DOS_EXAMPLES } from './testing/examples.ts';
import { withDos } from './testing/program.ts';

testExamples(DOS_EXAMPLES);

const programOf = (source, files) => pascalProgram('a.pas', folderWithTexts({ 'a.pas': source, ...files }));

function started(body, declarations) {
  const run = new Run(programOf(withDos(body, declarations)));
  run.runUntil(20);
  return run;
}

function click({ machine: { input } }, x, y, button) {
  input.mouse('mousedown', x, y, button);
  input.mouse('mouseup', x, y, button);
}

function outputAfter(run) {
  run.wake();
  run.settle(5000);
  return run.machine.console.written;
}

it.each([
  ['*.*', 'readme', true],
  ['*', 'a.txt', false],
  ['LEVEL??.d*', 'level1.dat', true],
  ['a?.txt', 'abc.txt', false],
])('matches the mask %s against %s: %s', (mask, name, fits) => expect(matchesMask(name, mask)).toBe(fits));

it('has a recording carry the files that were found, and no others', () => {
  const source = withDos(`FindFirst('*.lev', AnyFile, s); FindNext(s)`, 's: SearchRec;');
  const program = programOf(source, { '1.lev': 'x', 'other.txt': 'y' });
  new Run(program).settle(1000);
  expect(program.usedFiles().map(({ path }) => path)).toEqual(['a.pas', '1.lev']);
});

it("gives the keyboard's handler each press and release", () => {
  const run = started(
    'SetIntVec(9, @Key); repeat until a = 2',
    "procedure Key; interrupt; begin Write(Port[$60], ' '); Inc(a); Port[$20] := $20 end;",
  );
  run.machine.input.key('down', 'ArrowLeft');
  run.machine.input.key('up', 'ArrowLeft');
  expect(outputAfter(run)).toBe('75 203 ');
});

describe('the mouse', () => {
  const call = (number, set = '') => `r.AX := ${number}; ${set} Intr($33, r);`;
  const AWAIT_CLICK = `repeat ${call(3)} until r.BX <> 0; Write(r.BX, ' ', r.CX, ' ', r.DX); repeat ${call(3)} until r.BX = 0;`;

  it.each([
    ['the cells of a text mode', '', '2 96 80'],
    ['the pixels of the VGA', 'r.AX := $12; Intr($10, r);', '2 101 204'],
    ['half pixels in mode 13h', 'r.AX := $13; Intr($10, r);', '2 101 85'],
    [
      'pixels there if the range says so',
      `r.AX := $13; Intr($10, r); ${call(7, 'r.CX := 0; r.DX := 319;')}`,
      '2 50 85',
    ],
    ['its range', `r.AX := $12; Intr($10, r); ${call(8, 'r.CX := 10; r.DX := 99;')}`, '2 101 99'],
  ])('shows an instant click to a program that polls, in %s', (_, preparation, output) => {
    const run = started(`${call(0)} ${preparation} ${AWAIT_CLICK}`);
    click(run, 101, 204, 'right');
    expect([outputAfter(run), run.status]).toEqual([output, 'exited']);
  });

  it('counts the presses since it was last asked', () => {
    const run = started(
      `${call(0)} for a := 1 to 100 do Delay(10); ${call(5, 'r.BX := 0;')} Write(r.BX); ${call(5, 'r.BX := 0;')} Write(r.BX)`,
    );
    click(run, 9, 99);
    click(run, 9, 99);
    expect(outputAfter(run)).toBe('20');
  });

  it('draws its arrow only while it is shown, and has moves recorded', () => {
    const run = started(`r.AX := $12; Intr($10, r); ${call(1)} ReadKey; ${call(2)} ReadKey`);
    const inside = () => run.machine.frame().get(51, 63);
    run.machine.input.mouse('mousemove', 50, 60);
    run.wake();
    const shown = inside();
    run.machine.input.key('down', 'Space');
    outputAfter(run);
    expect([shown, inside(), run.machine.input.listens.motion]).toEqual([0xffffff, 0, true]);
  });

  it('goes on from a snapshot taken in the middle of a click', () => {
    const run = started(`${call(1)} ${AWAIT_CLICK} ${AWAIT_CLICK} ReadKey`);
    click(run, 80, 80);
    click(run, 160, 160);
    run.runUntil(40);
    const [first, second] = [deepCopy(run).value, run].map((each) => [
      outputAfter(each),
      each.machine.frame().hash(),
    ]);
    expect([first, first[0]]).toEqual([second, '1 80 161 160 56']);
  });
});
