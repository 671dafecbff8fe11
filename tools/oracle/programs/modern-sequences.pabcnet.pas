//// making sequences
##
Println(Range(1, 10, 4), Range(3, 1, -1), Range('a', 'e', 2), Range(0, 1, 0.25), PartitionPoints(0, 1, 2), Seq(1, 2), SeqFill(2, 'x'));
Println(SeqGen(3, i -> i * i), SeqGen(3, i -> i, 5), SeqGen(4, 1, x -> x * 2), SeqGen(6, 1, 1, (a, b) -> a + b));
Println(SeqWhile(1, x -> x * 3, x -> x < 50), SeqWhile(1, 1, (a, b) -> a + b, x -> x < 9), Iterate(2, x -> x * x).Take(3));
Println(3.Times, 3.Range, 2.To(4), 4.Downto(2), 5.Step(5).Take(2), 0.5.Step(1).Take(2), Range(MaxInt - 1, MaxInt));
Println(SeqRandom(9, 3, 3).Sum, SeqRandomInteger(4).Count, SeqRandomReal(5, 1, 2).All(x -> x in 1.0..2.0));
var e := Seq(1, 2).AsEnumerable.GetEnumerator;
while e.MoveNext do Print(e.Current);
//// filtering and mapping
##
var s := Seq(3, 1, 4, 1, 5, 9, 2, 6);
Println(s.Where((x, i) -> x > i), s.Select((x, i) -> x * i), s.Take(3), s.Take(0), s.Skip(6), s.TakeLast(2), s.SkipLast(6), s.Reverse);
Println(s.TakeWhile(x -> x < 5), s.SkipWhile(x -> x < 5), s.Slice(1, 3), s.Slice(0, 2, 2), s.Distinct, s.Cycle.Take(10), s.Take(0).DefaultIfEmpty);
Println(s.Union(|7, 1|), s.Intersect(|9, 1, 7|), s.Except(|1, 2|), s.Take(2) + s.Take(1), s.Take(1) + 0, 0 + s.Take(1));
Println(|1, 2|.SelectMany(n -> n.Times), |1, 2|.SelectMany((n, i) -> |n, i|), |1, 2|.SelectMany(n -> 'ab', (n, c) -> c * n));
Println(Seq(Lst(1), Lst(2)).SelectMany(l -> l), Seq(Seq(1), Seq(2, 3)).Flatten, s.Zip('ab'), s.Zip('ab', |True|), s.ZipTuple('ab'), s.ZipTuple('ab', 'cd'), s.Zip('ab').UnZipTuple[1]);
Println(|1, 2|.Interleave(|3, 4|), |1|.Interleave(|2|, |3|), 'ab'.Numerate, |2, 3|.Tabulate(x -> x * x), s.Take(3).Pairwise, s.Nwise(7));
Println(s.Incremental, s.Incremental((a, b) -> a * b), s.PartialSum, s.Scan(100, (t, x) -> t - x), s.Batch(3), s.Batch(3, b -> b.Sum), |1, 1, 2|.AdjacentGroup);
Println(s.SplitAt(2)[1], s.Partition(x -> x.IsEven)[0], s.Partition((x, i) -> i < 3)[1]);
//// one result from a sequence
##
var s := Seq(3, 1, 4, 1, 5);
Println(s.Count, s.LongCount, s.Count(x -> x > 1), s.CountOf(1), s.Sum, s.Sum(x -> x / 2), s.Product, s.Product(x -> x + 1), s.Product(x -> x / 2), s.Average, s.Average(x -> x * x));
Println(s.Min, s.Max, s.Min(x -> -x), s.Max(x -> x mod 3), s.MinBy(x -> x mod 2), s.MaxBy(x -> x mod 2), s.LastMinBy(x -> x mod 2), s.LastMaxBy(x -> x mod 2));
Println(s.Aggregate((a, b) -> a * 10 + b), s.Aggregate('', (t, x) -> x + t), s.Aggregate(0, (t, x) -> t + x, t -> t / 2));
Println(s.Any, s.Any(x -> x > 5), s.All(x -> x > 0), s.Contains(4), 7 in s, s.SequenceEqual(s), s.SequenceEqual(s.Take(4)));
Println(s.First, s.Last, s.First(x -> x > 3), s.Last(x -> x < 4), s.FirstOrDefault(x -> x > 9), s.LastOrDefault(x -> x > 9), s.ElementAt(2), s.ElementAtOrDefault(9));
Println(s.Single(x -> x = 4), s.SingleOrDefault(x -> x = 7), s.JoinToString, s.JoinToString('-'), s.JoinIntoString, s.JoinIntoString('+'));
Println(s.ToList, s.ToHashSet, s.ToSortedSet, s.ToLinkedList, s.Distinct.ToDictionary(x -> -x), |1, 2|.Count);
s.Print; s.Print('/'); s.Println; s.Println(', '); 'abc'.Reverse.Println; s.Take(2).PrintLines;
s.ForEach((x, i) -> Print(x * i));
Println((1..101).ToArray, (1..100).ToArray[^1]);
//// what cannot be answered raises
procedure Attempt(p: procedure);
begin
  try p except on e: Exception do Println(e.GetType.Name) end;
end;
begin
  var none := new List<integer>;
  Attempt(procedure -> Print(none.Max));
  Attempt(procedure -> Print(none.Average));
  Attempt(procedure -> Print(none[0]));
  Attempt(procedure -> Print(none.ElementAt(1)));
  Attempt(procedure -> Print(|1, 2|.Single));
  Attempt(procedure -> Print(|MaxInt, 1|.Sum));
  Attempt(procedure -> Print(Dict((1, 2))[5]));
  Attempt(procedure -> Dict((1, 2)).Add(1, 3));
  Attempt(procedure -> Print((new Stack<char>).Pop));
  Attempt(procedure -> Print((new Queue<char>).Dequeue));
  Attempt(procedure -> Print(Range(1, 2, 0).Count));
  var grown := Lst(1);
  Attempt(procedure -> begin foreach var x in grown do grown.Add(x) end);
end.
//// ordering and grouping
##
var words := |'bb', 'Bb', 'ёж', 'aa', 'Aa', 'жук', 'еда', 'c'|;
Println(words.Order, words.OrderDescending, words.Sorted, words.SortedDescending, words.Max);
Println(words.OrderBy(w -> w.Length).ThenByDescending(w -> w), words.OrderByDescending(w -> w.Length).ThenBy(w -> w));
var byLength := words.GroupBy(w -> w.Length);
Println(byLength, byLength.Select(g -> g.Key), byLength.EachCount, byLength.Each(g -> g.Last), 'abca'.EachCount, |1, 2|.Each(n -> n * n));
Println(words.GroupBy(w -> w.Length, w -> w[1]), words.GroupBy(w -> w.Length, (n, g) -> n * g.Count), words.GroupBy(w -> w.Length, w -> w[1], (n, g) -> g.First));
Println(|1, 3, 9|.Join(words, n -> n, w -> w.Length, (n, w) -> w * n), |1, 3, 9|.GroupJoin(words, n -> n, w -> w.Length, (n, g) -> g.Count));
//// sorting in place
##
var a := |3, -1, 2, -5|;
var l := a.ToList;
Sort(a); Sort(l); Println(a, l, a.BinarySearch(2), a.BinarySearch(0), l.BinarySearch(3));
SortDescending(a); SortDescending(l); Println(a, l);
Sort(a, x -> Abs(x)); Sort(l, x -> Abs(x)); Println(a, l);
SortDescending(a, x -> Abs(x)); SortDescending(l, x -> Abs(x)); Println(a, l);
Sort(a, (x, y) -> y - x); Sort(l, (x, y) -> y - x); Println(a, l);
Sort(a, (x, y) -> x < y); Sort(l, (x, y) -> x < y); Println(a, l);
Reverse(a); Reverse(l); Reverse(a, 1, 2); Reverse(l, 0, 2); Println(a, l);
Shuffle(a); Shuffle(l); l.Sort; Println(a.Shuffle.Order, l.ToArray, l.Shuffle.Count, a.RandomElement in a, l.RandomElement in l);
var pairs := |(2, 'b'), (1, 'z'), (2, 'a')|; Sort(pairs); Println(pairs);
//// permutations and their kin
##
Println(|1, 2, 3|.Permutations, |1, 2, 3|.Permutations(2), |1, 2, 3, 4|.Combinations(2), |0, 1|.Cartesian(2), |1, 2|.Cartesian('ab'));
Println('aab'.Permutations, 'abc'.Permutations(2), 'abc'.Combinations(2), 'ab'.Cartesian(2), |1, 2|.Cartesian(|3, 4|, (a, b) -> a * b));
var p := |1, 3, 2|;
Println(NextPermutation(p), p);
//// arrays
##
var a := Arr(5, 1, 5, 1, 1);
Println(ArrFill(2, 0.5), ArrGen(3, i -> i * i), ArrGen(3, i -> i, 1), ArrGen(3, 1, x -> -x), ArrGen(5, 0, 1, (x, y) -> x + y), Arr(1..3), Arr(Seq('a')));
Println(ArrRandom(3, 7, 7), ArrRandomInteger(4).Length, ArrRandomReal(4, 1, 2).Max <= 2, ArrRandomReal(3).Length, ArrEqual(a, a), a.ArrEqual(a[1:]));
Println(a.IndexOf(1), a.IndexOf(5, 1), a.IndexOf(9), a.LastIndexOf(5), a.LastIndexOf(1, 2), a.IndexMin, a.IndexMax(1), a.LastIndexMin, a.LastIndexMax, a.LastIndexMin(2), a.LastIndexMax(1));
Println(a.Find(x -> x < 5), a.FindLast(x -> x > 1), a.FindAll(x -> x > 1), a.FindIndex(x -> x < 5), a.FindLastIndex(x -> x > 1), a.FindLastIndex(1, x -> x > 1), a.AdjacentFind);
Println(a.Indices, a.Indices(x -> x = 5), a.ConvertAll(x -> x / 2), a.ConvertAll((x, i) -> x + i), a + |0|, |1, 2| * 2, 2 * |0|);
var before := a.ToArray;
a.Replace(1, 2); a.Transform(x -> x * 2); Println(a);
a.Fill(i -> i); |8, 9|.CopyTo(a, 3); Println(a);
a.FillRandom(4, 4); Println(a, before);
//// the class Array
type Backwards = class(IComparer<integer>) public function Compare(a, b: integer) := b - a; end;
begin
  var a := |3, 1, 2|;
  System.Array.Sort(a); Print(a, System.Array.BinarySearch(a, 3));
  System.Array.Sort(a, new Backwards); Print(a);
  System.Array.Sort(a, (x, y) -> x - y); System.Array.Reverse(a); System.Array.Reverse(a, 0, 2); Print(a);
  System.Array.Resize(a, 5); System.Array.Copy(|7|, a, 1); System.Array.Copy(a, 0, a, 1, 4); Println(a);
  System.Array.ForEach(a, x -> Print(x));
  Println(System.Array.IndexOf(a, 7), System.Array.LastIndexOf(a, 7), System.Array.Exists(a, x -> x > 6), System.Array.TrueForAll(a, x -> x > 6));
  Println(System.Array.Find(a, x -> x < 7), System.Array.FindAll(a, x -> x < 7), System.Array.FindIndex(a, x -> x < 7), System.Array.ConvertAll(a, x -> -x));
  var l := a.ToList; l.Sort(new Backwards); Println(l);
end.
//// matrices
##
var m := Matr(2, 3, 1, 2, 3, 4, 5, 6);
Println(m.Size, m.Row(1), m.Col(2), m.Rows, m.Cols, m.ElementsByRow, m.ElementsByCol, m.ElementsWithIndices.Last, m.Indices(x -> x.IsEven), 5 in m);
Println(Transpose(m), Matr(|1|, |2|), MatrByRow(m.RowsSeq), MatrByCol(m.RowsSeq), MatrByCol(m.Rows), MatrByCol(2, 2, 1..4), MatrFill(1, 2, 'x'), m.MatrSlice(0, 1, 1, 2));
Println(MatrRandom(1, 2, 3, 3), MatrRandomReal(2, 2).Size, m.ConvertAll(x -> x > 3), m.MatrEqual(Copy(m)), MatrEqual(m, Transpose(m)));
m.SwapRows(0, 1); m.SwapCols(0, 2); m.SetRow(0, |7, 8, 9|); m.SetCol(1, |0, 0|); m.Transform(x -> x * 2);
m.Println; m.Println(2); m.ConvertAll(x -> x / 3).Println; m.ForEach(x -> Print(x));
m.FillRandom(1, 1); Println(m);
//// lists
##
var l := new List<integer>(|5, 6|);
l.Add(7); l += 8; l += Lst(9, 5); l.Insert(0, 4); l.InsertRange(1, |0, 0|); l.AddRange(|1|);
Println(l, l.Count, l.Remove(5), l.Remove(99), l.RemoveAll(x -> x = 0), l.IndexOf(5), l.Contains(9), 3 in l, l.GetRange(1, 2));
l.RemoveAt(0); l.RemoveRange(0, 2); l.RemoveLast; l[0] := 2; l.Reverse;
Println(l, l.Exists(x -> x > 8), l.TrueForAll(x -> x > 8), l.FindAll(x -> x > 2), l.ConvertAll(x -> x / 2), l + l, l * 2, 2 * Lst(0), l.Count(x -> x > 2), l.Capacity >= l.Count);
var a := new integer[4]; l.CopyTo(a, 1); l.Replace(9, 1); l.Transform(x -> -x); Println(a, l);
l.Fill(0); Print(l); l.Fill(i -> i); Print(l); l.Clear; Println(l, LstInt, LstStr('a'), Lst(1..3));
//// stacks, queues and linked lists
##
var s := new Stack<integer>(|1, 2|); s.Push(3); s += 4;
Println(s, s.Pop, s.Peek, s.Count); s.Clear; Println(s);
var q := new Queue<integer>(|1, 2|);
loop 20 do begin q.Enqueue(q.Peek * 2); q += q.Dequeue + 1; q.Dequeue end;
Println(q, q.Count); q.Clear; Println(q);
var l := LLst(2, 4, 2); l.AddFirst(1); l.AddAfter(l.Find(2), 3); l.AddBefore(l.FindLast(2), 5);
Println(l.JoinToString, l.Count, l.First.Next.Value, l.Last.Previous.Value, l.Remove(4));
l.RemoveFirst; l.RemoveLast; l.Println; l.Clear; Println(l, LLst(Seq(1, 2)));
//// dictionaries
##
var d := Dict(('b', 1), ('a', 2));
d['c'] := 3; d['a'] += 5; d.Add('d', 0); d -= 'b'; d['e'] := 9;
var v: integer;
Println(d, d.Keys, d.Values, d.Count, 'a' in d, d.ContainsKey('z'), d.ContainsValue(9), d.TryGetValue('c', v), v, d.Get('z'), d.Remove('z'));
var sorted := new SortedDictionary<char, integer>(d);
foreach var pair in sorted do Print(pair.Key, pair.Value);
d.Clear; sorted.Clear; d['x'] := 1; sorted['y'] := 2;
Println(d, sorted, Dict(KV(1, 2)), Dict(((1, 2.5), 'x'))[(1, 2.5)]);
//// hash sets and sorted sets
##
var h := HSet(1, 2, 3, 4); h.Remove(2); h -= 3; h += 9; h += |8, 7|; h -= |1|;
var o := HSet(Seq(4, 5));
Println(h, h.Add(4), 9 in h, (h + o).Order, h - o, h * o, (h + 0).Order, h - 9, h = o, h <> o, HSetInt(4) < o, o > HSetInt, o <= o, o >= h, HSetStr('a'));
Println(o.IsSubsetOf(1..9), o.IsSupersetOf(|4|), o.IsProperSubsetOf(o), o.IsProperSupersetOf(|5|), o.Overlaps(h), o.SetEquals(|5, 4|), h.RemoveWhere(x -> x > 8));
h.SymmetricExceptWith(o); Print(h.Order); h.IntersectWith(5..7); Println(h.Order);
var s := SSet(5, 1, 9); var t := SSet(Seq(9, 2));
Println(s, s.Min, s.Max, s + t, s - t, s * t, s + 3, s - 1, 'cab'.Order);
s.Clear; Println(s);
//// many keys come and go in the order of .NET
##
var (h, s, n) := (new HashSet<integer>, new SortedSet<integer>, 1);
var plain: set of integer;
loop 3000 do
begin
  n := (n * 75 + 74) mod 65537;
  var key := (n mod 200) * 1024 - 9000;
  if n mod 3 = 0 then begin h.Remove(key); s.Remove(key); Exclude(plain, key) end
  else begin h.Add(key); s.Add(key); Include(plain, key) end;
end;
h.Println; s.Println; Println(s.All(key -> key in plain), h.SetEquals(s));
//// one argument is one element, unless it is an array, a sequence or a range
##
Println(Arr('ab'), Lst('one'), HSet('ab'), Lst(Lst(1, 2)), Arr(Lst(1, 2)), Lst(|1, 2|), Lst(Seq(1, 2)), Seq(1..2));
Println(Arr('a'..'c'), Lst('a'..'c'), HSet('a'..'c'), HSet(1..3));
