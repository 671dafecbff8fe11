{ Sequences: chains of methods with lambdas, and sorting. }
begin
  Println((1..20000000).Where(x -> x.IsEven).Select(x -> int64(x) * 3).Sum);
  var numbers := ArrGen(300000, i -> i * 7919 mod 100003);
  Println(numbers.OrderByDescending(x -> x mod 1000).Take(1000).Sum);
  Println((1..3000).Sum(a -> Range(1, 3000).Count(b -> (a + b) mod 7 = 0)));
end.
