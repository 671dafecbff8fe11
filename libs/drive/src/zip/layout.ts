type Width = 1 | 2 | 4 | 8;

const SIGNATURE_WIDTH = 4;
const BYTE_VALUES = 256;

/** Reads a little-endian number. One above 2^53 is rounded, which still puts it outside any archive. */
function readNumber(bytes: Uint8Array, at: number, width: Width): number {
  let value = 0;
  for (let index = width - 1; index >= 0; index--) value = value * BYTE_VALUES + bytes[at + index];
  return value;
}

function writeNumber(bytes: Uint8Array, at: number, width: Width, value: number): void {
  for (let index = 0; index < width; index++) {
    bytes[at + index] = value % BYTE_VALUES;
    value = Math.floor(value / BYTE_VALUES);
  }
}

/** A record of fixed size: a signature if it has one, then its fields in the order declared. */
export class Layout<Field extends string> {
  readonly size: number;
  private readonly fields: { name: Field; offset: number; width: Width }[] = [];

  constructor(
    widths: Readonly<Record<Field, Width>>,
    private readonly signature?: number,
  ) {
    let offset = signature === undefined ? 0 : SIGNATURE_WIDTH;
    for (const name in widths) {
      this.fields.push({ name, offset, width: widths[name] });
      offset += widths[name];
    }
    this.size = offset;
  }

  /** Whether the signature is there, even if the rest is cut off. */
  startsAt(bytes: Uint8Array, at: number): boolean {
    return this.signature === undefined || readNumber(bytes, at, SIGNATURE_WIDTH) === this.signature;
  }

  /** The fields, unless the record does not fit there or has another signature. */
  read(bytes: Uint8Array, at: number): Record<Field, number> | undefined {
    if (at < 0 || at + this.size > bytes.length || !this.startsAt(bytes, at)) return undefined;
    const values = {} as Record<Field, number>;
    for (const { name, offset, width } of this.fields) values[name] = readNumber(bytes, at + offset, width);
    return values;
  }

  /** A field that is left out is zero. */
  write(values: Readonly<Partial<Record<Field, number>>>): Uint8Array {
    const bytes = new Uint8Array(this.size);
    if (this.signature !== undefined) writeNumber(bytes, 0, SIGNATURE_WIDTH, this.signature);
    for (const { name, offset, width } of this.fields) writeNumber(bytes, offset, width, values[name] ?? 0);
    return bytes;
  }
}
