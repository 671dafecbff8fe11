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
  ["uses Crt; begin repeat until ReadKey = 'q' end.", /waits for input/],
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
    'sum.in': '',
    'Sum2.in': '',
    'Summer.in': '',
    'c.keys': 'program sum.pas',
  };
  expect(runsBeside('Sum.pas', folderWith({ ...files, ...more }))).toEqual({
    recordings: ['c.keys'],
    inputs: ['sum.in', 'sum-1.in'],
  });
});

it.each(['ReadKey', 'repeat until KeyPressed', 'Readln', 'Readln; ReadKey'])(
  'takes a closing %s for the end',
  (pause) => {
    const program = (body) => `uses Crt; var a, s: byte; begin ClrScr; ${body}; ${pause} end.`;
    const square = program('Readln(a); Write(a * a)');
    const expected = ['Input:', '3', 'Output:', '9', ENDED];
    expect(onInput(square, '3')).toEqual(expected);
    expect(tested(square, { recordings: [recording('type 3\npress Enter')] })).toEqual(expected);
    expect(tested(program('Write(7)'))).toEqual(['Output:', '7', ENDED]);
    const sum = program('while not Eof do begin Readln(a); s := s + a end; Write(s)');
    expect(onInput(sum, '1\n2\n').slice(-2)).toEqual(['3', ENDED]);
  },
);

const menu = (wait = '') => `uses Crt; var c: char; s: string;
  begin repeat
    ClrScr; GotoXY(3, 2); Write('Menu'); ${wait} c := ReadKey;
    if c = '1' then begin ClrScr; Write('Name? '); Delay(300); Readln(s) end;
    if c = '2' then begin ClrScr; Write('Hello, ', s); Readln end;
  until c = '0' end.`;
const MENU_SCREENS = ['Screen 1:', '  Menu', 'Screen 2:', 'Name? Чехов', 'Screen 3:', 'Hello, Чехов', ENDED];

it.each([
  ['1\nЧехов\n2\n\n0\n', ''],
  ['1\r\nЧехов\r\n2\r\n\r\n0', 'repeat until KeyPressed;'],
  ['1Чехов\n32\n0', ''],
])('shows the screens of a menu that is given %j', (text, wait) => {
  expect(tested(menu(wait), { inputs: [{ text }], maxMs: 2000 }).slice(-7)).toEqual(MENU_SCREENS);
});

it('parts the screens of a menu that only clears them', () => {
  const source = "uses Crt; begin Write('Choice: '); ReadKey; ClrScr; Write('Done') end.";
  expect(onInput(source, '1\n').slice(2)).toEqual(['Screen 1:', 'Choice:', 'Screen 2:', 'Done', ENDED]);
});

it('shows a recording’s single keys among its lines', () => {
  const script = 'press Up\ntype "1Чеъ"\npress Backspace\ntype "хов"\npress Enter 2 Enter 0';
  expect(tested(menu(), { recordings: [recording(script)], maxMs: 2000 })).toEqual([
    ...['Input:', '<Up>', '1', 'Чехов', '2', '<Enter>', '0'],
    ...MENU_SCREENS,
  ]);
});

it('keeps to the limit of a test’s screens, and ends with the last', () => {
  const lines = tested(
    'uses Crt; var i: byte; begin for i := 10 to 99 do begin ClrScr; GotoXY(1, 1); Write(i) end end.',
  );
  expect(lines.slice(-5, -1)).toEqual(['20', 'Screen 12:', '99', expect.stringContaining('at most 12')]);
});

const FORM = {
  'Main.pas': `unit Main; interface uses Forms, StdCtrls, Dialogs;
    type TForm1 = class(TForm) Edit1: TEdit; Button1: TButton; procedure Greet(Sender: TObject); end;
    var Form1: TForm1;
    implementation {$R *.dfm}
    procedure TForm1.Greet(Sender: TObject); begin ShowMessage('Hello, ' + Edit1.Text) end; end.`,
  'Main.dfm': `object Form1: TForm1 ClientWidth = 300 ClientHeight = 200
    object Edit1: TEdit Width = 90 Height = 21 end
    object Button1: TButton Top = 40 Width = 70 Height = 25 Caption = 'Greet' OnClick = Greet end end`,
};

it('makes a test of a form’s recording, with a title bar on its window', () => {
  const recordings = [recording('click 9 9\ntype Ann\nbutton Button1\npress Enter')];
  const draft = draftOf(FORM, { sections: ['screenshots', 'tests'], recordings });
  expect(linesOf(draft).slice(4)).toEqual([
    '2.1 Test 1',
    ...['Actions:', 'Click at (9, 9)', 'Typing "Ann"', 'Button "Greet"', 'Key Enter'],
    ...['Messages:', 'Hello, Ann'],
    'The program has answered these actions, and is still running.',
    'Its window is shown in Figure 1.',
  ]);
  expect(figuresOf(draft).map(cornerOf)).toEqual(['0,85,229']);
});

it.each([FORM, 'uses GraphABC; begin Line(0, 0, 9, 9) end.'])(
  'refuses typed input that a window never reads',
  (files) => {
    const draft = draftOf(files, { sections: ['tests'], inputs: [{ text: '5\n' }] });
    expect([draft.blocks, draft.takesTypedInput]).toEqual([[], files !== FORM]);
    expect(draft.warnings[0].en).toContain('reads no console input');
  },
);
