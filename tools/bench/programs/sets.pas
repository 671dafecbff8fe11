{ Sets: numbers whose digits all differ, and the letters that made-up words share. }
var
  digits: set of 0..9;
  letters, common: set of char;
  c: char;
  n, rest, count, i, shared: integer;
  differ: boolean;
begin
  count := 0;
  for n := 1 to 8000000 do
  begin
    digits := [];
    differ := True;
    rest := n;
    while differ and (rest > 0) do
    begin
      differ := not (rest mod 10 in digits);
      digits := digits + [rest mod 10];
      rest := rest div 10;
    end;
    if differ then
      Inc(count);
  end;
  shared := 0;
  for n := 1 to 1000000 do
  begin
    letters := [];
    for i := 1 to 8 do
      Include(letters, Chr(Ord('a') + n * i mod 23));
    common := letters * ['a', 'e', 'i', 'o', 'u'] - ['a'..'c'];
    if common <> [] then
      for c := 'a' to 'z' do
        if c in common then
          Inc(shared);
  end;
  WriteLn(count, ' ', shared);
end.
