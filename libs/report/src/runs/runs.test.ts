import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { LIMITS, runsBeside } from '../index.ts';
import { draftOf, figuresOf, folderWith, linesOf, recording } from '../testing/projects.ts';

const ENDED = 'The program ended without an error.';
const tested = (files, request) =>
  linesOf(draftOf(files, { sections: ['tests'], maxMs: 100, ...request })).slice(2);
const onInput = (files, text) => tested(files, { inputs: [{ text }] });
const shots = (source, ...scripts) =>
  draftOf(source, { sections: ['screenshots'], recordings: scripts.map((text) => recording(text)) });

function cornerOf({ picture }) {
  const { data, palette, width } = decode(picture.png);
  // Inside its frame.
  return palette[data[width + 1]].slice(0, 3).join();
}

it('shows the input and the output of a run', () => {
  expect(onInput('var a, b: integer; begin Read(a, b); Writeln(a + b) end.', '2\n3')).toEqual([
    'Input:',
    '2',
    '3',
    'Output:',
    '5',
    ENDED,
  ]);
});

it('shows typed lines after the prompts that asked for them', () => {
  const source =
    "var a, b: integer; begin Write('a? '); Readln(a); Write('b? '); Readln(b); Writeln(a * b); Readln end.";
  expect(onInput(source, '2\n3\n').slice(3)).toEqual(['Output:', 'a? 2', 'b? 3', '6', ENDED]);
});

it('ends the input for a program that reads all of it', () => {
  const source = 'var n, s: integer; begin while not Eof do begin Readln(n); s := s + n end; Write(s) end.';
  expect(tested(source, { inputs: [{ text: '1\n'.repeat(300) }], maxMs: 1000 }).slice(-2)).toEqual([
    '300',
    ENDED,
  ]);
});

it.each([
  ['var a: integer; begin Write(1 div a) end.', /^The program failed: Main.pas:1:\d+: /],
  ['begin while True do end.', /^The program did not end in 0.1 s/],
  ['uses Crt; begin ReadKey end.', /waits for input/],
  ['begin Halt(3) end.', /the code 3/],
])('says how %s came out', (source, outcome) => {
  expect(onInput(source, '').at(-1)).toMatch(outcome);
});

it('stops a flood, and shows its start and its end', () => {
  const lines = tested("begin while True do Writeln('0123456789012345678901234567890123456789') end.", {
    inputs: [{ text: '' }],
    maxMs: 60_000,
  });
  expect(lines).toHaveLength(58);
  expect(lines[46]).toMatch(/^… lines left out: \d+ …$/);
  expect(lines.at(-1)).toContain('a million characters');
});

it('shows the files that a run read and wrote, and no input that it never read', () => {
  const source =
    "var f: text; n: byte; begin Assign(f, 'a.in'); Reset(f); Read(f, n); Assign(f, 'a.out'); Rewrite(f); Write(f, n + 1); Close(f) end.";
  expect(onInput({ 'Main.pas': source, 'a.in': '41' }, '7')).toEqual([
    'Input file a.in:',
    '41',
    'Output file a.out:',
    '42',
    ENDED,
  ]);
});

it('runs a program that needs no input by itself, and makes up none for one that does', () => {
  expect(tested('begin Write(7) end.')).toEqual(['Output:', '7', ENDED]);
  const draft = draftOf('var a: byte; begin Read(a); Write(a) end.', { sections: ['tests'] });
  expect([draft.blocks, draft.warnings.length]).toEqual([[], 1]);
});

const PAINTER = `uses GraphABC, Crt;
  begin ReadKey; Sleep(300); ClearWindow(clRed); ReadKey; ClearWindow(clBlue); Sleep(1000); ClearWindow(clLime); ReadKey end.`;

it('takes a screenshot at each mark: once an input is answered, or at the very moment after a wait', () => {
  const figures = figuresOf(
    shots(PAINTER, 'mark Start\npress A\nmark Red\nwait 400ms\npress A\nwait 500ms\nmark Blue'),
  );
  expect(figures.map(({ caption }) => caption)).toEqual([
    'Figure 1 – Start',
    'Figure 2 – Red',
    'Figure 3 – Blue',
  ]);
  expect(figures.map(cornerOf)).toEqual(['255,255,255', '255,0,0', '0,0,255']);
});

it('shows the screen of a text-mode game that was given nothing to do', () => {
  const draft = shots(
    "uses Crt; begin TextBackground(Blue); ClrScr; GotoXY(9, 9); Write('Menu'); ReadKey end.",
  );
  expect(figuresOf(draft).map(cornerOf)).toEqual(['0,0,170']);
});

it('leaves out the empty rows of a console', () => {
  const [{ picture }] = figuresOf(shots('begin Writeln(1); Writeln(2) end.', 'mark End'));
  expect(decode(picture.png)).toMatchObject({ width: 642, height: 3 * 16 + 2 });
});

it('takes the last frame of a recording without marks', () => {
  expect(figuresOf(shots(PAINTER, 'press A A')).map(cornerOf)).toEqual(['0,255,0']);
});

it('plays a recording to today’s source, and not to the one that it carries', () => {
  const old = recording('type 4\npress Enter');
  const files = [{ path: 'Main.pas', bytes: Buffer.from("begin Write('old') end.") }];
  const recordings = [{ ...old, script: { ...old.script, files } }];
  expect(tested('var a: byte; begin Readln(a); Write(a * a) end.', { recordings })).toEqual([
    'Input:',
    '4',
    'Output:',
    '16',
    ENDED,
  ]);
});

it('tells of an expect that fails, unless it is about a built-in game', () => {
  expect(shots(PAINTER, 'expect text "Hi"').failures.map(({ error }) => error.line)).toEqual([1]);
  expect(shots(PAINTER, 'program fifteen\nexpect moves 0').failures).toEqual([]);
});

it('keeps to the limit of screenshots, and says so', () => {
  const draft = shots(
    'uses GraphABC; begin SetWindowSize(20, 20) end.',
    'mark M\n'.repeat(LIMITS.screenshots + 2),
  );
  expect(figuresOf(draft)).toHaveLength(LIMITS.screenshots);
  expect(draft.warnings[0].en).toContain('marks without a screenshot: 2');
});

it('finds the recordings and inputs that are meant for a program', () => {
  const files = {
    'Sum.pas': '',
    '10.in': '',
    '2.in': '',
    'a.keys': 'press A',
    'b.keys': 'program fifteen',
    'U.pas': 'unit U;',
  };
  expect(runsBeside('Sum.pas', folderWith(files))).toEqual({
    recordings: ['a.keys'],
    inputs: ['2.in', '10.in'],
  });
  const more = {
    'Sum2.pas': '',
    'sum-1.in': '',
    'Sum2.in': '',
    'Summer.in': '',
    'c.keys': 'program sum.pas',
  };
  expect(runsBeside('Sum.pas', folderWith({ ...files, ...more }))).toEqual({
    recordings: ['c.keys'],
    inputs: ['sum-1.in'],
  });
});
