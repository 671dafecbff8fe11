import type { Random } from 'pc2005/machine';
import { seededRandom } from './seeded.ts';

/** A declared type, with the Pascal that fills, changes and writes a variable `x` of it. */
interface DataType {
  readonly name: string;
  readonly definition: string;
  readonly fill: string;
  readonly change: string;
  readonly show: string;
  readonly parts: readonly Part[];
}

/** A selector such as `.f1` or `[k]`, or a whole designator, with its type. */
interface Part {
  readonly text: string;
  readonly type: DataType;
}

type Recipe = Omit<DataType, 'name'>;

function simple(definition: string, first: string, next: string, shown = 'x'): Recipe {
  return {
    definition,
    fill: `x := ${first}`,
    change: `x := ${next}`,
    show: `Write(${shown}, ' ')`,
    parts: [],
  };
}

const SIMPLE: readonly Recipe[] = [
  simple('byte', 'Next', 'x + 99'),
  simple('shortint', 'Next', 'x - 77'),
  simple('word', 'Next * 999', 'x * 3'),
  simple('integer', '-Next', 'x * 7 + 1'),
  simple('int64', 'Next * 1000000007', 'x * 1000003'),
  simple('single', 'Next / 4', 'x + 0.5', 'x:0:2'),
  simple('double', 'Next / 8', '-x + 1', 'x:0:3'),
  simple('boolean', 'Odd(Next)', 'not x'),
  simple('char', 'Chr(65 + Next mod 26)', 'Chr(97 + Ord(x) mod 26)'),
  simple('string[5]', 'IntToStr(Next)', "'s' + x"),
  simple('string', 'IntToStr(Next)', "Copy(x, 1, 8) + 'ж'"),
  simple('set of 0..9', '[Next mod 5]', '[0..4] - x', 'Ord(1 in x), Ord(3 in x)'),
];
const SIMPLE_TYPES = 5;
const COMPOUND_TYPES = 6;
const STATEMENTS = 12;
/** Enough calls to leave the stack's first segment. */
const DEPTH = 300;

const PRELUDE = `var counter, k: integer;
function Next: int64; begin Inc(counter); Result := counter end;
procedure MakeGarbage; var i: integer; a: array of string;
begin for i := 1 to 20 do begin a := nil; SetLength(a, 300); a[0] := StringOfChar('#', 9000 + i) end end;`;

function routinesOf({ name, fill, change, show }: DataType): string {
  return `procedure Fill${name}(var x: ${name}); begin ${fill} end;
procedure Change${name}(var x: ${name}); begin ${change} end;
procedure Show${name}(const x: ${name}); begin ${show} end;
function Changed${name}(x: ${name}): ${name}; begin Change${name}(x); MakeGarbage; Result := x end;
function Deep${name}(depth: integer; const x: ${name}): ${name};
var own: ${name};
begin own := x; if depth = 0 then Result := Changed${name}(own) else Result := Deep${name}(depth - 1, own) end;
procedure Throw${name}(depth: integer; var x: ${name});
begin if depth = 0 then raise Exception.Create('!'); try Throw${name}(depth - 1, x) finally if depth = 9 then Change${name}(x) end end;
procedure ShowAll${name}(all: array of ${name}; const last: ${name});
var x: ${name};
begin Change${name}(all[0]); for x in all do Show${name}(x); Show${name}(last) end;
function Passed${name}(x: ${name}): ${name};
var through: function(x: ${name}): ${name};
  function Inside: ${name}; begin Result := through(x); x := Result end;
begin through := Changed${name}; Inside; Result := Inside end;`;
}

function compound(definition: string, parts: readonly Part[], creation = ''): Recipe {
  const onEach = (verb: string): string =>
    parts.map(({ text, type }) => `${verb}${type.name}(x${text})`).join('; ');
  return {
    definition,
    fill: creation + onEach('Fill'),
    change: onEach('Change'),
    show: onEach('Show'),
    parts,
  };
}

/** Writes programs that copy, pass and share values of nested types, while the collector has work to do. */
class Generator {
  private readonly random: Random;
  private readonly types: DataType[] = [];

  constructor(seed: number) {
    this.random = seededRandom(seed);
    for (let count = 0; count < SIMPLE_TYPES; count++) this.declare(this.pick(SIMPLE));
    for (let count = 0; count < COMPOUND_TYPES; count++) this.declare(this.compoundRecipe());
  }

  program(): string {
    const globals = this.variables('g');
    const locals = this.variables('v');
    const parameter = { text: 'given', type: this.pick(globals).type };
    const passed = globals.find(({ type }) => type === parameter.type)!;
    const inside = [...globals, ...locals, parameter];
    const declared = (all: Part[]): string => all.map(({ text, type }) => `${text}: ${type.name};`).join(' ');
    const onEach = (verb: string, all: Part[]): string =>
      all.map(({ text, type }) => `${verb}${type.name}(${text});`).join(' ');
    return `uses SysUtils;
type ${this.types.map(({ name, definition }) => `${name} = ${definition};`).join('\n')}
${PRELUDE}
${this.types.map(routinesOf).join('\n')}
var ${declared(globals)}
procedure Outer(${this.pick(['', 'var '])}given: ${parameter.type.name});
var ${declared(locals)}
  procedure Inner; begin ${this.statements(inside)} end;
begin ${onEach('Fill', locals)} ${this.statements(inside)}; Inner; ${onEach('Show', [...locals, parameter])} WriteLn end;
begin ${onEach('Fill', globals)} ${this.statements(globals)}; Outer(${passed.text}); ${onEach('Show', globals)} WriteLn end.\n`;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return this.random.RandomFrom(items);
  }

  private declare(recipe: Recipe): void {
    this.types.push({ ...recipe, name: `T${this.types.length}` });
  }

  private compoundRecipe(): Recipe {
    const type = this.pick(this.types);
    const elements = (...indices: string[]): Part[] => indices.map((index) => ({ text: `[${index}]`, type }));
    switch (this.pick(['record', 'record', 'array', 'dynamic', 'pointer', 'class'])) {
      case 'array':
        return compound(`array[-1..0] of ${type.name}`, elements('k - 1', '-k'));
      case 'dynamic':
        return compound(`array of ${type.name}`, elements('k', '1 - k'), 'SetLength(x, 2); ');
      case 'pointer':
        return compound(`^${type.name}`, [{ text: '^', type }], 'New(x); ');
      case 'class':
        return compound(
          `class pad: byte; own: ${type.name} end`,
          [{ text: '.own', type }],
          `x := T${this.types.length}.Create; `,
        );
      default: {
        const fields = ['.a', '.b', '.c'].map((text) => ({ text, type: this.pick(this.types) }));
        const listed = fields.map(({ text, type: own }) => `${text.slice(1)}: ${own.name}`).join('; ');
        return compound(`${this.pick(['', 'packed '])}record ${listed} end`, fields);
      }
    }
  }

  private variables(prefix: string): Part[] {
    return this.types.map((type) => ({ text: prefix + type.name, type }));
  }

  private statements(variables: readonly Part[]): string {
    const places = variables.flatMap(placesIn);
    return Array.from({ length: STATEMENTS }, () => this.statement(places)).join(';\n');
  }

  private statement(places: readonly Part[]): string {
    const type = this.pick(this.types);
    const fitting = places.filter((place) => place.type === type);
    const target = this.pick(fitting).text;
    const source = this.pick(fitting).text;
    const { name } = type;
    const part = this.pick(placesIn({ text: `Deep${name}(0, ${source})`, type }));
    return this.pick([
      `${target} := ${source}`,
      `${target} := Changed${name}(${source})`,
      `${target} := Passed${name}(${source})`,
      `${target} := Deep${name}(${DEPTH}, ${source})`,
      `Show${name}(Changed${name}(${source}))`,
      `Show${part.type.name}(${part.text})`,
      `ShowAll${name}([${target}, ${source}], ${source})`,
      `try Throw${name}(${DEPTH}, ${target}) except on e: Exception do Write(e.Message) end`,
      `Change${name}(${target})`,
      `Fill${name}(${target})`,
      'k := 1 - k',
    ]);
  }
}

function placesIn(whole: Part): Part[] {
  return [
    whole,
    ...whole.type.parts.flatMap(({ text, type }) => placesIn({ text: whole.text + text, type })),
  ];
}

export function randomDataProgram(seed: number): string {
  return new Generator(seed).program();
}
