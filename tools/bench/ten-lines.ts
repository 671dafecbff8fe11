// Small console programs that print the same, for the `start` benchmark and the test of the download's size.
/** Each of them has this once, in the first string that it prints. */
export const LABEL = 'Sum:';
export const FIRST_OUTPUT = `${LABEL} 385`;

const CLASSIC = `program Squares;
var
  i, sum: integer;
begin
  sum := 0;
  for i := 1 to 10 do
    sum := sum + i * i;
  WriteLn('Sum: ', sum);
  WriteLn('Mean: ', sum / 10:0:1)
end.`;

const PASCAL_ABC_NET = `##
function Square(n: integer) := n * n;
var squares := (1..10).Select(Square).ToList;
var endings := new List<string>;
var byDigit := squares.GroupBy(n -> n mod 10);
foreach var group in byDigit.OrderBy(g -> g.Key) do
  endings.Add($'{group.Key}:{group.Count}');
var (least, most) := (squares.Min, squares[^1]);
Println('Sum:', squares.Sum);
Println(least, most, endings)`;

export const TEN_LINES = { classic: CLASSIC, 'PascalABC.NET': PASCAL_ABC_NET };

/** A shipped file that uses no unit, which the programs are pasted over. */
export const SCRATCH_FILE = 'Pascal/Samples/Guess.pas';
