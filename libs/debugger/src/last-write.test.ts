import fc from 'fast-check';
import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { folderOfDisk, pascalProgram, watch } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { Debugger } from './debugger.ts';
import { timedActions } from './execution.ts';

function stoppedAtMark(source, keys = '') {
  const folder = folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }]));
  const program = pascalProgram('a.pas', folder, { traced: true });
  const script = parseScript(keys, 'a.pas');
  const session = new Debugger(program, script, finish(timedActions(program, script)));
  const line = source.split('\n').findIndex((text) => text.includes('{here}')) + 1;
  if (line > 0) finish(session.forward(({ place }) => place?.line === line));
  else finish(session.seek(Infinity));
  return session;
}
const valueOf = (session, expression) => watch(session.vm, expression, 'en').value;
function writerOf(source, session, { handle }) {
  return finish(session.toLastWrite(handle)) && source.split('\n')[session.vm.place.line - 1].trim();
}

it.each([10_000, 1_000_000])('finds the write of one cell among %i', (size) => {
  const source = `var a: array[1..${size}] of integer; i: integer;
    begin for i := 1 to ${size} do
      a[i] := i;
    end.`;
  const session = stoppedAtMark(source);
  for (const cell of [size - 1, 4097, 5]) {
    expect(writerOf(source, session, valueOf(session, `a[${cell}]`))).toBe('a[i] := i;');
    expect(valueOf(session, 'i').number).toBe(cell);
  }
});

it.each([
  ['a variable', 'n', 'n := 42;'],
  ['an element that has moved since', 'd[1]', 'd[1] := 7;'],
  ['a field of a record that was made long ago', 'p^.y', 'New(p);'],
])('finds the write of %s behind a long compiled loop', (_, expression, writer) => {
  const source = `type R = record x, y: integer end; var n, i, sum: integer; d: array of integer; p, q: ^R;
    begin SetLength(d, 3);
      for i := 1 to 150000 do begin
        if i = 30000 then begin
          n := 42;
          d[1] := 7;
          New(p);
        end;
        if i = 40000 then SetLength(d, 500);
        if i mod 64 = 0 then New(q);
        sum := sum xor i; d[0] := i
      end
    end.`;
  const session = stoppedAtMark(source);
  expect(writerOf(source, session, valueOf(session, expression))).toBe(writer);
});

const DECLARATIONS = `type TPoint = record x, y: integer end; PPoint = ^TPoint;
  var a: array[1..3] of integer; d, e: array of integer; g: array of array of integer;
    i, n: integer; s: string; r: TPoint; p: PPoint;
  function Twice(k: integer): integer;
  begin
    Twice := k * 2;
  end;
  procedure Put(var cell: integer);
  begin
    cell := 7;
  end;`;

it.each([
  ['a write of the value that it had', 'a[2]', 'a[2] := 0;', 'a[1] := 1; a[3] := 1;'],
  ['a write that was later undone', 'n', 'n := 5; n := 0;', 'i := 1;'],
  ['the whole array', 'a', 'a[3] := 1;', 'n := 1;'],
  ['a dynamic array', 'd[1]', 'SetLength(d, 3);\nd[1] := 4;', 'd[2] := 5;'],
  [
    'an array that grew since',
    'd[1]',
    'SetLength(d, 3);\nd[1] := 4;',
    'for i := 4 to 50 do SetLength(d, i);',
  ],
  [
    'one that grew long ago',
    'd[1]',
    'SetLength(d, 3);\nd[1] := 4;',
    'for i := 1 to 400000 do SetLength(d, 3 + i mod 2);',
  ],
  ['a cell that SetLength added', 'd[4]', 'SetLength(d, 3);\nSetLength(d, 5);', 'd[3] := 1;'],
  ['a copy', 'e[0]', 'SetLength(d, 1); d[0] := 2;\ne := Copy(d);', 'd[0] := 3;'],
  ['another name of the array', 'd[0]', 'SetLength(d, 1); e := d;\ne[0] := 2;', 'n := 1;'],
  ['a dynamic grid', 'g', 'SetLength(g, 2, 2);\ng[1, 0] := 2;', 'n := 1;'],
  ['FillChar', 'a[2]', 'a[2] := 5;\nFillChar(a, SizeOf(a), 0);', 'n := 1;'],
  ['Inc', 'a[2]', 'Inc(a[2]);', 'Inc(a[1]);'],
  ['readln', 'a[2]', 'readln(a[2]);', 'n := 1;'],
  ['a library routine', 'n', "Val('12', n, i);", 'i := 1;'],
  ["a function's result", 'a[2]', 'a[2] := Twice(Twice(1));', 'n := Twice(1);'],
  ['a field', 'r.x', 'r.x := 1;', 'r.y := 2;'],
  ['a field behind a pointer', 'p^.x', 'New(p);\np^ := r;', 'p^.y := 2;'],
])('goes to the statement for %s', (_, expression, before, after) => {
  const source = `${DECLARATIONS} begin\n${before}\n${after}\nend.`;
  const session = stoppedAtMark(source, 'type 8\npress Enter');
  expect(writerOf(source, session, valueOf(session, expression))).toBe(before.split('\n').at(-1));
});

it('follows a var parameter into its routine', () => {
  const source = `${DECLARATIONS} begin Put(a[2]); a[1] := 1 end.`;
  const session = stoppedAtMark(source);
  expect(writerOf(source, session, valueOf(session, 'a[2]'))).toBe('cell := 7;');
});

it.each([
  ['const', '', 'a', 'v[1]', 'a[2] := 5;'],
  ['var', 'v[0] := 1;', 'a', 'v[1]', 'a[2] := 5;'],
  ['', 'v[0] := 1;', 'a', 'v[1]', 'a[2] := 5;'],
  ['', '', '[n, 2]', 'v[1]', 'Show([n, 2], 1);'],
  ['', '', 'a', 'k', 'Show(a, 1);'],
  ['', '', 'a', 'unset', 'Show(a, 1);'],
])(
  'traces a "%s" open array, a parameter and a local: %s %s %s',
  (mode, body, argument, expression, writer) => {
    const source = `var a: array[1..3] of integer; n: integer;
    procedure Show(${mode} v: array of integer; k: integer); var unset: integer;
    begin ${body}
    end; {here}
    begin
      a[2] := 5;
      a[3] := 6;
      Show(${argument}, 1);
    end.`;
    const session = stoppedAtMark(source);
    expect(writerOf(source, session, valueOf(session, expression))).toBe(writer);
  },
);

it('finds who changed one character of a string', () => {
  const source = `${DECLARATIONS} begin\ns := 'abc';\ns[2] := 'x';\ns := s + 'd';\nend.`;
  const session = stoppedAtMark(source);
  expect(writerOf(source, session, valueOf(session, 's').child(1))).toBe("s[2] := 'x';");
});

it('stays where it is when nothing has written the value', () => {
  const source = `${DECLARATIONS} begin a[1] := 1; a[3] := 1 end.`;
  const session = stoppedAtMark(source);
  const { position } = session;
  expect(writerOf(source, session, valueOf(session, 'a[2]'))).toBe(false);
  expect(session.position).toBe(position);
});

it('agrees with a list of writes, however the array is resized between them', () => {
  const action = fc.oneof(
    fc.record({ cell: fc.nat(3) }),
    fc.record({ length: fc.integer({ min: 4, max: 9 }) }),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12 }), fc.nat(3), (actions, cell) => {
      const lines = actions.map((own) =>
        own.length ? `SetLength(d, ${own.length});` : `d[${own.cell}] := 0;`,
      );
      const session = stoppedAtMark(
        `var d: array of byte; begin SetLength(d, 4);\n${lines.join('\n')}\nend.`,
      );
      finish(session.toLastWrite(valueOf(session, `d[${cell}]`).handle));
      expect(session.vm.place.line).toBe(actions.findLastIndex((own) => own.cell === cell) + 2);
    }),
    { numRuns: 40 },
  );
});
