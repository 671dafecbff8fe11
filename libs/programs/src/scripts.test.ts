import fc from 'fast-check';
import { findGame } from 'pc2005/games';
import { Player, ScriptError, printScript, reportOf } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { parseScript, readScript } from './index.ts';

const steps = (text) =>
  parseScript(`program fifteen\n${text}`).steps.map((step) => ({ ...step, line: undefined }));
function errorOf(text) {
  try {
    return parseScript(text);
  } catch (error) {
    return `${error.line}: ${error.message}`;
  }
}

describe('reading', () => {
  it('expands repeats and short key names in any case and spacing', () => {
    expect(steps('\tPRESS  right * 2 num4,  ESC a 7 # go').map(({ code }) => code)).toEqual([
      'ArrowRight',
      'ArrowRight',
      'Numpad4',
      'Escape',
      'KeyA',
      'Digit7',
    ]);
  });

  it('keeps # inside text', () => {
    expect(steps('mark "a # b" # c\nmark C# rocks\nmark “curly”').map(({ title }) => title)).toEqual([
      'a # b',
      'C# rocks',
      'curly',
    ]);
  });

  it('types each character on its own key', () => {
    expect(steps('type "Я5\\n"').map(({ code, text }) => code + text)).toEqual([
      'KeyZЯ',
      'Digit55',
      'Enter\r',
    ]);
  });

  it('reads times as people write them', () => {
    expect(steps('wait 1.5s\nwait 1,5 S\nwait 250MS').map(({ ms }) => ms)).toEqual([1500, 1500, 250]);
  });

  it('takes the header in any order', () => {
    expect(parseScript('option DEAL Original\nseed -1\nProgram FIFTEEN')).toEqual({
      program: 'fifteen',
      seed: 4294967295,
      options: { deal: 'original' },
      steps: [],
    });
  });

  it('takes exactly a million events', () => {
    expect(parseScript('program fifteen\npress A*1000000').steps).toHaveLength(1_000_000);
  });

  it('prints what it reads', () => {
    const text =
      'keys 1\nprogram fifteen\nseed 7\noption lang en\n\npress F="а"\ndown ShiftLeft\nwait 1.25s\nclick 1 2 right\n' +
      'button "New game"\nset lang ru\nmark "a\\"#"\nexpect board [1,2]\nstop\n';
    expect(printScript(parseScript(text))).toBe(text);
  });
});

describe('errors', () => {
  it.each([
    ['program fifteen\n\nperss A', '3: unknown command "perss"; did you mean "press"?'],
    ['program fifteen\npress Etner', '2: unknown key "Etner"; did you mean "Enter"?'],
    ['program fiften', '1: unknown program "fiften"; did you mean "fifteen"?'],
    ['option deal orignal\nprogram fifteen', '1: option deal cannot be "orignal"; did you mean "original"?'],
    [
      'program fifteen\noption constructor x',
      '2: unknown option "constructor"; there are: lang, display, answers, rules, deal',
    ],
    ['keys 2', '1: format version 2 is newer than this release, which reads version 1'],
    ['program fifteen\nwait 5', '2: expected a time with its unit, such as 250ms or 1.5s, not "5"'],
    ['program fifteen\npress A*999999999999', '2: more than the limit of 1,000,000 events'],
    ['program fifteen\npress A\nseed 1', '3: seed belongs before the first input'],
    ['program fifteen\nseed 1\nseed 2', '3: seed is given twice, with different values'],
    ['program fifteen\nexpect turn X', '2: X is not a JSON value; text goes in double quotes'],
    ['', '1: a program line must come first, such as "program fifteen"'],
  ])('places and names the fault in %j', (text, message) => expect(errorOf(text)).toBe(message));

  it('refuses a file over the limit', () => {
    expect(() => readScript(new Uint8Array(16 * 2 ** 20 + 1))).toThrow('16 MB');
  });

  it('answers random bytes with a placed error', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 300 }),
        (bytes) => void expect(() => readScript(bytes)).toThrow(ScriptError),
      ),
    );
  });

  it('gives a script or a placed error for any jumble of its own words', () => {
    const word = fc.constantFrom(
      ...'press|type|wait|expect|click|set|mark|A|*|=|"|\\|#|3|1s|\n| | |,|text|lang'.split('|'),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 12 }), (words) => {
        const outcome = errorOf(`program fifteen\n${words.join('')}`);
        if (typeof outcome === 'string') expect(outcome).toMatch(/^\d+: /);
        else expect(printScript(parseScript(printScript(outcome)))).toBe(printScript(outcome));
      }),
      { numRuns: 3000 },
    );
  });
});

it('takes a command only for a game', () => {
  expect(() => parseScript('program a.pas\ncommand new')).toThrow('only a game takes "command"');
});

describe("a window's frame and the wheel", () => {
  const LINES = 'wheel 5 -6 -3\nwindow "О программе"\nresize 300 200\nclose\n';

  it('prints as it reads', () => expect(printScript(parseScript(LINES, 'a.pas'))).toContain(LINES));

  it.each([
    ['wheel 1 2', 'expected "wheel X Y N", not "1 2"'],
    ['resize 0 5', '1 to 4096'],
    ['close Form2', 'close takes nothing'],
  ])('refuses %s', (line, cause) => expect(() => parseScript(line, 'a.pas')).toThrow(cause));

  it('means nothing to a program that does not listen', () => {
    const played = (lines) => {
      const script = parseScript(`program fifteen\n${lines}`);
      return reportOf('', new Player(findGame('fifteen'), script).playTo().run);
    };
    expect(played('wheel 9 9 1\nresize 9 9\nclose')).toEqual(played(''));
  });
});
