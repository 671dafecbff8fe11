// Calls everything public in the library with odd values. A Pascal error is fine; a JavaScript one is not.
import fc from 'fast-check';
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from '../testing/run.ts';
import { libraryUnit } from './library.ts';
import { unitSummaries } from './summaries.ts';

const ROUNDS = Number(process.env.PC2005_FUZZ_ROUNDS ?? 3);
/** Each call is followed by a few others, which meet the state that it left. */
const FOLLOWERS = 2;
const VIRTUAL_MS = 50;
/** Every trial makes an object of each class in its batch, so a large unit is tried in several. */
const CLASSES_IN_BATCH = 10;

const INTEGERS = ['0', '1', '2', '-1', '7', '30', '255', '-300', '5000', '70000', 'MaxInt', 'Low(integer)'];
const VALUES = {
  integer: INTEGERS,
  int64: [...INTEGERS, 'High(int64)', 'Low(int64)'],
  word: ['0', '1', '13', '60', '2005', '65535'],
  smallint: ['0', '1', '-1', '9', '100', '479', '32767', '-32768'],
  shortint: ['0', '-1', '63', '127'],
  longint: INTEGERS,
  cardinal: ['0', '1', '$80000001', '$FFFFFFFF'],
  byte: ['0', '7', '255'],
  real: ['0', '0.5', '-1', '38596.75', '-700000.5', '1e10', '1e19', '1e308', '-1e308', '1e-320'],
  currency: ['0', '-1.23456', '9e14'],
  boolean: ['True', 'False'],
  char: ['#0', '#13', "'a'", "'я'", '#255'],
  string: [
    ...[
      '',
      'a',
      ' 12 ',
      '-1e5',
      'Ёж',
      'a.txt',
      '..\\x',
      'C:\\',
      '$&(*[',
      '"',
      ';;',
      '\u{1f600}',
      '#,##0.0E+00;(0)',
      'mmmm dddd am/pm',
    ].map((text) => `'${text}'`),
    "'a'#13#10#0#10",
    "StringOfChar('0', 3000)",
  ],
  pointer: ['nil', '@AText'],
  pchar: ['nil', "''", "'text'"],
  anyfile: ['Unnamed', 'AText', 'Records', 'Input', 'Output'],
};

const OBJECT_ARGUMENTS = Object.fromEntries(
  Object.entries({
    'Object BoundedObject Rectangle Square Ellipse Circle UIElement RoundSquare RegularPolygon':
      '5, 5, 20, 6',
    'RoundRect Star': '5, 5, 20, 9, 4',
    'Board ObjectBoard': '0, 0, 2, 2, 9, 9',
    'Text Button': "5, 5, 20, 'a'",
    Container: '5, 5',
    Picture: '5, 5, Picture.Create(4, 2)',
    'MultiPicture Sprite': '5, 5, 2, Picture.Create(4, 2)',
  }).flatMap(([names, args]) => names.split(' ').map((name) => [`${name}ABC`, args])),
);

/** What a program writes for a type that only the library can name. */
const PRIVATE_TYPES = { TTimerProc: 'procedure' };

const PREPARATION = `Assign(AText, 'a.txt'); Rewrite(AText); WriteLn(AText, 'text'); Reset(AText);
  Assign(Records, 'r.dat'); Rewrite(Records);`;

/** Writes Pascal for values of the library's types. */
class Writer {
  variables = new Map();

  constructor(units) {
    const declarations = units.flatMap((name) => libraryUnit(name.toLowerCase()).tree.interface.declarations);
    this.types = new Map(
      declarations.flatMap(({ types = [] }) => types.map(({ name, type }) => [name.key, type])),
    );
  }

  variable(typeName) {
    this.variables.set(typeName.toLowerCase(), typeName);
    return `The${typeName}`;
  }

  value(node, name = node.at.text) {
    const oneOf = (texts) => fc.constantFrom(...texts);
    const listOf = (item) => fc.array(item, { maxLength: 4 }).map((items) => `[${items}]`);
    switch (node.kind) {
      case 'named':
        return VALUES[node.at.key]
          ? oneOf(VALUES[node.at.key])
          : this.value(this.types.get(node.at.key), node.at.text);
      case 'array':
        return node.index ? oneOf([this.variable(name)]) : listOf(this.value(node.element));
      case 'set':
        return listOf(
          node.element.names ? oneOf(node.element.names.map(({ text }) => text)) : this.value(node.element),
        );
      case 'enum':
        return oneOf([...node.names.map(({ text }) => text), `${name}(99)`]);
      case 'record': {
        const fields = node.fields.fixed.flatMap(({ names, type }) => names.map(() => this.value(type)));
        const maker = { TRect: 'Rect', TPoint: 'Point', Point: 'Pnt' }[name];
        return fc.tuple(...fields).map((values) => `${maker}(${values})`);
      }
      case 'object':
        return fc.tuple(...Array(4).fill(oneOf(INTEGERS))).map((values) => `${name}.Create(${values})`);
      case 'class':
        return oneOf(['nil', this.variable(name), this.variable(name)]);
      case 'metaclass':
        return oneOf(['nil', node.element.at.text]);
      default:
        return oneOf(['nil']);
    }
  }

  arguments(parameters = []) {
    const argument = ({ mode, type }) => {
      if (type.kind === 'untyped') return fc.constant(this.variable('ShortString'));
      const isVariable = mode === 'var' && type.at.key !== 'anyfile';
      return isVariable ? fc.constant(this.variable(type.at.text)) : this.value(type);
    };
    return fc.tuple(...parameters.map(argument));
  }

  call(name, { parameters }) {
    return this.arguments(parameters).map((args) => `${name}(${args})`);
  }

  /** The class's own members, and the inherited ones that no property of its own hides. */
  membersOf(node) {
    const inherited = node.parent ? this.membersOf(this.types.get(node.parent.at.key)) : [];
    const hidden = node.members.filter(({ kind }) => kind === 'property').map(({ name }) => name.key);
    return [...node.members, ...inherited.filter(({ name }) => !hidden.includes(name?.key))];
  }

  usesOf(className, member) {
    const object = this.variable(className);
    if (member.kind === 'variables')
      return member.names.map(({ text }) =>
        this.value(member.type).map((value) => `${object}.${text} := ${value}`),
      );
    if (member.keyword === 'constructor')
      return [this.call(`${object} := ${className}.${member.name.text}`, member)];
    if (member.kind === 'routine') return [this.call(`${object}.${member.name.text}`, member)];
    const place = this.arguments(member.parameters).map(
      (indices) => `${object}.${member.name.text}${indices.length > 0 ? `[${indices}]` : ''}`,
    );
    const reading = place.map((text) => `${this.variable(member.result.at.text)} := ${text}`);
    const writing = fc.tuple(place, this.value(member.result)).map((sides) => sides.join(' := '));
    return [...(member.read ? [reading] : []), ...(member.write ? [writing] : [])];
  }

  /** Gives each variable of a class an object, and puts the controls on the form. */
  creation() {
    const classes = [...this.variables.values()].filter(
      (name) => this.types.get(name.toLowerCase())?.kind === 'class',
    );
    const has = (name, key) =>
      this.membersOf(this.types.get(name.toLowerCase())).some((member) => member.name?.key === key);
    const given = {
      ...OBJECT_ARGUMENTS,
      Picture: '3, 3',
      Timer: '10, nil',
      Exception: "''",
      TFileStream: "'s.bin', fmCreate",
      TStringStream: "'abc'",
      TIniFile: "'a.ini'",
      TMemIniFile: "'a.ini'",
    };
    return [
      ...classes.map(
        (name) =>
          `The${name} := ${name}.Create(${has(name, 'findcomponent') ? 'nil' : (given[name] ?? '')});`,
      ),
      ...classes
        .filter((name) => name !== 'TForm' && has(name, 'setparent'))
        .map((name) => `The${name}.Parent := TheTForm;`),
    ].join('\n');
  }
}

const CONTROL_UNITS = ['Grids', 'ComCtrls', 'Spin', 'Mask', 'CheckLst', 'Gauges', 'Chart', 'ActnList'];
const FORM_UNITS = ['Forms', ...CONTROL_UNITS];
const HELPERS = {
  ...Object.fromEntries(CONTROL_UNITS.map((name) => [name, ['Classes', 'Forms']])),
  Contnrs: ['Classes'],
  IniFiles: ['Classes'],
  IniFile: ['Classes', 'IniFiles'],
  Registry: ['Classes'],
  Forms: ['Classes'],
  Turtle: ['GraphABC'],
  ABCObjects: ['GraphABC'],
  ABCButtons: ['GraphABC', 'ABCObjects'],
  ABCSprites: ['GraphABC', 'ABCObjects'],
};

/** A unit's routines go with its first classes. */
function batchesOf({ name, routines, declarations }) {
  const classes = declarations
    .flatMap(({ types = [] }) => types)
    .filter(({ type }) => type.members?.length > 0);
  return Array.from({ length: Math.max(Math.ceil(classes.length / CLASSES_IN_BATCH), 1) }, (_, index) => ({
    name,
    part: index + 1,
    routines: index === 0 ? routines : [],
    classes: classes.slice(index * CLASSES_IN_BATCH, (index + 1) * CLASSES_IN_BATCH),
  }));
}

function groupsOf({ name, routines, classes }) {
  const writer = new Writer(['System', '<Dispatcher>', '<Widgets>', ...(HELPERS[name] ?? []), name]);
  if (FORM_UNITS.includes(name)) writer.variable('TForm');
  const isOpen = ({ visibility }) => visibility === 'public' || visibility === 'published';
  const ofClass = ({ name, type }) => {
    const members = writer.membersOf(type).filter(isOpen);
    return {
      own: type.members.filter(isOpen),
      all: members,
      uses: (member) => writer.usesOf(name.text, member),
    };
  };
  const ofRoutines = {
    own: routines,
    all: routines,
    uses: (routine) => [writer.call(routine.name.text, routine)],
  };
  return { writer, groups: [ofRoutines, ...classes.map(ofClass)].filter(({ own }) => own.length > 0) };
}

/**
 * Printer has only a file variable, and SF only other names. DotNet, GraphWPF and School take lambdas and tuples,
 * and have tests of this kind in `units`.
 */
const BATCHES = unitSummaries()
  .filter(({ name }) => !['Printer', 'DotNet', 'GraphWPF', 'School', 'SF'].includes(name))
  .flatMap(batchesOf);
const STARTS = {
  ...Object.fromEntries(FORM_UNITS.map((name) => [name, 'TheTForm.Show;'])),
  Graph: "InitGraph(Thesmallint, Thesmallint, '');",
};

it.each(BATCHES)('$name, part $part, gives a result or a Pascal error for any arguments', (unit) => {
  const { writer, groups } = groupsOf(unit);
  const trials = groups.flatMap(({ own, all, uses }) => {
    if (own.length === 0) return [];
    const any = fc.oneof(...all.flatMap(uses));
    const around = fc.array(any, { maxLength: FOLLOWERS });
    return own.flatMap(uses).map((call) => fc.tuple(around, call, around).map((calls) => calls.flat()));
  });
  const guarded = (calls) => calls.map((call) => `try ${call} except end`).join('; ');
  const crashes = [];

  for (const round of fc.sample(fc.tuple(...trials), { numRuns: ROUNDS, unbiased: true })) {
    const source = `uses ${[...(HELPERS[unit.name] ?? []), unit.name]};
      var Trial: integer; Unnamed, AText: text; Records: file of integer;
      ${[...writer.variables.values()].map((name) => `The${name}: ${PRIVATE_TYPES[name] ?? name};`).join(' ')}
      begin
        Randomize; ${PREPARATION} ${writer.creation()} ${STARTS[unit.name] ?? ''}
        Trial := RandSeed + 1;
        case RandSeed of ${round.map((calls, index) => `${index}: begin ${guarded(calls)} end;`).join('\n')} end
      end.`;
    const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }));
    round.forEach((calls, index) => {
      try {
        const run = new Run(program, index, {}, { isHeld: true });
        for (const key of ['Enter', 'KeyA', 'Enter']) run.machine.input.key('down', key);
        run.settle(VIRTUAL_MS);
        run.machine.frame();
        expect(run.process.state().trial).toBe(index + 1);
      } catch (error) {
        crashes.push(`${calls.join('; ')}: ${error.stack.split('\n', 2).join('')}`);
      }
    });
  }
  expect(trials.length).toBeGreaterThan(0);
  expect(crashes).toEqual([]);
});
