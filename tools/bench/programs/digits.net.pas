{ A short chain for each of many numbers: those whose digits sum to 30. }
begin
  Println(Range(1, 3000000).Count(n -> n.ToString.Sum(c -> c.ToDigit) = 30));
end.
