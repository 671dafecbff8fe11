{ Combinatorics by trying all: words of eight letters, and orders of nine numbers. }
begin
  var words := 0;
  foreach var word in 'ABCDEF'.Cartesian(8) do
    if (word.Count(letter -> letter = 'A') = 2) and not ('BB' in word) then
      words += 1;
  Println(words, Arr(1..9).Permutations.Count(order -> order.Pairwise.All(\(a, b) -> Abs(a - b) > 1)));
end.
