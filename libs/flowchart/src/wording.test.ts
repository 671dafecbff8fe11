import { placedMessage } from 'pc2005/base';
import { expect, it } from 'vitest';
import { layOutRoutine } from './layout.ts';
import { chartNotes, routinesOf } from './routines.ts';

/** A `|` is a line break. */
function read(statements) {
  const routines = routinesOf(`begin\n${statements.replaceAll('|', '\n')}\nend.`, 'a.pas');
  const blocks = layOutRoutine(routines[0], 'en').blocks.slice(1, -1);
  return {
    blocks,
    texts: blocks.map(({ lines }) => lines.join(' ')).join('; '),
    notes: chartNotes(routines).map((note) => placedMessage(note, 'en')),
  };
}

it.each([
  ['// @block One|a;|b', 'One; b'],
  ['a; // @block One|b', 'One; b'],
  ['a; {@Блок: Два} b', 'a; Два'],
  ['(* @block On two|  lines *)|// and a remark|a', 'On two lines'],
  ['if x then a // @block Is it?|else b', 'Is it?; a; b'],
  ['if x then|// @block Yes|a', 'x; Yes'],
  ['repeat a|until x // @block Done?', 'a; Done?'],
  ['// @block Each row|for i := 1 to 2 do a', 'Each row; a; Loop i'],
  ['case k of|// @block First|1: a; end', 'k; First'],
  ['a;|// @block Both|begin b; c end', 'a; Both'],
  ['// @fold All|for i := 1 to 2 do begin a; b end;|c', 'All; c'],
  ['a;|// @fold Swap|t := x; x := y;|y := t;|// @end|b', 'a; Swap; b'],
  ['a; // @свернуть Обмен|b;|c // @конец', 'Обмен'],
  ['{@fold A} a; b {@end}; {@fold B} c; d; {@end} e', 'A; B; e'],
  ['{@fold Out} a; {@fold In} b; c; {@end} d; {@end} e', 'Out; e'],
  ['{@fold Out} a; while x do begin {@fold In} b; c end {@end}; d', 'Out; d'],
  ['{@fold One} a; {@fold Two} b; c {@end}', 'One; Two'],
  ['{@fold All} case k of 1: a end; match o with 1: b end; try c finally d end; {@end} e', 'All; e'],
  ['repeat {@fold In} a; b; {@end} until x', 'In; x'],
  ['{@fold Search} while x do if y then break; b', 'Search; b'],
  ['{@fold Again} 1: a; if x then goto 1; {@end} b', 'Again; b'],
  ["// @блок Размер|write('n'); readln(n);|b", 'Размер; b'],
  ['a; b; // @block Both|c', 'Both; c'],
  ['{@block One} a; b', 'One; b'],
  ['// @block One|a; {@block Two} b; c', 'One; Two; c'],
  ['// @block Both|a; b; exit', 'Both; Exit'],
  ['// @block One|a; if x then b', 'One; x; b'],
  ['if x then a|else // @block No|b', 'x; a; No'],
  ['if x then a else // @block No|b', 'x; a; No'],
  ['case k of|1: // @block First|a;|else // @fold Rest|b; c {@end} end', 'k; First; Rest'],
  ['{$IFDEF X}|// @block Left out|a;|{$ENDIF}|b', 'b'],
])('draws %s as %s', (statements, texts) => {
  expect(read(statements)).toMatchObject({ texts, notes: [] });
});

it.each([
  '// block: no',
  '{ see @block no }',
  '// @blocked no',
  '{@@end:}',
  '// @end: ret',
  '// @param no',
  "{$IFDEF X} s := '{@block no}'; {$ENDIF}",
])('takes %s for an ordinary comment', (comment) => {
  expect(read(`${comment}|a`)).toMatchObject({ texts: 'a', notes: [] });
});

it('takes no string for a comment', () => {
  expect(read("s := '{@block no}'").texts).toBe("s := '{@block no}'");
});

it.each([
  ['  // @block|a', 'a', "a.pas:2:3: @block needs the block's text"],
  ['a;|// @fold Lost', 'a', 'a.pas:3:1: @fold belongs above a statement'],
  ['a; // @end', 'a', 'a.pas:2:4: @end closes no @fold'],
  ['begin {@fold A} a; b end; c {@end}', 'A; b; c', 'a.pas:2:29: @end closes no @fold'],
  ['{@fold A} a; begin b; {@end} c end', 'A; b; c', 'a.pas:2:23: @end closes no @fold'],
  ['while x do {@fold A} a; b {@end}', 'x; A; b', 'a.pas:2:27: @end closes no @fold'],
  ['{@block A} {@block B} a', 'B', 'a.pas:2:1: @block has no effect'],
  ['while x do {@block A} break', 'x; 1; 1', 'a.pas:2:12: @block does not apply'],
  ['{@fold A} a;|exit {@end}', 'a; Exit', 'would hide the jump "exit" on line 3'],
  ['while x do {@fold A} if y then break', 'x; y; 1; 1', 'would hide the jump "break" on line 2'],
  ['goto 1; {@fold A} a; 1: b {@end}', '1; a; 1; b', 'would hide the jump "goto" on line 2'],
])('draws %s as %s, and says what is wrong', (statements, texts, note) => {
  expect(read(statements)).toMatchObject({ texts, notes: [expect.stringContaining(note)] });
});

it("keeps a worded block's shape, and gives a fold the place of its first statement", () => {
  const { blocks } = read('readln(n); // @block Size|// @fold Sort|a;|b;|// @end|if x then; // @block So?');
  expect(blocks.map(({ shape, at }) => `${shape} ${at.line}`)).toEqual(['data 2', 'process 4', 'decision 7']);
});

it('folds to the end of a ## program, and words the blocks of a lambda', () => {
  const source = '##\nvar f := x -> begin {@block In} a end;\n// @fold Rest\nb; c\n// @end';
  const routines = routinesOf(source, 'a.pas');
  expect(routines.map((routine) => layOutRoutine(routine, 'en').blocks.at(-2).lines)).toEqual([
    ['Rest'],
    ['In'],
  ]);
  expect(chartNotes(routines)).toEqual([]);
});

it.each([
  ['GotoXY(1, 1); write(1); readln(n)', 'data'],
  ['a; b := 1', 'process'],
  ['a; b', 'predefined'],
])('draws the worded line %s as one %s block', (line, shape) => {
  expect(read(`// @block All|${line}`).blocks).toMatchObject([{ shape, lines: ['All'] }]);
});
