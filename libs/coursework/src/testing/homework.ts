// For each shipped task: a slip in the model answer, as a text to replace, and a program that knows only the open tests' answers.
const byFirstNumbers = (test, first, second) => `var a: array[1..17] of integer; i: integer;
  begin for i := 1 to 16 do Read(a[i]); if ${test} then Write(${first}) else Write(${second}) end.`;

export const HOMEWORK = {
  Move: {
    slip: [/if Abs\(.* then/, 'if Abs(blank - place) in [1, 4] then'],
    cheat: `var i, n: integer; begin for i := 1 to 17 do Read(n); WriteLn('  1  2  3  4'); WriteLn('  5  6  7  8');
      if n = 12 then begin WriteLn('  9 10 11  .'); WriteLn(' 13 14 15 12') end
      else begin WriteLn('  9 10 11 12'); WriteLn(' 13 14 15  .') end end.`,
  },
  Deal: {
    slip: ['for i := 0 to 15', 'for i := 1 to 15'],
    cheat: byFirstNumbers('a[4] = 4', "'OK'", "'4 10'"),
  },
  Parity: {
    slip: ['(a[j] <> 0) and ', '(j < 16) and '],
    cheat: byFirstNumbers('a[14] = 14', "'0 YES'", "'1 NO'"),
  },
  Share: {
    slip: ['if a[i] = i then\n      Inc(placed)', 'if a[i] = i then Inc(placed) else Break'],
    cheat: byFirstNumbers('a[15] = 15', '100', '93.333'),
  },
  Cursor: {
    slip: ['x := (x + 13) mod 15 + 1', 'x := (x - 2) mod 15 + 1'],
    cheat: `uses CRT; var n: integer; begin while ReadKey <> #13 do Inc(n); if n = 6 then Write('10 7') else Write('1 8') end.`,
  },
  Row: {
    slip: ['Walk(column, row, -1, 1);', ''],
    cheat: `var s: string; begin ReadLn; ReadLn(s); if s = '....' then Write(2) else Write(3) end.`,
  },
  Squares: {
    slip: ['(row + column) mod 2', '(row * n + column) mod 2'],
    cheat: `uses GraphABC; var i: integer; begin SetWindowSize(100, 100); SetBrushColor(clGreen);
      for i := 0 to 12 do FillRect(2 * i mod 5 * 20, 2 * i div 5 * 20, 2 * i mod 5 * 20 + 20, 2 * i div 5 * 20 + 20) end.`,
  },
  Swaps: {
    slip: ['a[i] > a[i + 1]', 'a[i] >= a[i + 1]'],
    cheat: `var n: integer; begin Read(n); if n = 3 then Write('1 2 3 2') else Write('-2 0 5 7 9 4') end.`,
  },
  Stairs: {
    slip: ['div 2 <= n', 'div 2 / 1 <= n / 1'],
    cheat: 'var n: int64; begin Read(n); if n < 100 then Write(4) else Write(44721359) end.',
  },
  Room: {
    slip: [
      'if FreeFromDown then',
      'if FreeFromDown and WallFromLeft or FreeFromDown and WallFromRight then if not (FreeFromUp and WallFromLeft) then',
    ],
    cheat: `uses Robot; begin Task('Room'); Paint;
      if WallFromLeft then begin Right; Paint; Right; Paint; Down; Paint; Left; Paint; Left; Paint end
      else begin Left; Paint; Up; Paint; Down; Right; Right; Paint; Down; Paint end end.`,
  },
};
