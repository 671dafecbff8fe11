import { fail } from './compile-error.ts';

const SIGNATURE = 'TPF0';
/** A resource's header, with the form's name in it, may stand before the signature. */
const LONGEST_HEADER = 300;
const MAX_DEPTH = 200;
const HEX_BYTES_PER_LINE = 32;
/** A byte with these bits set comes before an object's class, and has flags in the rest. */
const PREFIX = { mark: 0xf0, inherited: 1, hasPlace: 2, inline: 4 };
/** What the byte before a value says of it. */
const TAGS = [
  'end',
  'list',
  'int8',
  'int16',
  'int32',
  'extended',
  'string',
  'name',
  'false',
  'true',
  'binary',
  'set',
  'longString',
  'nil',
  'collection',
  'single',
  'currency',
  'date',
  'wideString',
  'int64',
  'utf8',
  'double',
] as const;
const EXTENDED = { bias: 16_383, fractionBits: 63 };
const CURRENCY_SCALE = 10_000;

function signatureAt(bytes: Uint8Array): number {
  const start = String.fromCharCode(...bytes.subarray(0, LONGEST_HEADER));
  return start.startsWith(SIGNATURE) || start.startsWith('\xff\x0a\x00') ? start.indexOf(SIGNATURE) : -1;
}

export const isBinaryForm = (bytes: Uint8Array): boolean => signatureAt(bytes) >= 0;

/** As Delphi writes it, but with the letters left readable. */
function quoted(text: string): string {
  const pieces = text.match(/[\p{Cc}\p{Cs}\ufeff]|[^\p{Cc}\p{Cs}\ufeff]+/gu) ?? [''];
  return pieces
    .map((piece) =>
      /^[\p{Cc}\p{Cs}\ufeff]/u.test(piece) ? `#${piece.charCodeAt(0)}` : `'${piece.replaceAll("'", "''")}'`,
    )
    .join('');
}

class BinaryForm {
  readonly lines: string[] = [];
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
    private offset: number,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  object(indent: string): void {
    const flags = (this.peek() & PREFIX.mark) === PREFIX.mark ? this.byte() : 0;
    if (flags & PREFIX.hasPlace) this.value(indent);
    const keyword = flags & PREFIX.inherited ? 'inherited' : flags & PREFIX.inline ? 'inline' : 'object';
    const type = this.shortText();
    const name = this.shortText();
    this.lines.push(`${indent}${keyword} ${name && `${name}: `}${type}`);
    const inner = this.deeper(indent);
    for (const property of this.until(() => this.property(inner))) this.lines.push(property);
    this.until(() => this.object(inner));
    this.lines.push(`${indent}end`);
  }

  private property(indent: string): string {
    return `${indent}${this.shortText()} = ${this.value(indent)}`;
  }

  private value(indent: string): string {
    const { view } = this;
    const tag = TAGS[this.byte()];
    switch (tag) {
      case 'int8':
        return String(view.getInt8(this.skip(1)));
      case 'int16':
        return String(view.getInt16(this.skip(2), true));
      case 'int32':
        return String(view.getInt32(this.skip(4), true));
      case 'int64':
        return String(view.getBigInt64(this.skip(8), true));
      case 'single':
        return String(view.getFloat32(this.skip(4), true));
      case 'date':
      case 'double':
        return String(view.getFloat64(this.skip(8), true));
      case 'currency':
        return String(Number(view.getBigInt64(this.skip(8), true)) / CURRENCY_SCALE);
      case 'extended':
        return String(this.extended());
      case 'string':
        return quoted(this.shortText());
      case 'longString':
        return quoted(this.text(this.length(), 'windows-1251'));
      case 'wideString':
        return quoted(this.text(2 * this.length(), 'utf-16le'));
      case 'utf8':
        return quoted(this.text(this.length(), 'utf-8'));
      case 'name':
        return this.shortText();
      case 'false':
        return 'False';
      case 'true':
        return 'True';
      case 'end':
      case 'nil':
        return 'nil';
      case 'set':
        return `[${this.until(() => this.shortText()).join(', ')}]`;
      case 'list':
        return `(${this.nestedLines(indent, (inner) => this.until(() => this.value(inner)))})`;
      case 'binary':
        return `{${this.nestedLines(indent, () => this.hexLines())}}`;
      case 'collection':
        return `<${this.nestedLines(indent, (inner) => this.until(() => this.item(inner)))}>`;
      default:
        return this.damaged(this.offset - 1);
    }
  }

  private item(indent: string): string {
    if (TAGS[this.peek()] !== 'list') this.value(indent);
    this.skip(1);
    const inner = this.deeper(indent);
    return ['item', ...this.until(() => this.property(inner)), `${indent}end`].join('\n');
  }

  private nestedLines(indent: string, read: (inner: string) => string[]): string {
    const inner = this.deeper(indent);
    return read(inner)
      .map((line) => `\n${inner}${line}`)
      .join('');
  }

  private hexLines(): string[] {
    const data = this.take(this.length());
    return Array.from({ length: Math.ceil(data.length / HEX_BYTES_PER_LINE) }, (_, line) => {
      const row = data.subarray(line * HEX_BYTES_PER_LINE, (line + 1) * HEX_BYTES_PER_LINE);
      return row.reduce((hex, byte) => hex + byte.toString(16).padStart(2, '0'), '').toUpperCase();
    });
  }

  /** Ten bytes: the fraction with its whole bit, then the exponent and the sign. */
  private extended(): number {
    const start = this.skip(10);
    const top = this.view.getInt16(start + 8, true);
    let size = Number(this.view.getBigUint64(start, true));
    const exponent = (top & 0x7fff) - EXTENDED.bias - EXTENDED.fractionBits;
    for (let step = 0; step < Math.abs(exponent) && size > 0; step++) size *= exponent < 0 ? 0.5 : 2;
    return Math.min(size, Number.MAX_VALUE) * (top < 0 ? -1 : 1);
  }

  /** Reads things up to the zero byte that ends their list. */
  private until<Thing>(read: () => Thing): Thing[] {
    const things: Thing[] = [];
    while (this.peek() !== 0) things.push(read());
    this.skip(1);
    return things;
  }

  private deeper(indent: string): string {
    return indent.length < 2 * MAX_DEPTH ? `${indent}  ` : this.damaged(this.offset);
  }

  private shortText(): string {
    return this.text(this.byte(), 'windows-1251');
  }

  private text(size: number, encoding: string): string {
    return new TextDecoder(encoding).decode(this.take(size));
  }

  private length(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  private peek(): number {
    return this.bytes[this.offset] ?? this.damaged(this.offset);
  }

  private byte(): number {
    return this.bytes[this.skip(1)];
  }

  private take(size: number): Uint8Array {
    return this.bytes.subarray(this.skip(size), this.offset);
  }

  /** Returns where the skipped bytes start. */
  private skip(size: number): number {
    if (this.offset + size > this.bytes.length) this.damaged(this.offset);
    this.offset += size;
    return this.offset - size;
  }

  private damaged(offset: number): never {
    return fail(
      { file: this.file, line: 1, column: 1 },
      `двоичный файл формы повреждён или обрывается: байт ${offset}`,
      `this binary form file is damaged or cut short at byte ${offset}`,
    );
  }
}

/** The text that Delphi shows for a binary `.dfm`. */
export function textOfBinaryForm(bytes: Uint8Array, file: string): string {
  const form = new BinaryForm(bytes, file, signatureAt(bytes) + SIGNATURE.length);
  form.object('');
  return `${form.lines.join('\n')}\n`;
}
