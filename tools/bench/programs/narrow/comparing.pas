{ Each of a thousand names is compared with the others, again and again. }
uses SysUtils;

var
  names: array[0..999] of string;
  round, i, before: integer;
begin
  for i := 0 to High(names) do
    names[i] := 'Petrov' + IntToStr(i * 4391);
  for round := 1 to 20000 do
    for i := 0 to High(names) do
      if names[i] < names[round mod Length(names)] then
        Inc(before);
  WriteLn(before);
end.
