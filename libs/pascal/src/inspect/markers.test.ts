import { expect, it } from 'vitest';
import { pausedVm } from '../testing/pause.ts';
import { markersAt } from './markers.ts';
import { watch } from './watch.ts';

function markersOn(vm, array, depth = 0) {
  const { identity } = watch(vm, array, 'en', depth).value;
  return markersAt(vm, depth)
    .filter((marker) => marker.array === identity)
    .map(({ name, dimension, place }) => `${name} ${dimension}:${place}`)
    .sort();
}

it('marks the index of a bubble sort, and not its other counters', () => {
  const vm = pausedVm(`var a: array[1..5] of integer; i, j, n, t: integer;
    begin n := 5; for i := 1 to n - 1 do for j := 2 to n - i do
      if a[j] > a[j + 1] then t := a[j]; {here}
    end.`);
  expect(markersOn(vm, 'a')).toEqual(['j 0:1']);
});

it("marks a binary search's bounds, on the caller's array", () => {
  const vm = pausedVm(`var a: array[1..9] of integer;
    procedure Find(const v: array of integer; x: integer); var low, high, middle: integer;
    begin low := 0; high := 8; middle := (low + high) div 2;
      if v[middle] < x then low := middle + 1 else high := middle - 1; {here}
    end;
    begin Find(a, 3) end.`);
  expect(markersOn(vm, 'a')).toEqual(['high 0:8', 'low 0:0', 'middle 0:4']);
  expect(markersOn(vm, 'a', 1)).toEqual([]);
});

it("marks a grid's rows and columns, a string's characters and a stack's top", () => {
  const vm = pausedVm(`var g: array[1..3, 0..3] of byte; r, c, k: integer; s: string;
      stack: record items: array[1..4] of char; top: integer end;
    begin r := 2; c := 3; k := 1; s := 'ab'; stack.top := 4; g[r, c] := 1; s[k] := stack.items[stack.top];
    end. {here}`);
  expect(['g', 's', 'stack.items'].map((array) => markersOn(vm, array))).toEqual([
    ['c 1:3', 'r 0:1'],
    ['k 0:0'],
    ['top 0:3'],
  ]);
});

it("does not mark a list's own count", () => {
  const vm = pausedVm(`## var l := Lst(1, 2); var i := 0; i := l.Count - 2; Print(l[^1], l[l.Count - 1]);
    Print(l[i]) {here}`);
  expect(markersOn(vm, 'l')).toEqual(['i 0:0']);
});

it('takes the markers of the chosen call in a recursion, and survives a nil pointer', () => {
  const vm = pausedVm(`type T = record v: array[1..2] of byte end;
    var a: array[1..5] of integer; p: ^T;
    procedure Walk(k: integer); begin if k < 3 then Walk(k + 1) else if a[k] > 0 then p^.v[k] := 1;
    end; {here}
    begin Walk(1) end.`);
  expect([0, 1, 2].map((depth) => markersOn(vm, 'a', depth))).toEqual([['k 0:2'], ['k 0:1'], ['k 0:0']]);
});
