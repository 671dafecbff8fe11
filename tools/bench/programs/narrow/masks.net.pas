{ The multiples of 2023 whose digits fit a mask. }
begin
  Println(Range(1, 1000000).Count(i -> (int64(i) * 2023).ToString.IsMatch('^1\d2139\d*4$')));
end.
