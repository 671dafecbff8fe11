import { phrase } from 'pc2005/base';
import {
  addressOf,
  constant,
  dereferenced,
  effect,
  evaluate,
  integerConstant,
  operationIn,
  retyped,
  sequence,
  when,
} from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { type Context, followsLaterDotNet, remembered, temporary } from '../check/context.ts';
import { convert, mismatch } from '../check/convert.ts';
import { asExpression, designate, store, typeOfTarget, writable } from '../check/designators.ts';
import { callDotNet, isDotNetType } from '../check/dot-net.ts';
import { valueAs, valueOf } from '../check/expressions.ts';
import { plainType } from '../check/generic-types.ts';
import type { Intrinsic } from '../check/library.ts';
import { concatenate } from '../check/operators.ts';
import { rawBytesOf } from '../check/pointers.ts';
import { textOf } from '../check/show.ts';
import { assignment } from '../check/statements.ts';
import type { EffectName } from '../ir/primitives.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  ANY_FILE,
  BOOLEAN,
  CHAR,
  INT64,
  INTEGER,
  POINTER,
  QWORD,
  REAL,
  STRING,
  TEXT_FILE,
  type Type,
  type TypeOf,
  UNTYPED,
  VOID,
  isCharacterArray,
} from '../ir/types.ts';
import { nodesIn } from '../ir/walk.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { type IntrinsicRoutine, also } from './definition.ts';

const DEFAULT_RECORD_BYTES = 128;
const READABLE = phrase('число, символ или строка', 'a number, a character or a string');

/** An effect that `{$I-}` applies to. */
function onFile(at: Token, name: EffectName, args: readonly Value[], subject?: Type, result = VOID): Value {
  return { isUnchecked: !at.switches.i, ...effect(name, result, args, subject) };
}

function formatted(context: Context, node: Expression): Value {
  if (node.kind !== 'format') return textOf(context, valueOf(context, node), node.at);
  const sizes = [node.width, node.decimals ?? []].flat().map((size) => valueAs(context, size, INTEGER));
  return textOf(context, valueOf(context, node.value), node.at, ...sizes);
}

/** Splits off a leading file argument. The standard file's address is 0. */
function fileAndItems(
  context: Context,
  args: readonly Expression[],
  actions: Action[],
  isWriting = false,
): [address: Value, type: TypeOf<'file'>, items: readonly Expression[]] {
  const first = args[0]?.kind === 'format' ? undefined : args[0] && valueOf(context, args[0]);
  if (first?.type.kind !== 'file') {
    // It may hold a lambda, with another `Print` in it, and so is not checked twice.
    const items = first && isWriting ? [asExpression(first, args[0].at), ...args.slice(1)] : args;
    return [constant(POINTER, 0), TEXT_FILE as TypeOf<'file'>, items];
  }
  if (isUntypedFile(first.type) && !followsLaterDotNet(context))
    fail(
      args[0].at,
      'файл без типа читают через BlockRead, а пишут через BlockWrite',
      'an untyped file is read by BlockRead and written by BlockWrite',
    );
  return [remembered(context, addressOf(first), actions), first.type, args.slice(1)];
}

/** In .NET `Write` is an ordinary call: every argument is computed before any is written, or even made into text. */
function shownItems(context: Context, items: readonly Expression[], actions: Action[]): Value[] {
  if (!context.compilation.traits.isDotNet) return items.map((item) => formatted(context, item));
  const values = items.map((item) =>
    item.kind === 'format' ? formatted(context, item) : valueOf(context, item),
  );
  const mayAct = nodesIn(values.slice(1)).some(({ kind }) => kind === 'call' || kind === 'effect');
  const kept = mayAct
    ? values.map((value) => (value.type.kind === 'void' ? value : remembered(context, value, actions)))
    : values;
  return kept.map((value, index) => textOf(context, value, items[index].at));
}

/** A longer string may cost ticks, which must not be paid before the one ahead of it is written. */
const LONGEST_TAIL = 80;

/** Each call of the host is slow, so a text takes the short constant after it along. */
function withTails(texts: readonly Value[]): Value[][] {
  const groups: Value[][] = [];
  for (const text of texts) {
    const isTail = text.kind === 'constant' && String(text.value).length <= LONGEST_TAIL;
    if (isTail && groups.at(-1)?.length === 1) groups.at(-1)!.push(text);
    else groups.push([text]);
  }
  return groups;
}

/** The host spells a plain integer itself, so that no string is made for it. */
function unshown(text: Value): Value {
  const isPlain = text.kind === 'operation' && text.name === 'show' && text.args.length === 1;
  return isPlain && text.subject!.kind === 'integer' ? text.args[0] : text;
}

function writing(endsLine: boolean, separator = ''): Intrinsic {
  return (context, args, at) => {
    const actions: Action[] = [];
    const [file, type, items] = fileAndItems(context, args, actions, true);
    const { element } = type;
    if (element && endsLine)
      fail(at, `${at.text} бывает только у текстовых файлов`, `${at.text} is for text files only`);
    if (element === UNTYPED) {
      const binary = dereferenced(file, type);
      const writings = items.map((item) =>
        callDotNet(context, 'WriteBinary', [binary, valueOf(context, item)], at),
      );
      return sequence([...actions, ...writings.map(evaluate)]);
    }
    if (element) {
      const records = items.map((item) => addressOf(valueAs(context, item, element)));
      return sequence([
        ...actions,
        ...records.map((record) => evaluate(onFile(at, 'writeRecord', [file, record], type))),
      ]);
    }
    const texts = shownItems(context, items, actions).map((shown, index) => {
      const isSpaced = separator && !(endsLine && index === items.length - 1);
      return isSpaced ? concatenate(context, shown, constant(STRING, separator)) : shown;
    });
    if (endsLine) texts.push(constant(STRING, '\n'));
    const writings = withTails(texts.map(unshown)).map((pair) => onFile(at, 'writeText', [file, ...pair]));
    return sequence([...actions, ...writings.map(evaluate)]);
  };
}

/** What is read from a text, before it is converted to its variable's type. */
function readAs({ compilation }: Context, type: Type, at: Token): Type {
  if (type.kind === 'boolean' && compilation.traits.isDotNet) return type;
  if (type.kind === 'integer') return type === QWORD ? QWORD : INT64;
  if (isCharacterArray(type)) return STRING;
  const plain: Partial<Record<Type['kind'], Type>> = { real: REAL, string: STRING, char: CHAR };
  return plain[type.kind] ?? mismatch(type, READABLE, at);
}

function readFromText(context: Context, file: Value, type: Type, at: Token, itemAt: Token): Value {
  if (!isDotNetType(context, type, 'BigInteger', at))
    return onFile(at, 'readValue', [file], type, readAs(context, type, itemAt));
  return callDotNet(context, 'NextBigInteger', [retyped(file, INTEGER)], at);
}

function reading(endsLine: boolean): Intrinsic {
  return (context, args, at) => {
    const actions: Action[] = [];
    const [file, fileType, items] = fileAndItems(context, args, actions);
    const { element } = fileType;
    for (const item of items) {
      const target = designate(context, item);
      const type = typeOfTarget(context, target, item.at);
      if (element === UNTYPED) {
        const bytes = temporary(context, plainType(type));
        actions.push(evaluate(callDotNet(context, 'ReadBinary', [dereferenced(file, fileType), bytes], at)));
        actions.push(store(context, target, convert(context, bytes, type, item.at), item.at));
        continue;
      }
      const value = element ? temporary(context, element) : readFromText(context, file, type, at, item.at);
      const storing = store(context, target, convert(context, value, type, item.at), item.at);
      // A record that could not be read under `{$I-}` leaves the variable as it was.
      if (element)
        actions.push(when(onFile(at, 'readRecord', [file, addressOf(value)], fileType, BOOLEAN), [storing]));
      else actions.push(storing);
    }
    if (endsLine && !element) actions.push(evaluate(onFile(at, 'skipLine', [file])));
    return sequence(actions);
  };
}

/** `ReadInteger('prompt')`, `ReadInteger(f)` and their kin. */
function prompting(type: Type, endsLine: boolean): Intrinsic {
  return (context, args, at) => {
    const result = temporary(context, type);
    const [first] = expectArguments(args, 0, 1, at);
    if (first && first.kind !== 'format' && valueOf(context, first).type.kind === 'file')
      return sequence([evaluate(reading(endsLine)(context, [first, asExpression(result, at)], at))], result);
    const prompt = writing(false, ' ')(context, args, at);
    return sequence(
      [prompt, reading(endsLine)(context, [asExpression(result, at)], at)].map(evaluate),
      result,
    );
  };
}

const val: Intrinsic = (context, args, at) => {
  const least = context.compilation.traits.isDotNet ? 3 : 2;
  const [source, number, code] = expectArguments(args, least, 3, at);
  const actions: Action[] = [];
  const text = remembered(context, valueAs(context, source, STRING), actions);
  const type = valueOf(context, number).type.kind === 'integer' ? INT64 : REAL;
  const { traits } = context.compilation;
  // When it fails, PascalABC.NET leaves an integer as it was.
  const operands = traits.isDotNet && type === INT64 ? [text, valueAs(context, number, INT64)] : [text];
  const parsed = operationIn(traits, 'valNumber', type, operands);
  actions.push(...assignment(context, number, asExpression(parsed, number.at)));
  if (code) {
    const position = operationIn(traits, 'valPosition', INTEGER, [text], type);
    actions.push(...assignment(context, code, asExpression(position, code.at)));
  }
  return sequence(actions);
};

const assignFile: Intrinsic = (context, args, at) => {
  const [fileNode, name] = expectArguments(args, 2, 2, at);
  const file = writable(valueOf(context, fileNode), fileNode.at);
  if (file.type.kind !== 'file') mismatch(file.type, ANY_FILE, fileNode.at);
  return effect('assignFile', VOID, [addressOf(file), valueAs(context, name, STRING)], file.type);
};

const isUntypedFile = (type: Type): boolean => type.kind === 'file' && type.element === UNTYPED;

function movingBlock(name: 'readBlock' | 'writeBlock'): Intrinsic {
  return (context, args, at) => {
    const [fileNode, buffer, count, done] = expectArguments(args, 3, 4, at);
    const file = valueOf(context, fileNode);
    if (file.type.kind !== 'file' || !file.type.element)
      mismatch(file.type, phrase('файл без типа', 'an untyped file'), fileNode.at);
    const { address, limit, afterwards } = rawBytesOf(context, buffer, name === 'readBlock');
    const mayFallShort = constant(BOOLEAN, Number(!!done));
    const operands = [addressOf(file), address, valueAs(context, count, INTEGER), limit, mayFallShort];
    const moved = onFile(at, name, operands, undefined, INTEGER);
    const moving = done ? assignment(context, done, asExpression(moved, at)) : [evaluate(moved)];
    return sequence([...moving, ...afterwards]);
  };
}

function opening(how: 'reset' | 'rewrite' | 'append'): Intrinsic {
  return (context, args, at) => {
    const [file, name] = expectArguments(args, 1, 2, at);
    if (isUntypedFile(valueOf(context, file).type)) {
      // In .NET such a file is counted in bytes, and a second argument may be its name.
      const isBinary =
        followsLaterDotNet(context) && !(name && valueOf(context, name).type.kind === 'integer');
      const size =
        name && !isBinary
          ? valueAs(context, name, INTEGER)
          : integerConstant(isBinary ? 1 : DEFAULT_RECORD_BYTES);
      const naming = name && isBinary ? [assignFile(context, args, at)] : [];
      return sequence([...naming, onFile(at, how, [fileAddress(context, file), size])].map(evaluate));
    }
    const open = onFile(at, how, [fileAddress(context, file)]);
    return sequence([...(name ? [assignFile(context, args, at)] : []), open].map(evaluate));
  };
}

function fileAddress(context: Context, node: Expression): Value {
  const file = valueOf(context, node);
  return file.type.kind === 'file' ? addressOf(file) : mismatch(file.type, ANY_FILE, node.at);
}

export function inputOutputIntrinsics(): IntrinsicRoutine[] {
  const prompts = [
    ['Integer', INTEGER],
    ['Int64', INT64],
    ['Real', REAL],
    ['Char', CHAR],
    ['String', STRING],
  ] as const;
  return [
    {
      heading: 'Write([f,] value[:width[:decimals]], …)',
      description: phrase('Выводит значения на экран или в файл.', 'Writes to the console or a file.'),
      check: writing(false),
    },
    {
      heading: 'WriteLn([f,] value, …)',
      description: phrase('Выводит значения и переходит на новую строку.', 'Writes, and ends the line.'),
      check: writing(true),
    },
    {
      heading: 'Print(value, …)',
      description: phrase('Выводит каждое значение и пробел.', 'Writes each value and a space.'),
      check: writing(false, ' '),
    },
    {
      heading: 'Println(value, …)',
      description: phrase(
        'Выводит значения через пробел и переходит на новую строку.',
        'Writes values apart, and ends the line.',
      ),
      check: writing(true, ' '),
    },
    {
      heading: 'Read([f,] variable, …)',
      description: phrase('Читает значения с клавиатуры или из файла.', 'Reads from the console or a file.'),
      check: reading(false),
    },
    {
      heading: 'ReadLn([f,] variable, …)',
      description: phrase(
        'Читает значения и пропускает остаток строки.',
        'Reads, and skips the rest of the line.',
      ),
      check: reading(true),
    },
    ...prompts.flatMap(([name, type]) => [
      {
        heading: `Read${name}([prompt]): ${type.name}`,
        description: phrase('Читает значение.', 'Reads a value.'),
        check: prompting(type, type === STRING),
      },
      {
        heading: `Readln${name}([prompt]): ${type.name}`,
        description: phrase(
          'Читает значение и остаток его строки.',
          'Reads a value and the rest of its line.',
        ),
        check: prompting(type, true),
      },
    ]),
    {
      heading: 'Str(number[:width[:decimals]]; var s: string)',
      description: phrase('Записывает число в строку.', 'Writes a number into a string.'),
      check: (context, args, at) =>
        sequence(
          assignment(
            context,
            expectArguments(args, 2, 2, at)[1],
            asExpression(formatted(context, args[0]), at),
          ),
        ),
    },
    {
      heading: 'Val(s: string; var number[; var code: integer])',
      description: phrase(
        'Читает число из строки; code равен 0 или месту ошибки.',
        'Reads a number from a string; code is 0 or the place of the error.',
      ),
      check: val,
    },
    ...also('AssignFile', {
      heading: 'Assign(var f; name: string)',
      description: phrase('Связывает файловую переменную с именем файла.', 'Names a file.'),
      check: assignFile,
    }),
    {
      heading: 'Reset(var f[; size])',
      description: phrase(
        'Открывает файл для чтения; size — размер записи у файла без типа, обычно 128.',
        'Opens a file for reading; size is that of the records of an untyped file, or else 128.',
      ),
      check: opening('reset'),
    },
    {
      heading: 'Rewrite(var f[; size])',
      description: phrase('Создаёт файл для записи.', 'Creates a file for writing.'),
      check: opening('rewrite'),
    },
    {
      heading: 'Append(var f: text)',
      description: phrase(
        'Открывает текстовый файл для записи в конец.',
        'Opens a text file for writing at its end.',
      ),
      check: opening('append'),
    },
    {
      heading: 'BlockRead(var f: file; var buffer; count: integer[; var done])',
      description: phrase(
        'Читает count записей в переменную; done — сколько удалось прочесть.',
        'Reads count records into a variable; done is how many there were.',
      ),
      check: movingBlock('readBlock'),
    },
    {
      heading: 'BlockWrite(var f: file; const buffer; count: integer[; var done])',
      description: phrase('Пишет count записей из переменной.', 'Writes count records from a variable.'),
      check: movingBlock('writeBlock'),
    },
  ];
}
