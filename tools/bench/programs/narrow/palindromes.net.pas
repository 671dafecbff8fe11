{ The numbers whose digits read the same both ways. }
begin
  var count := 0;
  for var n := 1 to 5000000 do
  begin
    var digits := n.ToString;
    if digits = digits.Inverse then
      count += 1;
  end;
  Println(count);
end.
