// What the real compiler cannot show: the screen, the keys, our limits, and what came after its version 3.9.
import { Ink } from 'pc2005/machine';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { HANDLE } from '../../../vm/handles.ts';

const modern = (rule, body, check, keys = []) =>
  example(rule, `## ${body}`, check, { keys, options: { dialect: 'pabcnet' } });

function failsWith(words) {
  return ({ process }) => expect(process.failure?.phrase.en).toContain(words);
}

export const LIBRARY_EXAMPLES = [
  modern(
    'keeps the equal pieces of a very long string once',
    "var pieces := ('ABCAD' * 125000).Split('A'); Print(pieces.Length, pieces[^2:])",
    (run) => {
      prints('250001 [BC,D] ')(run);
      const { handles } = run.process.vm.ram;
      const slots = new Set(
        run.process.vm.ram.slots.filter((slot) => slot >= HANDLE && handles.text(slot) === 'BC'),
      );
      expect(slots.size).toBeLessThan(110_000);
    },
  ),
  modern(
    'compares an object with a value, and tuples of unlike types',
    "var o: object := 5; Print(o = 5, o <> 'x', (1, 2) = (1.0, 2.0))",
    prints('True True True '),
  ),
  modern(
    'splits by a string and into lines, and counts substrings',
    `Print('a--b'.Split('--'), ('a'#13#10'b'#10).ToLines, 'aaaa'.CountOf('aa'), 'aaaa'.CountOf('aa', True),
      '1 2 x'.ToIntegers(2))`,
    prints('[a,b] [a,b,] 2 3 [1,2] '),
  ),
  modern(
    'reads an int64 by the methods of a file',
    `WriteAllText('a', '5000000000 -1 x'#10'end'); var f := OpenRead('a'); Print(f.ReadInt64, f.ReadlnInt64, f.ReadWord)`,
    prints('5000000000 -1 end '),
  ),
  modern(
    'finds a group by its name',
    `var found := Regex.Match('x=1', '(?<name>\\w)=(\\d)'); Print(found.Groups['name'], found.Groups['none'].Success)`,
    prints('x False '),
  ),
  modern(
    "moves Console's cursor from 0",
    `Write('old'); Console.Clear; Console.SetCursorPosition(2, 0); Console.CursorTop := 1; Console.CursorLeft += 1;
      Write(Console.CursorLeft, Console.CursorTop, ' ', Console.WindowWidth, 'x', Console.WindowHeight)`,
    ({ machine: { console } }) => expect(console.text()).toBe(`\n   31 ${console.columns}x${console.rows}`),
  ),
  modern(
    "sets Console's colours, title and cursor",
    `Console.ForegroundColor := ConsoleColor.Yellow; Console.BackgroundColor := ConsoleColor.DarkBlue;
      Print(Console.ForegroundColor, Console.BackgroundColor); Console.ResetColor;
      Console.Title := 'Игра'; Console.CursorVisible := False`,
    ({ machine: { console, title } }) => {
      expect([console.written, title, console.cursorVisible]).toEqual(['Yellow DarkBlue ', 'Игра', false]);
      expect([console.foreground, console.background]).toEqual([Ink.LightGray, Ink.Black]);
    },
  ),
  modern(
    "tells Console's keys, and shows only those that are not hidden",
    'Print(Console.ReadKey.Key); while Console.KeyAvailable do Print(Console.ReadKey(True).Key)',
    prints('1D1 LeftArrow Enter D2 '),
    ['Digit1', 'ArrowLeft', 'Enter', 'Digit2'],
  ),
  modern(
    'keeps the members of its enumerations out of the global names',
    'var None := 1; var Monday := 2; Print(None, Monday, DayOfWeek.Monday, RegexOptions.None)',
    prints('1 2 Monday None '),
  ),
  modern('bounds a power of a BigInteger', 'Print(2bi ** MaxInt)', failsWith('limited to 157826 digits')),
  modern('bounds a shift of a BigInteger', 'Print(1bi shl MaxInt)', failsWith('limited to 157826 digits')),
  modern('bounds a numeral', "Print(('9' * 200000).ToBigInteger)", failsWith('limited to 157826 digits')),
  modern('bounds a format', "Print(Pi.ToString('0' * 2000))", failsWith('limited to 1000 characters')),
  modern('bounds a pattern', "Print('ab'.IsMatch('a' * 3000))", failsWith('more than 2000 characters')),
  modern('bounds its nesting', "Print('ab'.IsMatch('(' * 200))", failsWith('nesting deeper than 100')),
  modern('bounds its repeats', "Print('ab'.IsMatch('(a{999}){999}'))", failsWith('more than 50000 parts')),
  modern(
    'bounds what a search remembers',
    "Print(('a' * 2000000).IsMatch('(a|b)*c'))",
    failsWith('limited to 4000000 points of return'),
  ),
  modern(
    'names the place of a slip in a pattern',
    "Print('ab'.IsMatch('ab)c'))",
    failsWith('a spare ")" at 2'),
  ),
];
