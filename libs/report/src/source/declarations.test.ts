import { expect, it } from 'vitest';
import { draftOf, rowsOf } from '../testing/projects.ts';

const tables = (files) => draftOf(files, { sections: ['tables'] });
const variables = (files) => rowsOf(tables(files), 'Variables');
const routines = (files) => rowsOf(tables(files), 'Routines');

it('gives a variable its type as written, and the comment beside or above it', () => {
  expect(
    variables(`var
      a, b: integer; { the sides }
      // the field
      m: packed array [1..3,
        1..3] of char;
      x: real; y: string[10]; (* a name *)
      w, // width
      h: byte; // height
      p: record x, y: word end = (x: 1; y: 2);
      begin end.`),
  ).toEqual([
    ['a, b', 'integer', 'the sides'],
    ['m', 'packed array [1..3, 1..3] of char', 'the field'],
    ['x', 'real', ''],
    ['y', 'string[10]', 'a name'],
    ['w', 'byte', 'width'],
    ['h', 'byte', 'height'],
    ['p', 'record x, y: word end', ''],
  ]);
});

it('takes no directive, ornament, old code or neighbour’s comment for a purpose', () => {
  expect(
    variables(`var
      a: byte; {$R+}
      { ******** }
      b: word;
      // old := 5;
      c: char; { a letter }
      d: real;
      { Private declarations }
      e: text;
      begin end.`).map((row) => row[2]),
  ).toEqual(['', '', 'a letter', '', '']);
});

it('finds a routine’s purpose above it, under its heading, or where it was announced', () => {
  const unit = `unit U; interface
    procedure Told; { in the interface }
    implementation
    // *********
    // Above, on
    // two lines

    function Above(a: byte; { not this }
      b: byte): byte;
      procedure Inner; begin end;
    begin end;
    procedure Under;
    { under the heading }
    var i: byte;
    begin end;
    procedure Told; begin end;
    end.`;
  expect(routines({ 'U.pas': unit })).toEqual([
    ['function Above(a: byte; b: byte): byte', 'Above, on two lines'],
    ['procedure Inner { inside Above }', ''],
    ['procedure Under', 'under the heading'],
    ['procedure Told', 'in the interface'],
  ]);
});

it('spaces a heading evenly', () => {
  const source = "function F( a,b :byte;m:array [,] of real; s:string := 'x,y' ) : byte := 1; begin end.";
  expect(routines(source)).toEqual([
    ["function F(a, b: byte; m: array [,] of real; s: string := 'x,y'): byte", ''],
  ]);
});

it('groups variables by their scopes, and lists constants and types', () => {
  const draft = tables(`const N = 2 * 5; { size }
    Primes: array [1..2] of byte = (2, 3);
    type TRow = array [1..N] of byte; // one row
    { a point }
    TPoint = class(TObject) x: real; end;
    var g: TRow;
    procedure P; var i: byte; begin end;
    begin end.`);
  expect(rowsOf(draft, 'Constants')).toEqual([
    ['N', '2 * 5', 'size'],
    ['Primes', '(2, 3)', ''],
  ]);
  expect(rowsOf(draft, 'Types')).toEqual([
    ['TRow', 'array [1..N] of byte', 'one row'],
    ['TPoint', 'class(TObject)', 'a point'],
  ]);
  expect(rowsOf(draft, 'Fields')).toEqual([['Type TPoint'], ['x', 'real', '']]);
  expect(rowsOf(draft, 'Variables')).toEqual([
    ['Program Main.pas'],
    ['g', 'TRow', ''],
    ['Routine P'],
    ['i', 'byte', ''],
  ]);
});

it('has the types that PascalABC.NET infers, and a name that two loops declare only once', () => {
  expect(
    variables(`##
      var names := new List<string>; // who came
      for var i := 1 to 2 do Print(i);
      var (x, ok) := (0.5, True); // a pair
      for var i := 1 to 3 do Print(i);
      foreach var c in 'ab' do Print(c);`),
  ).toEqual([
    ['names', 'List<string>', 'who came'],
    ['i', 'integer', ''],
    ['x', 'real', 'a pair'],
    ['ok', 'boolean', 'a pair'],
    ['c', 'char', ''],
  ]);
});

it('names a method by its class, and lists no routine that stands for a property', () => {
  expect(
    routines(`type Box = class
      side: real;
      constructor (s: real); begin side := s end;
      /// Its area
      function Area := side * side;
      property Half: real read side / 2;
    end;
    begin end.`),
  ).toEqual([
    ['constructor Box.Create(s: real)', ''],
    ['function Box.Area', 'Its area'],
  ]);
});

it('gives each routine the number of its flowchart', () => {
  const draft = draftOf('procedure A; begin end; procedure B; begin end; begin end.');
  expect(rowsOf(draft, 'Routines').map((row) => row[2])).toEqual(['2', '3']);
  expect(draft.blocks.findLast(({ kind }) => kind === 'figure').caption).toMatch(/^Figure 3 .* B$/);
});

it.each([
  ['{*********}\n{*  Adds  *}\n{*********}', 'Adds'],
  ['(*********\n *Adds a*b*\n *********)', 'Adds a*b'],
  ['// | Uses A* |', 'Uses A*'],
  ['{ A library }\n{ Written by: Ivanov }', 'A library. Written by: Ivanov'],
  ['{ A library\n  Written by\n  Ivanov }', 'A library. Written by Ivanov'],
])('reads %j as plain sentences', (comment, purpose) => {
  expect(routines(`${comment}\nprocedure P; begin end; begin end.`)[0][1]).toBe(purpose);
});

it('spells a record out, and says whose locals are even where there are no others', () => {
  const draft = tables(`type TBook = record // a book
      year: word; { printed }
    end;
    procedure P; var i: byte; begin end; begin end.`);
  expect(rowsOf(draft, 'Types')).toEqual([['TBook', 'record year: word; end', 'a book']]);
  expect(rowsOf(draft, 'Fields')).toEqual([['Type TBook'], ['year', 'word', 'printed']]);
  expect(rowsOf(draft, 'Variables')).toEqual([['Routine P'], ['i', 'byte', '']]);
});
