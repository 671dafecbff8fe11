//// a loop reads past the end of a string that it shortens
var s: string; i: integer;
begin s := 'a b c d'; for i := 1 to Length(s) do if s[i] = ' ' then Delete(s, i, 1); WriteLn(s) end.
//// a short string is written before it gets its length
type Short = string[20];
var s: Short; r: record name: string[5] end; all: array[1..2] of Short; i: integer;
function Made(t: Short): Short; begin t[Length(t) + 1] := '!'; Inc(t[0]); Made := t end;
begin
  for i := 1 to 3 do s[i] := Chr(96 + i);
  Write(Length(s), s[2]); s[0] := #3; WriteLn(s, Made(s), s);
  s := 'x'; s[0] := #2; r.name[1] := 'я'; r.name[0] := #1; all[2] := s; all[2][1] := '-'; WriteLn(s, r.name, all[2])
end.
//// a short string's capacity is checked
{$R+} var s: string[4]; i: integer;
begin i := 4; s[i] := 'a'; Write('fits'); Inc(i); s[i] := 'b'; Write('no') end.
