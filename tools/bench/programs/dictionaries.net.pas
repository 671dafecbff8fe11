{ Collections: a dictionary of counts, a set, a list, and a dictionary of words. }
begin
  var counts := new Dictionary<integer, integer>;
  var seen := new HashSet<integer>;
  var kept := new List<integer>;
  var seed := 1;
  loop 5000000 do
  begin
    seed := (seed * 1103 + 12345) mod 1000003;
    counts[seed mod 50000] := counts.Get(seed mod 50000) + 1;
    if seen.Add(seed mod 200000) then
      kept.Add(seed);
  end;
  var words := new Dictionary<string, integer>;
  for var i := 1 to 1000000 do
  begin
    var word := 'w' + (i mod 5000).ToString;
    words[word] := words.Get(word) + 1;
  end;
  Println(counts.Values.Max, kept.Count, kept.Sum(x -> x mod 10), words.Count);
end.
