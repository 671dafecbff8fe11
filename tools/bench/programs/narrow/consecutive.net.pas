{ A set of millions of numbers that follow each other, which .NET keeps side by side and we scatter. }
begin
  var evens := new HashSet<integer>;
  for var i := 1 to 3000000 do
    evens.Add(2 * i);
  var count := 0;
  for var i := 1 to 6000000 do
    if i in evens then
      count += 1;
  Println(count);
end.
