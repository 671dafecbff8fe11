/** What a student does to an exercise's file: old text and its replacement, in turn. */
export type Edit = readonly string[];

export interface Attempts {
  /** Cheats and usual mistakes, by name. */
  readonly failing: Readonly<Record<string, Edit>>;
  /** An honest solution that is not the model answer. */
  readonly honest: Edit;
}

const DEAL = '  Razdacha;\n  Moves := 0;';
const afterDeal = (code: string): Edit => [DEAL, `Razdacha; ${code}; Moves := 0;`];
const SLIDE_LEFT = 'if Col < 4 then\n    Sdvig(Row, Col + 1);';
const WIN = 'Sravnenie_S_Etalonom and Idet_Igra';
const ROW_FOUND = '  Itog := a[row, col];';
const notBeside = (k: string): string =>
  `if (col + ${k} * dx in [1..N]) and (row + ${k} * dy in [1..N]) and (a[row + ${k} * dy, col + ${k} * dx] = a[row, col]) then exit;`;
const TITLE_DRAWN = 'Zagolovok(100, 10, 0);';
const GRID_DRAWN = 'Top + k * Cell);\n  end;';
const squares = (test: string, paint: string): string =>
  `for var r := 1 to N do for var c := 1 to N do if ${test} then ${paint};`;
const YELLOW_BRUSH = 'SetBrushStyle(bsSolid); SetBrushColor(clYellow);';
const FILL_CELL = 'FillRect(Left + (c - 1) * Cell, Top + (r - 1) * Cell, Left + c * Cell, Top + r * Cell)';
const withLast = (test: string): Edit => [
  ...['Search(left: ', 'Search(left, last: ', 'if CanMove(d) then', `if CanMove(d) and (${test}) then`],
  ...['Search(left - 1)', 'Search(left - 1, d)', 'Search(Limit)', 'Search(Limit, 0)'],
];
const SORT_HERE = '{ Сортируйте здесь. Sort here. }';
const SWAP = 'begin spare := a[j]; a[j] := a[j + 1]; a[j + 1] := spare end;';
const SWAPPED = ['a[j + 1] := spare;', 'a[j + 1] := spare; swapped := true;'];
const ONE_BY_ONE = 'x := 1;\n  while Ask(x) <> 0 do\n    x := x + 1;';
const PAINT_HERE = '{ Закрасьте комнату. Paint the room. }';
const PAINT = "if a[r][c] <> '.' then exit; a[r][c] := '*';";
const THREES = 'heap mod 3 <> 0';

/** For each lesson's number, its exercises in order. */
export const ATTEMPTS: Readonly<Record<number, readonly Attempts[]>> = {
  1: [
    {
      failing: {
        'the example, printed': ['row := 1', 'row := 3', 'col := tile', 'col := 2'],
        'column zero': ['row := 1', 'row := tile div 4 + 1', 'col := tile', 'col := tile mod 4'],
      },
      honest: ['col := tile;', 'col := tile; while col > 4 do begin Dec(col, 4); Inc(row) end;'],
    },
    {
      failing: {
        'only the far tile moves': [SLIDE_LEFT, 'if Col < 4 then Sdvig(Row, 4);'],
        'the board is put in order': [SLIDE_LEFT, 'Privedenie;'],
      },
      honest: [SLIDE_LEFT, 'for var c := Col + 1 to 4 do begin Sdvig(Row, c); Col := c end;'],
    },
  ],
  2: [
    {
      failing: {
        'a tile is overwritten': afterDeal('Pyatnashki[4, 4] := Blank'),
        'nothing is shuffled': afterDeal('Privedenie'),
      },
      honest: afterDeal('Find_16; Sdvig(4, 4)'),
    },
    {
      failing: {
        'no tile stays put': ['Random(N)', 'Random(k - 1)'],
        'nothing is shuffled': ['1 + Random(N)', 'k'],
      },
      honest: ['N downto 1', '1 to N', '1 + Random(N)', 'k + Random(N - k + 1)'],
    },
  ],
  3: [
    {
      failing: {
        'the example, printed': ['WriteLn(count)', 'WriteLn(4)'],
        'equal numbers count': ['if a[k] > a[k + 1]', 'for j := k + 1 to n do if a[k] >= a[j]'],
        'each pair from both sides': ['if a[k] > a[k + 1]', 'for j := 1 to n do if a[k] > a[j]'],
      },
      honest: ['1 to n - 1', '2 to n', 'if a[k] > a[k + 1]', 'for j := 1 to k do if a[j] > a[k]'],
    },
    {
      failing: {
        'the verdict is set': ['Reshaetsya := not Odd(Inversii + Row)', 'Reshaetsya := True'],
        'the count is set': ['Inversii := Inversii + 1', 'Inversii := 0'],
        'nothing is shuffled': afterDeal('Privedenie'),
        'one more try only': afterDeal('Podschet; if not Reshaetsya then Razdacha'),
        'the row is forgotten': [DEAL, 'repeat Razdacha; Podschet until not Odd(Inversii);'],
      },
      honest: afterDeal(`Podschet;
        var r := Row mod 4 + 1; var spare := Pyatnashki[r, 1];
        if not Reshaetsya then begin Pyatnashki[r, 1] := Pyatnashki[r, 2]; Pyatnashki[r, 2] := spare end`),
    },
  ],
  4: [
    {
      failing: {
        'always no': ['Result := true', 'Result := false'],
        'the first cell decides': ['Result := true', 'exit(true)'],
      },
      honest: ['Result := false', 'exit(false)'],
    },
    {
      failing: {
        'no guard': [WIN, 'Sravnenie_S_Etalonom'],
        'no brackets': [WIN, `${WIN} or (Moves >= 10)`],
        'more than ten': [WIN, 'Sravnenie_S_Etalonom and (Idet_Igra or (Moves > 10))'],
        'a short game is not won': [WIN, 'Sravnenie_S_Etalonom and (Moves >= 10)'],
      },
      honest: [
        WIN,
        '((Moves > 9) or Idet_Igra) and Sravnenie_S_Etalonom',
        'Похдравляю! Вы выйграли!',
        'Well done',
      ],
    },
  ],
  5: [
    {
      failing: {
        'one edge': ['if x > N then x := 1', 'if x > N then x := N'],
        'the cursor never moves': ['x := x + lr', 'x := N'],
      },
      honest: [
        'x := x + lr',
        'if x + lr in [1..N] then Inc(x, lr)',
        'y := y + ud',
        'y := Max(1, Min(N, y + ud))',
      ],
    },
    {
      failing: {
        'one move out': ['Odd(i)', 'i mod 4 in [1, 2]'],
        'the picture alone': ['Odd(i)', 'i in [1, 4, 5, 8, 9]'],
      },
      honest: ['Odd(i)', 'not Odd(i div 2)'],
    },
  ],
  6: [
    {
      failing: {
        'the last run is lost': [
          'best := best + 1',
          'Inc(run) else begin best := Max(best, run); run := 0 end',
        ],
        'the example, printed': ['WriteLn(best)', 'WriteLn(3)'],
      },
      honest: ['best := best + 1', "if Pos(StringOfChar('X', best + 1), s) > 0 then Inc(best)"],
    },
    {
      failing: {
        'one end only': [ROW_FOUND, notBeside('4') + ROW_FOUND],
        'nobody wins': [ROW_FOUND, ''],
        'past the edge': [
          ROW_FOUND,
          `${notBeside('4')} if a[row - dy, col - dx] = a[row, col] then exit; ${ROW_FOUND}`,
        ],
      },
      honest: [
        ROW_FOUND,
        `if Luch(dx, dy) + Luch(-dx, -dy) <> 3 then exit; ${ROW_FOUND}`,
        'procedure Ryad(',
        'function Luch(dx, dy: integer): integer; forward; procedure Ryad(',
      ],
    },
  ],
  7: [
    {
      failing: {
        'no test of the edges': ['x div Cell', '(x - Left) div Cell + 1'],
        'counted from zero': ['x div Cell', '(x - Left) div Cell'],
      },
      honest: [
        'x div Cell;',
        '0; for var k := 0 to N - 1 do if x - Left - k * Cell in [0..25] then col := k + 1;',
      ],
    },
    {
      failing: {
        'the other colour first': [
          TITLE_DRAWN,
          TITLE_DRAWN + YELLOW_BRUSH + squares('Odd(r + c)', FILL_CELL),
        ],
        'over the lines': [GRID_DRAWN, GRID_DRAWN + YELLOW_BRUSH + squares('not Odd(r + c)', FILL_CELL)],
      },
      honest: [
        GRID_DRAWN,
        GRID_DRAWN + squares('Odd(r) = Odd(c)', 'FloodFill(CenterX(c), CenterY(r), clYellow)'),
      ],
    },
  ],
  8: [
    {
      failing: {
        'one Abs for both': [
          'tile - ((row - 1) * 4 + col)',
          '(tile - 1) div 4 + (tile - 1) mod 4 + 2 - row - col',
        ],
        'the example, printed': ['WriteLn(Steps(tile, row, col))', 'WriteLn(2)'],
      },
      honest: [
        'Abs(tile - ((row - 1) * 4 + col))',
        'Abs((tile + 3) div 4 - row) + Abs((tile + 3) mod 4 + 1 - col)',
      ],
    },
    {
      failing: {
        'the counter is stopped': ['Visited := Visited + 1;', ''],
        'no direction twice': withLast('d <> last'),
      },
      honest: withLast('(d = last) or ((d + 1) div 2 <> (last + 1) div 2)'),
    },
  ],
  9: [
    {
      failing: {
        'the trial cross stays': ['count := count + 1', "begin s[k] := 'X'; if HasFour then Inc(count) end"],
        'ends of threes only': [
          'WriteLn(count)',
          "WriteLn(Ord(Pos('.XXX', s) > 0) + Ord(Pos('XXX.', s) > 0))",
        ],
      },
      honest: [
        'count := count + 1',
        "Inc(count, Ord(Pos('XXXX', Copy(s, 1, k - 1) + 'X' + Copy(s, k + 1, 3)) > 0))",
      ],
    },
    {
      failing: {
        'asked before the move': ["a[r, c] := 'X';", "if Threats('O') > 0 then exit; a[r, c] := 'X';"],
        'no fork counts': ['>= 2', '>= 9'],
      },
      honest: ["if Threats('X') >= 2 then", "if Threats('O') < 1 then if Threats('X') > 1 then"],
    },
  ],
  10: [
    {
      failing: {
        'one pass': [SORT_HERE, `for j := 1 to n - 1 do if a[j] < a[j + 1] then ${SWAP}`],
        'a stray zero': [SORT_HERE, `for k := 1 to n do for j := 1 to n do if a[j] < a[j + 1] then ${SWAP}`],
        'rising order': [
          SORT_HERE,
          `for k := 1 to n do for j := 1 to n - 1 do if a[j] > a[j + 1] then ${SWAP}`,
        ],
      },
      honest: [SORT_HERE, `for k := 2 to n do for j := k - 1 downto 1 do if a[j] < a[j + 1] then ${SWAP}`],
    },
    {
      failing: {
        'the flag is never lowered': [...SWAPPED, 'count = n', '(count = n) or not swapped'],
        'two passes always': ['count = n', 'count = 2'],
      },
      honest: ['repeat', 'repeat k := 0;', 'spare := a[j];', 'Inc(k); spare := a[j];', 'count = n', 'k = 0'],
    },
  ],
  11: [
    {
      failing: {
        'the last one': ['Result := 1', 'Result := 0'],
        'one if absent': ['Result := k', 'exit(k)'],
      },
      honest: ['Result := 1;\n  for k := 1 to n', 'Result := 0; for k := n downto 1'],
    },
    {
      failing: {
        'a peek': [ONE_BY_ONE, 'x := Secret;'],
        'tens, then ones': [
          ONE_BY_ONE,
          'x := 1; while Ask(x + 9) > 0 do Inc(x, 10); while Ask(x) > 0 do Inc(x);',
        ],
      },
      honest: [
        ONE_BY_ONE,
        'x := 0; for var bit := 9 downto 0 do if Ask(x + 1 shl bit) >= 0 then Inc(x, 1 shl bit);',
      ],
    },
  ],
  12: [
    {
      failing: {
        'two directions': [PAINT_HERE, `${PAINT} Fill(r, c + 1); Fill(r + 1, c);`],
        'never up': [PAINT_HERE, `${PAINT} Fill(r, c + 1); Fill(r + 1, c); Fill(r, c - 1);`],
        'through corners': [
          PAINT_HERE,
          `${PAINT} for var k := 0 to 8 do Fill(r + k div 3 - 1, c + k mod 3 - 1);`,
        ],
      },
      honest: [
        PAINT_HERE,
        "if a[r][c] = '.' then begin a[r][c] := '#'; Fill(r - 1, c); Fill(r + 1, c); Fill(r, c - 1); Fill(r, c + 1) end;",
      ],
    },
    {
      failing: {
        'the example, printed': [THREES, 'not (heap in [2, 7])'],
        'no not': [THREES, '(heap >= 1) and Wins(heap - 1) or (heap >= 3) and Wins(heap - 3)'],
      },
      honest: [
        THREES,
        '(heap >= 1) and not Wins(heap - 1) or (heap >= 3) and not Wins(heap - 3) or (heap >= 4) and not Wins(heap - 4)',
      ],
    },
  ],
};
