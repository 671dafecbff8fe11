{ Each row of a table is split, sorted and grouped, so all is tiny collections. }
begin
  var rows := ArrGen(200000, i -> ArrGen(7, j -> i * j * j mod 97).JoinToString(' '));
  var count := 0;
  foreach var row in rows do
  begin
    var cells := row.ToIntegers;
    if (cells.Distinct.Count = 7) and (cells.Order.Take(3).Sum < cells.Max) then
      count += 1;
    count += cells.GroupBy(cell -> cell).Count(same -> same.Count > 1);
  end;
  Println(count);
end.
