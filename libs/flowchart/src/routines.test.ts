import { expect, it } from 'vitest';
import { routineAt, routineNamed, routinesOf } from './routines.ts';

it('finds a routine or a method by its name in any case, at the heading of its body', () => {
  const routines = routinesOf(
    `program Sort; type TList = class procedure Add; end;
procedure Sort; forward;
procedure TList.Add; begin end;
procedure Sort; begin end;
begin end.`,
    'a.pas',
  );
  const names = ['SORT', 'add', 'tlist.add', 'dd'];
  expect(names.map((name) => routineNamed(routines, name)?.heading.line)).toEqual([4, 3, 3, undefined]);
});

const MODERN = `##
type Pile<T> = record
  function Map<R>(f: T -> R) := f(default(T));
  property Size: integer read 1 + 1;
end;
function Last<T>(a: array of T) := a[^1];
Arr(1).Select(x -> x + 1).ForEach(x -> begin Print(x) end);`;

it('names generics with their types, methods with their own type, and lambdas that have statements', () => {
  const routines = routinesOf(MODERN, 'a.pas');
  expect(routines.map(({ name }) => name)).toEqual([
    'main',
    'Pile<T>.Map<R>',
    'Pile<T>.Size read',
    'Last<T>',
    'x -> …',
  ]);
  expect(['last', 'pile.map'].map((name) => routineNamed(routines, name).heading.line)).toEqual([6, 3]);
});

it.each([
  ['a[^1]', 'Last<T>'],
  ['1 + 1', 'Pile<T>.Size read'],
  ['x + 1', 'main'],
  ['Print', 'x -> …'],
])('finds that %s lies in %s', (text, name) => {
  expect(routineAt(routinesOf(MODERN, 'a.pas'), { file: 'a.pas', start: MODERN.indexOf(text) }).name).toBe(
    name,
  );
});
