// Programs of PascalABC.NET that chain the library's methods at random, and change its collections.
import type { Random } from 'pc2005/machine';
import { seededRandom } from './seeded.ts';

const STATEMENTS = 14;
const MOST_LINKS = 4;

/** In these, `K` stands for a number from 1 to 5, `F` for a function of `x` and `P` for a test of it. */
const FUNCTIONS = [
  'x * K mod 11',
  'x div K',
  'K - x',
  'x mod K',
  'Abs(x - n)',
  'x > K ? x : -x',
  'a[Abs(x) mod a.Length]',
];
const TESTS = [
  'x > K',
  'x mod K = 0',
  'x.IsEven',
  'x in h',
  'x not in 2..K',
  'l.Contains(x)',
  'a.Any(y -> y = x + K)',
];
const SOURCES = [
  'a',
  'l',
  'a[::-1]',
  'a?[K:^K]',
  'a?[K::K]',
  'Range(-K, n, K)',
  'h',
  'd.Values',
  'd.Keys',
  'q',
  'Upto(K)',
  's',
];
const LINKS = [
  'Where(x -> P)',
  'Select(x -> F)',
  'Select((x, i) -> x + i)',
  'SelectMany(x -> |x, F|)',
  'Skip(K)',
  'Take(K + K)',
  'TakeWhile(x -> P)',
  'SkipWhile(x -> P)',
  'Distinct',
  'Order',
  'OrderBy(x -> F)',
  'OrderByDescending(x -> F).ThenBy(x -> F)',
  'Concat(l)',
  'Except(h)',
  'Union(a)',
  'Zip(a, (x, y) -> x * y mod 13)',
  'Pairwise((x, y) -> y - x)',
  'PartialSum',
  'Batch(K).Select(part -> part.Sum)',
  'GroupBy(x -> F).Select(g -> g.Key * g.Count)',
  'Numerate.Select(\\(i, x) -> i * x)',
];
const ENDINGS = [
  'ToArray',
  'Sum',
  'Count(x -> P)',
  'ToHashSet',
  'EachCount',
  'Append(0).MaxBy(x -> F)',
  'Pairwise',
  "JoinToString('|')",
];
const CHANGES = [
  'l.Insert(n mod l.Count, K)',
  'l.Add(n); l.RemoveAt(K mod l.Count)',
  'a[^1] += K; Reverse(a, 0, K)',
  'h.Add(n); h.Remove(a[K])',
  'd[n mod 7] := d.Get(n mod 7) + K; d.Remove(K)',
  'q.Enqueue(q.Dequeue + K); q.Enqueue(n)',
  's.Add(n - K); s.Remove(K)',
  '(n, a[K]) := (Abs(a[K]) + 3, n)',
];

const HEAD = `##
function Upto(n: integer): sequence of integer;
begin
  for var i := 1 to n do
    if i <> 3 then yield i * i;
end;
var (a, n) := (|7, 2, 9, 2, -4, 11, 0|, 8);
var (l, h, s) := (Lst(3, 1, 4), HSet(2, 7), SSet(5, -1));
var d := Dict((1, 10), (2, 20));
var q := new Queue<integer>(|6|);
`;

function filled(random: Random, pattern: string): string {
  const pick = (choices: readonly string[]): string => choices[random.Random(choices.length)];
  const fillers: Record<string, () => string> = {
    K: () => String(random.Random(5) + 1),
    F: () => filled(random, pick(FUNCTIONS)),
    P: () => filled(random, pick(TESTS)),
    SOURCE: () => filled(random, pick(SOURCES)),
    LINK: () => filled(random, pick(LINKS)),
    ENDING: () => filled(random, pick(ENDINGS)),
    CHANGE: () => filled(random, pick(CHANGES)),
  };
  return pattern.replace(/\b(K|F|P|SOURCE|LINK|ENDING|CHANGE)\b/g, (word) => fillers[word]());
}

export function randomQueryProgram(seed: number): string {
  const random = seededRandom(seed);
  const statement = (): string =>
    filled(random, `CHANGE;\nPrintln(SOURCE${'.LINK'.repeat(random.Random(MOST_LINKS) + 1)}.ENDING);\n`);
  return HEAD + Array.from({ length: STATEMENTS }, statement).join('');
}
