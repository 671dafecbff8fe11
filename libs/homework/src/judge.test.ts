import { Debugger, timedActions } from 'pc2005/debugger';
import { Disk } from 'pc2005/machine';
import { encodePng } from 'pc2005/media';
import { callStack, folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { causeWords } from './outcome.ts';
import { previewOf } from './preview.ts';
import { SUM, SUM_TESTS, assignmentOf, block, outcomeOf } from './testing/tasks.ts';

const sum = assignmentOf(SUM_TESTS, 'time 100ms');
const said = (outcome) => `${outcome.result}: ${causeWords(outcome).en}`;
const reading = (rest, uses = '') => `${uses} var a, b: integer; begin ReadLn(a, b); ${rest} end.`;

describe('by output', () => {
  it.each([
    ['a plain answer', SUM],
    ['PascalABC.NET', '## var (a, b) := ReadInteger2; Print(a + b)'],
    ['ReadLn at the end', reading('Write(a + b); ReadLn; ReadLn')],
    ['ReadKey at the end', reading('ClrScr; Write(a + b); ReadKey', 'uses CRT;')],
    ['KeyPressed at the end', reading('Write(a + b); repeat until KeyPressed', 'uses CRT;')],
    ['a long pause', reading('Sleep(20000); Write(a + b)')],
    [
      'reading to the end',
      'var a, s: integer; begin while not SeekEof do begin Read(a); s := s + a end; Write(s) end.',
    ],
    [
      'olympiad files',
      `var a, b: integer; begin Assign(input, 'input.txt'); Reset(input); Assign(output, 'OUTPUT.TXT'); Rewrite(output); Read(a, b); Write(a + b) end.`,
    ],
  ])('accepts %s', (_, source) =>
    expect([0, 1].map((index) => outcomeOf(sum, source, index).result)).toEqual(['ok', 'ok']),
  );

  it.each([
    [reading('Write(a * b)'), 'wrong: expected "5", but it wrote "6"'],
    [reading('Write(5, 5:2)'), 'wrong: the output goes on too long'],
    [reading(''), 'wrong: the program wrote nothing'],
    [reading('ReadKey; Write(5)', 'uses CRT;'), 'wrong: the program waits for more input'],
    [reading('Write(5);\nWrite(a div (b - 3))'), 'error: a.pas, line 2: division by zero'],
    ['procedure P; begin P end; begin P end.', 'time: a.pas, line 1: the program took over 0.1 s'],
    [reading('Write(5);\nwhile True do'), 'time: a.pas, line 2: the program took over 0.1 s'],
    [reading('while True do Sleep(1000)'), 'time: a.pas, line 1'],
    ['begin\nWrite(x) end.', 'compile: a.pas, line 2: unknown name "x"'],
    ['unit a; interface implementation end.', 'compile: a.pas, line 1: this is a unit'],
  ])('tells what is wrong with %s', (source, words) => expect(said(outcomeOf(sum, source))).toContain(words));

  const prompted = (
    answer,
  ) => `var a, b: integer; begin WriteLn('Сумма'); WriteLn('двух чисел'); Write('a = '); Read(a);
    Write('Введите ', 'b: '); Read(b); WriteLn(${answer}); Write('Нажмите Enter'); ReadLn end.`;

  it('says that prompts are the only fault, or allows them', () => {
    const lenient = assignmentOf(SUM_TESTS + block('test', '1\n2\n---\n3'), 'prompts allow');
    const modern = "## Print(ReadInteger('a:') + ReadInteger('b:'))";
    expect(said(outcomeOf(sum, prompted('a + b')))).toContain('wrong: the answer is right, but prompts');
    expect([outcomeOf(lenient, prompted('a + b')).result, outcomeOf(lenient, modern, 2).result]).toEqual([
      'ok',
      'ok',
    ]);
    expect(said(outcomeOf(lenient, prompted('a * b')))).toBe('wrong: expected "5", but it wrote "6"');
  });

  it("takes a silent program's one file for its output", () =>
    expect(outcomeOf(sum, "## WriteAllText('otvet.txt', '5')").result).toBe('ok'));

  it('calls an endless loop that writes a flood, however short its lines', () =>
    expect(outcomeOf(sum, 'begin while True do Write(1) end.').result).toBe('flood'));

  it('tells a flood from slowness', () =>
    expect(outcomeOf(assignmentOf(), "begin while True do WriteLn('It never ends') end.").result).toBe(
      'flood',
    ));

  it("keeps the task's own files from a program, and gives it the task's data", () => {
    const assignment = assignmentOf(
      block('test', '---\nTRUE FALSE FALSE real'),
      'solution Model.pas\ndata words.txt',
      { 'Model.pas': SUM, 'words.txt': 'real' },
    );
    const source = `var f: Text; s: string; begin Write(FileExists('words.txt'), ' ', FileExists('Model.pas'), ' ', FileExists('Sum.md'));
      Assign(f, 'words.txt'); Reset(f); Read(f, s); Write(' ', s) end.`;
    expect(said(outcomeOf(assignment, source, 0, { 'words.txt': 'forged' }))).toBe('ok: right');
  });
});

describe('in the debugger', () => {
  function openedAt(outcome) {
    const { text, position } = outcome.moment();
    const script = parseScript(text);
    const program = pascalProgram(script.program, folderOfDisk(new Disk(script.files)), {
      traced: true,
      dialect: script.options.dialect,
    });
    const session = new Debugger(program, script, finish(timedActions(program, script)));
    finish(session.seek(position));
    const [frame] = callStack(session.vm);
    return {
      line: frame?.at.line,
      screen: session.execution.machine.console.text(),
      state: session.execution.process.state(),
    };
  }

  it('stands before the statement that wrote the first wrong word', () => {
    const assignment = assignmentOf(block('test', '2 3\n---\n2 3 5 0'));
    const opened = openedAt(
      outcomeOf(assignment, reading("\nWrite(a, ' ');\nWrite(b, ' ');\nWrite(a * b, ' ');\nWrite(0)")),
    );
    expect(opened).toEqual({ line: 4, screen: '2 3\n2 3', state: { a: 2, b: 3 } });
  });

  it('stands before the statement that failed', () =>
    expect(openedAt(outcomeOf(sum, reading('\nb := 0;\na := a div b;\nWrite(a)')))).toMatchObject({
      line: 3,
      state: { b: 0 },
    }));

  it('stands inside an endless loop', () =>
    expect(openedAt(outcomeOf(sum, reading('\nwhile True do Inc(a)'))).line).toBe(2));

  it("plays a script's keys", () => {
    const outcome = outcomeOf(assignmentOf(block('test script', 'type "2 3\\n"\nholds a = 3')), SUM);
    expect(openedAt(outcome).state).toEqual({ a: 2, b: 3 });
  });
});

describe('by a script', () => {
  const assignment = assignmentOf(block('test script', 'type "2 3\\n"\nexpect output "5"\nholds b = 3'));

  it.each([
    [SUM, 'ok'],
    [reading('Write(6)'), 'wrong'],
    [reading('Write(5); b := 0'), 'wrong'],
    ['begin Write(5) end.', 'wrong'],
    [reading('b := 1 div (a - 2)'), 'error'],
  ])('marks %s', (source, result) => expect(outcomeOf(assignment, source).result).toBe(result));

  it('does not let the program read the script', () =>
    expect(
      outcomeOf(
        assignment,
        `var f: Text; s: string; begin Assign(f, 'input.txt'); Reset(f); Read(f, s); Write(Length(s)) end.`,
      ).actual,
    ).toBe('0'));
});

describe('by a picture', () => {
  const drawing = (rest) =>
    `uses GraphABC; var n: integer; begin ReadLn(n); SetWindowSize(40, 30); ClearWindow; ${rest} end.`;
  const model = drawing('SetPixel(n, 2, clRed)');
  const assignment = assignmentOf(block('test picture', '7'), 'solution Model.pas', { 'Model.pas': model });

  it.each([
    [model, 'ok: right'],
    [drawing('SetPixel(n, 3, clRed)'), 'wrong: pixels of a wrong colour: 2, the first at (7, 2)'],
    ['uses GraphABC; begin end.', 'wrong: the window must be 40×30, but is 640×480'],
  ])('marks %s', (source, words) => expect(said(outcomeOf(assignment, source))).toBe(words));

  it('takes the picture from a file', () => {
    const withFile = (bytes) =>
      assignmentOf(block('test picture', '7\n---\nwanted.png'), '', { 'wanted.png': bytes });
    expect(outcomeOf(withFile(encodePng(outcomeOf(assignment, model).actualPicture())), model).result).toBe(
      'ok',
    );
    expect(() => outcomeOf(withFile('text'), model)).toThrow('wanted.png is not a full-colour PNG');
  });
});

it('shows a field alone, without the window around it', () => {
  const assignment = assignmentOf(block('test field', '+---+---+\n| R   * |\n+---+---+'));
  const { width, height } = finish(previewOf(assignment, assignment.task.tests[0])).fieldPicture;
  expect([Math.round(width / height), width < 200]).toEqual([2, true]);
});

describe('on a field', () => {
  const assignment = assignmentOf(block('test field', '+---+---+\n| R   * |\n+---+---+'));
  const forged = `Assign(f, 'own.field'); Rewrite(f); WriteLn(f, '+---+'); WriteLn(f, '| R |'); WriteLn(f, '+---+'); Close(f); Task('own')`;

  it.each([
    ["Task('Any'); Right; Paint", 'ok: right'],
    ["Task('Any'); Right", 'wrong: cells left to paint: 1'],
    ["Task('Any'); Left", 'error: a.pas, line 1: the Robot ran into the wall on its left'],
    ["Task('Any'); while True do Paint", 'time'],
    ['Right; Paint', 'wrong: the program must take its field with Task'],
    ["Task('Any'); Field(2, 1)", 'wrong: the program must take its field with Task'],
    [`Task('Any'); ${forged}`, 'wrong: the program must take its field with Task'],
  ])('marks %s', (statements, words) =>
    expect(said(outcomeOf(assignment, `uses Robot; var f: Text; begin ${statements} end.`))).toContain(words),
  );
});
