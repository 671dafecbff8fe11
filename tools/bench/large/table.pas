{ The longest common subsequence of two long rows: its table takes 160 MB. }
const
  Count = 6500;
var
  best: array[0..Count, 0..Count] of integer;
  a, b: array[1..Count] of integer;
  i, j, round, total: integer;
begin
  for round := 1 to 7 do
  begin
    for i := 1 to Count do
    begin
      a[i] := Random(4);
      b[i] := Random(4);
    end;
    for i := 1 to Count do
      for j := 1 to Count do
        if a[i] = b[j] then best[i, j] := best[i - 1, j - 1] + 1
        else if best[i - 1, j] > best[i, j - 1] then best[i, j] := best[i - 1, j]
        else best[i, j] := best[i, j - 1];
    total := total + best[Count, Count];
  end;
  WriteLn(total);
end.
