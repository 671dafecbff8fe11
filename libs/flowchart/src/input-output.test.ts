import { expect, it } from 'vitest';
import { layOutRoutine } from './layout.ts';
import { routinesOf } from './routines.ts';

const DECLARATIONS =
  'type Data = file of byte; var f: text; g: Data; logs: array[1..2] of TextFile; a1, log: TMemo;';

function blocksOf(source, language = 'ru', index = 0) {
  const { blocks } = layOutRoutine(routinesOf(source, 'a.pas')[index], language);
  return blocks.slice(1, -1).map(({ shape, lines }) => `${shape}: ${lines.join(' ')}`);
}

it.each([
  ['readln(a, b[i, j])', 'Ввод a, b[i, j]', 'Input a, b[i, j]'],
  ['READ(n)', 'Ввод n', 'Input n'],
  ['readln', 'Ожидание Enter', 'Wait for Enter'],
  ["WriteLn('x: ', x:8:2, Max(a, b):3)", "Вывод 'x: ', x, Max(a, b)", "Output 'x: ', x, Max(a, b)"],
  ['writeln()', 'Вывод конца строки', 'Output a line break'],
  ['Print(a > b ? a : b)', 'Вывод a > b ? a : b', 'Output a > b ? a : b'],
  ["Println($'{n}!')", "Вывод $'{n}!'", "Output $'{n}!'"],
  ["a.Sorted.Println(', ')", 'Вывод a.Sorted', 'Output a.Sorted'],
  ['System.Write(1)', 'Вывод 1', 'Output 1'],
  ['Console.WriteLine(s)', 'Вывод s', 'Output s'],
  ["var n: integer := ReadInteger('n?')", 'Ввод n', 'Input n'],
  ['var (a, b) := ReadReal2', 'Ввод a, b', 'Input a, b'],
  ['(a, b) := (ReadInteger, ReadlnString)', 'Ввод a, b', 'Input a, b'],
  ['m := ReadMatrInteger(2, k)', 'Ввод m (элементов: 2 × k)', 'Input m (2 × k elements)'],
  ['s := ReadSeqReal(n).ToArray', 'Ввод s (элементов: n)', 'Input s (n elements)'],
  ["s := ReadLines('a').Last", "s := ReadLines('a').Last", "s := ReadLines('a').Last"],
  ['c := ReadKey', 'Ввод c', 'Input c'],
  ['ReadKey', 'Ожидание клавиши', 'Wait for a key'],
  ['n := ReadInteger + 1', 'n := ReadInteger + 1', 'n := ReadInteger + 1'],
  ['readln(f, s)', 'Ввод s из файла f', 'Input s from file f'],
  ['readln(f)', 'Пропуск строки файла f', 'Skip a line of file f'],
  ['write(g, b)', 'Вывод b в файл g', 'Output b to file g'],
  ['write(logs[1], b)', 'Вывод b в файл logs[1]', 'Output b to file logs[1]'],
  ['writeln(output, b)', 'Вывод b', 'Output b'],
  ['f.Println(b)', 'Вывод b в файл f', 'Output b to file f'],
  ['n := f.ReadInteger', 'Ввод n из файла f', 'Input n from file f'],
  ["s := ReadAllText('a')", "Ввод s из файла 'a'", "Input s from file 'a'"],
  ['TextOut(x, 5, s)', 'Вывод s в точке (x, 5)', 'Output s at (x, 5)'],
  ["ShowMessage('Да')", "Вывод 'Да'", "Output 'Да'"],
  ["MessageBox(0, s, 'Win', mb_ok)", 'Вывод s', 'Output s'],
  ['Memo1.Lines.Add(s)', 'Вывод s в Memo1', 'Output s to Memo1'],
  ['Form1.ListBox2.Items.Append(s)', 'Вывод s в ListBox2', 'Output s to ListBox2'],
  ['a1.Lines.Add(s)', 'Вывод s в a1', 'Output s to a1'],
  ["Label1.Caption := 'a' + s", "Вывод 'a' + s в Label1", "Output 'a' + s to Label1"],
  ['n := StrToInt(Edit1.Text)', 'Ввод n из Edit1', 'Input n from Edit1'],
  [
    's := StringGrid1.Cells[i, 0]',
    'Ввод s из StringGrid1.Cells[i, 0]',
    'Input s from StringGrid1.Cells[i, 0]',
  ],
  ['GotoXY(3, y); writeln(s:4)', 'Вывод s в позиции (3, y)', 'Output s at (3, y)'],
])('words %s', (statement, ru, en) => {
  const source = `${DECLARATIONS} begin ${statement} end.`;
  expect([...blocksOf(source), ...blocksOf(source, 'en')]).toEqual([`data: ${ru}`, `data: ${en}`]);
});

it.each([
  ['ReadBoard(b)', 'predefined'],
  ['stream.Write(b, 4)', 'predefined'],
  ['written := 1', 'process'],
  ['c := ReadCell(1)', 'process'],
  ['s += a.Print', 'process'],
  ['basket.Items.Add(s)', 'predefined'],
  ["Edit1.Text := ''", 'process'],
  ['s := Edit1.Text + t', 'process'],
  ['s := Memo1.Lines[1] + t[2]', 'process'],
  ['s := t + Edit1.Text', 'process'],
])('leaves %s as it is', (statement, shape) => {
  expect(blocksOf(`begin ${statement} end.`)).toEqual([`${shape}: ${statement}`]);
});

it("takes a program's own Print for a routine, and only where it is seen", () => {
  const source = `type T = class procedure Print; procedure Show; end;
    procedure T.Show; begin Print end;
    procedure Write(k: byte); begin end;
    begin Print(1); Write(2) end.`;
  expect(blocksOf(source)).toEqual(['data: Вывод 1', 'predefined: Write(2)']);
  expect(blocksOf(source, 'ru', 1)).toEqual(['predefined: Print']);
});

it("tells a file from a local of the same name, and knows another unit's file by its being opened", () => {
  const source = `uses Shared; var f: text;
    procedure P(f: real); begin write(f, 1) end;
    begin rewrite(log); write(log, 1) end.`;
  expect(blocksOf(source)[1]).toBe('data: Вывод 1 в файл log');
  expect(blocksOf(source, 'ru', 1)).toEqual(['data: Вывод f, 1']);
});

it('draws a statement that cannot be read apart from its directives', () => {
  expect(blocksOf('begin {$IFNDEF X} write(1 {$ENDIF}) end.')).toHaveLength(1);
});

it.each([
  ['TextColor(1); ClrScr; GotoXY(1, 2); write(s)', ['TextColor(1); ClrScr', 'Вывод s в позиции (1, 2)']],
  ['GotoXY(1, 2); TextColor(1); write(s)', ['GotoXY(1, 2); TextColor(1)', 'Вывод s']],
  ['GotoXY(1, 2); write(f, s)', ['GotoXY(1, 2)', 'Вывод s в файл f']],
  ['GotoXY(1, 2); {@block Title} write(s)', ['GotoXY(1, 2)', 'Title']],
  ['GotoXY(1, 2); 1: write(s)', ['GotoXY(1, 2)', '1', 'Вывод s']],
  ['if x then GotoXY(1, 2); write(s)', ['x', 'GotoXY(1, 2)', 'Вывод s']],
])('joins the screen calls of %s only where the chart stays true', (statements, texts) => {
  const blocks = blocksOf(`${DECLARATIONS} begin ${statements} end.`);
  expect(blocks.map((block) => block.replace(/^\w+: /, ''))).toEqual(texts);
});
