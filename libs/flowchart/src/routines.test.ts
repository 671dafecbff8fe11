import { expect, it } from 'vitest';
import { routineNamed, routinesOf } from './routines.ts';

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
