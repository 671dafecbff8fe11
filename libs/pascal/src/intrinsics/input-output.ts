import { phrase } from 'pc2005/base';
import type { Json } from 'pc2005/machine';
import { addressOf, constant, evaluate, isConstant, native, pure, sequence } from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type Context, remembered, temporary } from '../check/context.ts';
import { convert, mismatch, toText } from '../check/convert.ts';
import { asExpression, designate, store, typeOfTarget, writable } from '../check/designators.ts';
import { valueAs, valueOf } from '../check/expressions.ts';
import { concatenate } from '../check/operators.ts';
import { assignment } from '../check/statements.ts';
import type { Intrinsic } from '../check/symbols.ts';
import {
  ANY_FILE,
  CHAR,
  INT64,
  INTEGER,
  POINTER,
  QUOTIENT,
  QWORD,
  REAL,
  STRING,
  TEXT_FILE,
  type Type,
  type TypeOf,
  VOID,
  isTextual,
} from '../ir/types.ts';
import { parseReal, parseWhole } from '../values/number-parsing.ts';
import type { Native } from '../vm/image.ts';
import { byteSize, decodeCell, encodeCell, visitCells } from '../runtime/byte-layout.ts';
import { Files, guardedInputOutput } from '../runtime/files.ts';
import { realText, shortRealText } from '../values/real-format.ts';
import { type TextSource, readCharacter, readNumber, readString, skipLine } from '../runtime/text-reading.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { outOfRange } from '../values/faults.ts';
import { JsonReader } from '../vm/inspect.ts';
import type { Whole } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import { type IntrinsicRoutine, also } from './definition.ts';

const MAX_WIDTH = 100_000;

const padded = (text: string, width = 0): string => text.padStart(Math.min(width, MAX_WIDTH));

/** How PascalABC.NET writes an array, a record or a set. */
function compoundText(vm: Vm, address: number, type: Type): string {
  const write = (json: Json): string => {
    if (typeof json === 'boolean') return json ? 'True' : 'False';
    if (json === null || typeof json !== 'object')
      return typeof json === 'number' ? shortRealText(json, 15, true) : (json ?? 'nil');
    return Array.isArray(json)
      ? `[${json.map(write).join(',')}]`
      : `(${Object.values(json).map(write).join(',')})`;
  };
  const text = write(new JsonReader(vm, MAX_WIDTH).read(address, type));
  return type.kind === 'set' ? `{${text.slice(1, -1)}}` : text;
}

/** A value as `Write` shows it; `sizes` are its width and decimals. */
export function textOf(context: Context, value: Value, at: Token, ...sizes: Value[]): Value {
  const { type } = value;
  const modern = context.compilation.traits.writesPlainly;
  if (sizes.length > 1 && type.kind !== 'real')
    return textOf(context, convert(context, value, REAL, at), at, ...sizes);
  const text = (
    compute: (value: never, width?: number, decimals?: number) => string,
    source = value,
  ): Value =>
    pure(
      STRING,
      (item, width?: number, decimals?: number) => padded(compute(item, width, decimals), width),
      source,
      ...sizes,
    );
  if (isTextual(type)) return sizes.length > 0 ? text(String, toText(value)) : toText(value);
  if (type.kind === 'integer') return text(String);
  if (type.kind === 'boolean')
    return text((truth) => (modern ? ['False', 'True'] : ['FALSE', 'TRUE'])[Number(truth)]);
  if (type.kind === 'enum')
    return text((position: number, width = 0) =>
      (type.names![position] ?? outOfRange(position, type.name)).padEnd(Math.min(width, MAX_WIDTH)),
    );
  if (type.kind === 'real') {
    // Free Pascal gives a constant the smallest type that holds it.
    const single =
      type.single ||
      (isConstant(value) &&
        type !== QUOTIENT &&
        sizes.length < 2 &&
        Math.fround(value.value as number) === value.value);
    return text((number, width, decimals) =>
      modern && decimals === undefined
        ? shortRealText(number, type.single ? 7 : 15, true)
        : realText(number, single, width, decimals),
    );
  }
  if (!modern || type.kind === 'void')
    return mismatch(type, phrase('число, текст или логическое значение', 'a number, text or a boolean'), at);
  return text(
    String,
    native(STRING, (vm, address) => compoundText(vm, address, type), addressOf(value)),
  );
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
): [address: Value, type: TypeOf<'file'>, items: readonly Expression[]] {
  const first = args[0]?.kind === 'format' ? undefined : args[0] && valueOf(context, args[0]);
  if (first?.type.kind !== 'file') return [constant(POINTER, 0), TEXT_FILE as TypeOf<'file'>, args];
  return [remembered(context, addressOf(first), actions), first.type, args.slice(1)];
}

const writeText: Native = (vm, file, text) => vm.use(Files).print(file, text);

function writing(endsLine: boolean, separator = ''): Intrinsic {
  return (context, args, at) => {
    const actions: Action[] = [];
    const [file, { element, stored }, items] = fileAndItems(context, args, actions);
    const emit = (run: Native, value: Value): number =>
      actions.push(evaluate(native(VOID, guardedInputOutput(run, at), file, value)));
    if (element && endsLine)
      fail(at, `${at.text} бывает только у текстовых файлов`, `${at.text} is for text files only`);
    const writeRecord: Native = (vm, address, source: number) => {
      const view = vm.use(Files).opened(address).nextRecord(true);
      visitCells(stored!, (type, cell, byte) =>
        encodeCell(view, byte, type, vm.spend(0.5).memory.get(source + cell, type)),
      );
    };
    items.forEach((item, index) => {
      if (element) return emit(writeRecord, addressOf(valueAs(context, item, element)));
      const spaced = separator && !(endsLine && index === items.length - 1);
      return emit(
        writeText,
        spaced
          ? concatenate(formatted(context, item), constant(STRING, separator))
          : formatted(context, item),
      );
    });
    if (endsLine) emit(writeText, constant(STRING, '\n'));
    return sequence(actions);
  };
}

function readValue(type: Type, file: Value, at: Token): Value {
  const from = (result: Type, read: (source: TextSource) => unknown): Value =>
    native(
      result,
      guardedInputOutput((vm, address) => read(vm.use(Files).source(address)), at),
      file,
    );
  if (type.kind === 'integer')
    return from(type === QWORD ? QWORD : INT64, (source) => readNumber(source, true));
  if (type.kind === 'real') return from(REAL, (source) => readNumber(source, false));
  if (type.kind === 'string') return from(STRING, (source) => readString(source, type.capacity));
  return type.kind === 'char'
    ? from(CHAR, readCharacter)
    : mismatch(type, phrase('число, символ или строка', 'a number, a character or a string'), at);
}

function reading(endsLine: boolean): Intrinsic {
  return (context, args, at) => {
    const actions: Action[] = [];
    const [file, { element, stored }, items] = fileAndItems(context, args, actions);
    const readRecord: Native = (vm, address, target: number) => {
      const view = vm.use(Files).opened(address).nextRecord(false);
      visitCells(stored!, (type, cell, byte) =>
        vm.spend(0.5).memory.set(target + cell, decodeCell(view, byte, type)),
      );
    };
    for (const item of items) {
      const target = designate(context, item);
      const type = typeOfTarget(context, target, item.at);
      const value = element
        ? temporary(context, element)
        : readValue(type, file, { ...item.at, switches: at.switches });
      if (element)
        actions.push(evaluate(native(VOID, guardedInputOutput(readRecord, at), file, addressOf(value))));
      actions.push(store(context, target, convert(context, value, type, item.at), item.at));
    }
    if (endsLine && !element)
      actions.push(evaluate(native(VOID, (vm, address) => skipLine(vm.use(Files).source(address)), file)));
    return sequence(actions);
  };
}

/** `ReadInteger('prompt')` and its kin. */
function prompting(type: Type, endsLine: boolean): Intrinsic {
  return (context, args, at) => {
    const result = temporary(context, type);
    const prompt = writing(false, ' ')(context, expectArguments(args, 0, 1, at), at);
    return sequence(
      [prompt, reading(endsLine)(context, [asExpression(result, at)], at)].map(evaluate),
      result,
    );
  };
}

/** `Val` gives the place of the first character that is no part of the number. */
function badPosition(text: string, whole: boolean): number {
  const parsed = whole
    ? parseWhole(text)
    : text.includes(',') || text.endsWith(' ')
      ? undefined
      : parseReal(text);
  return parsed === undefined
    ? (whole ? /^ *[-+]?\d*/ : /^ *[-+]?\d*\.?\d*(e[-+]?\d*)?/i).exec(text)![0].length + 1
    : 0;
}

const val: Intrinsic = (context, args, at) => {
  const [source, number, code] = expectArguments(args, 3, 3, at);
  const actions: Action[] = [];
  const text = remembered(context, valueAs(context, source, STRING), actions);
  const whole = valueOf(context, number).type.kind === 'integer';
  const parse = (digits: string): Whole =>
    badPosition(digits, whole) ? 0 : whole ? BigInt.asIntN(64, parseWhole(digits)!) : parseReal(digits)!;
  actions.push(
    ...assignment(context, number, asExpression(pure(whole ? INT64 : REAL, parse, text), number.at)),
  );
  return sequence([
    ...actions,
    ...assignment(
      context,
      code,
      asExpression(
        pure(INTEGER, (digits) => badPosition(digits, whole), text),
        code.at,
      ),
    ),
  ]);
};

const assignFile: Intrinsic = (context, args, at) => {
  const [fileNode, name] = expectArguments(args, 2, 2, at);
  const file = writable(valueOf(context, fileNode), fileNode.at);
  if (file.type.kind !== 'file') mismatch(file.type, ANY_FILE, fileNode.at);
  const recordBytes = file.type.stored ? byteSize(file.type.stored) : 0;
  return native(
    VOID,
    (vm, address, path) => vm.use(Files).assign(address, path, recordBytes),
    addressOf(file),
    valueAs(context, name, STRING),
  );
};

function opening(how: 'reset' | 'rewrite' | 'append'): Intrinsic {
  return (context, args, at) => {
    const [file, name] = expectArguments(args, 1, 2, at);
    const address = fileAddress(context, file);
    const open = native(
      VOID,
      guardedInputOutput((vm, place) => vm.use(Files).start(place, how), at),
      address,
    );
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
      heading: 'Val(s: string; var number; var code: integer)',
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
      heading: 'Reset(var f)',
      description: phrase('Открывает файл для чтения.', 'Opens a file for reading.'),
      check: opening('reset'),
    },
    {
      heading: 'Rewrite(var f)',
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
  ];
}
