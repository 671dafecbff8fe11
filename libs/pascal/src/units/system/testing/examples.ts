import { example, prints } from '../../../testing/examples.ts';

const STREAM = "var i: integer; begin for i := 1 to 5 do Write(Random(100000), ' ') end.";
const SEEDS =
  "begin Write(RandSeed, ' '); Randomize; Write(RandSeed, ' '); RandSeed := 5; Randomize; Write(RandSeed) end.";
const seeded = (options) => ({ seed: 77, options });

export const SYSTEM_EXAMPLES = [
  example(
    'Release spares what was made before Mark',
    'var p, q, top: ^integer; begin New(p); p^ := 5; Mark(top); New(q); Release(top); Write(p^, ErrorAddr = nil) end.',
    prints('5TRUE'),
  ),
  example(
    'the heap is as large as under DOS',
    'begin Write(MemAvail, MaxAvail > 65535) end.',
    prints('573440TRUE'),
  ),
  example(
    "Random is Delphi's, and starts from 0 whatever the run's seed",
    STREAM,
    prints('0 3137 86104 20258 27292 '),
    seeded({ dialect: 'delphi' }),
  ),
  ...['turbo', 'delphi', 'abc'].map((dialect) =>
    example(
      `only the first Randomize takes the run's seed in ${dialect}`,
      SEEDS,
      prints('0 77 5'),
      seeded({ dialect }),
    ),
  ),
  example("PascalABC.NET starts at the run's seed", SEEDS, prints('77 77 5'), seeded({ dialect: 'pabcnet' })),
  example(
    'PascalABC.NET waits for Randomize in a script without a dialect',
    `{$mode pabcnet} ${SEEDS}`,
    prints('0 77 5'),
    seeded({}),
  ),
  example(
    'Delay and Sleep pass virtual time exactly',
    "begin Delay(1200); Write(Milliseconds, ' '); Sleep(-5); Sleep(300); Write(GetTickCount) end.",
    prints('1200 1500'),
  ),
  example(
    'MillisecondsDelta counts from its last call',
    "begin Sleep(50); Write(MillisecondsDelta, ' '); Sleep(20); Write(MillisecondsDelta) end.",
    prints('50 20'),
  ),
  example(
    'Pascal ABC changes the case of Cyrillic, in a char and in a string',
    "begin Write(UpCase('я'), UpCase('ёж'), LowCase('Ё'), LowCase('ЁЖ'), UpperCase('ю'), LowerCase('Ю')) end.",
    prints('ЯЁЖёёжЮю'),
    { options: { dialect: 'abc' } },
  ),
  example(
    "DateTime.Now follows the PC's clock",
    'uses Utils; begin var t := DateTime.Now; Sleep(2500); Write(t.Year, System.DateTime.Now.Second - t.Second, CurrentDateTime.Hour = t.Hour) end.',
    prints('20052True'),
  ),
];
