import type { Random } from 'pc2005/machine';
import { seededRandom } from './seeded.ts';

const INTEGERS = {
  b: 'byte',
  h: 'shortint',
  w: 'word',
  m: 'smallint',
  i: 'integer',
  j: 'integer',
  c: 'cardinal',
  q: 'int64',
};
const NAMES = Object.keys(INTEGERS);
const LITERALS = [
  '0',
  '1',
  '2',
  '7',
  '100',
  '255',
  '256',
  '40000',
  '(-3)',
  '(-129)',
  '1103515245',
  '2147483647',
];

/** Writes well-typed programs that always end, and whose every result the language defines. */
class Generator {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  program(): string {
    const variables = Object.entries(INTEGERS).map(([name, type]) => `${name}: ${type};`);
    return `var ${variables.join(' ')} k1, k2, k3: integer; s: string; f: boolean; r: double;
  a: array[0..7] of integer; t: set of 0..7; p: record x: word; y: int64 end;
function Twice(n: int64; m: byte): integer; begin Result := n * 2 - m end;
procedure Mix(var x: integer; y: smallint); begin x := x xor y; if Odd(y) then Exit; Inc(x) end;
procedure Show; begin WriteLn(${NAMES.join(", ' ', ")}, ' ', s, ' ', f, ' ', r:0:3, ' ', a[3], ' ', p.x, ' ', p.y, 3 in t) end;
begin
${NAMES.map((name) => `${name} := ${this.random.Random(120)};`).join(' ')}
${Array.from({ length: 6 }, () => `${this.statements(3, 4)};\nShow`).join(';\n')}
end.\n`;
  }

  private pick(...choices: (() => string)[]): string {
    return this.random.RandomFrom(choices)();
  }

  private variable(): string {
    return this.random.RandomFrom([...NAMES, 'p.x', 'p.y', 'a[3]']);
  }

  /** Never a constant alone: compilers fold those by rules of their own. */
  private integer(depth: number): string {
    if (depth === 0) return this.variable();
    const next = (): string => this.integer(this.random.Random(depth));
    const any = (): string => this.pick(next, next, () => this.random.RandomFrom(LITERALS));
    return this.pick(
      ...['+', '-', '*'].map((operator) => () => `(Int64(${next()}) ${operator} ${any()})`),
      () =>
        `(${this.random.RandomFrom(['i', 'j', 'm', 'h', 'q'])} ${this.random.RandomFrom(['+', '-', '*', 'and', 'or', 'xor'])} ${this.random.RandomFrom(['i', 'j', 'm', 'b', 'w'])})`,
      ...['div', 'mod'].map((operator) => () => `(Int64(${next()}) ${operator} ((${next()} and 63) + 2))`),
      ...['shl', 'shr'].map((operator) => () => `(Int64(${next()}) ${operator} (b and 7))`),
      () => `${this.random.RandomFrom(Object.values(INTEGERS))}(${next()})`,
      () => `a[${next()} and 7]`,
      () => `Twice(${next()}, b)`,
      () => `Ord(${this.condition(depth - 1)})`,
      () => `Length(${this.text(depth - 1)})`,
    );
  }

  private condition(depth: number): string {
    const comparison = (): string =>
      `(Int64(${this.integer(depth)}) ${this.random.RandomFrom(['=', '<>', '<', '<=', '>', '>='])} ${this.integer(depth)})`;
    if (depth === 0)
      return this.pick(
        comparison,
        () => 'f',
        () => '((j and 7) in t)',
      );
    const next = (): string => this.condition(depth - 1);
    return this.pick(
      comparison,
      () => `(not ${next()})`,
      () => `(${next()} ${this.random.RandomFrom(['and', 'or', 'xor'])} ${next()})`,
      () => `(s < ${this.text(depth)})`,
    );
  }

  private text(depth: number): string {
    if (depth === 0) return this.random.RandomFrom(['s', "(s + 'ab')"]);
    return this.pick(
      () => `(${this.text(depth - 1)} + Chr(97 + (${this.integer(depth - 1)} and 15)))`,
      () => `Copy(${this.text(depth - 1)}, 1 + (i and 3), 1 + (w and 7))`,
    );
  }

  private statements(depth: number, count = 1 + this.random.Random(2)): string {
    return Array.from({ length: count }, () => this.statement(depth)).join(';\n');
  }

  private statement(depth: number): string {
    const assignment = (): string => `${this.variable()} := ${this.integer(3)}`;
    const simple = (): string =>
      this.pick(
        assignment,
        assignment,
        assignment,
        () => `a[${this.integer(1)} and 7] := ${this.integer(2)}`,
        () => `f := ${this.condition(2)}`,
        () => `s := Copy(${this.text(2)}, 1, 12)`,
        () => `r := r / 2 + SmallInt(${this.integer(1)}) / 8`,
        () => `t := t ${this.random.RandomFrom(['+', '-'])} [${this.integer(1)} and 7]`,
        () => `Mix(j, ${this.integer(1)})`,
      );
    if (depth === 0) return simple();
    const block = (): string => `begin ${this.statements(depth - 1)} end`;
    const counter = `k${depth}`;
    return this.pick(
      simple,
      simple,
      simple,
      () => `if ${this.condition(1)} then ${block()} else ${block()}`,
      () => `if ${this.condition(1)} then ${block()}`,
      () =>
        `for ${counter} := ${this.random.RandomFrom(['1 to 3', '2 downto 0'])} do begin if ${this.condition(0)} then ${this.random.RandomFrom(['Break', 'Continue'])}; ${block()} end`,
      () =>
        `${counter} := 0; while (${counter} < 3) and ${this.condition(1)} do begin Inc(${counter}); ${block()} end`,
      () =>
        `${counter} := 0; repeat Inc(${counter}); ${block()} until (${counter} > 2) or ${this.condition(1)}`,
      () => `case ${this.integer(1)} and 7 of 0, 3: ${block()}; 4..6: ${block()} else ${block()} end`,
    );
  }
}

export function randomProgram(seed: number): string {
  return new Generator(seed).program();
}
