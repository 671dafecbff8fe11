{ Codes are arrays of characters, which are cleared, shifted and compared as strings. }
var
  code, wanted: array[1..6] of char;
  round, found: integer;
begin
  wanted := 'cccccc';
  FillChar(code, SizeOf(code), 'a');
  for round := 1 to 10000000 do
  begin
    Move(code[2], code[1], 5);
    code[6] := Chr(Ord('a') + round div 7 mod 5);
    if code = wanted then
      Inc(found);
  end;
  WriteLn(found);
end.
