import { SHARED } from './shared.ts';

const OBJECT_BYTES = 64;
const ELEMENT_BYTES = 8;
const SET_ENTRY_BYTES = 32;

export interface Copy<Value> {
  readonly value: Value;
  /** Roughly how much memory it took. */
  readonly bytes: number;
}

/**
 * Copies plain data and class instances, cycles included. Functions are shared, so they must hold no state.
 * Views of the same bytes stay views of one buffer, which has only those bytes.
 * `copies` may say beforehand what stands for some of the objects.
 */
export function deepCopy<Value>(
  original: Value,
  copies = new Map<object, unknown>(),
  copyBuffer = (buffer: ArrayBuffer): ArrayBuffer => buffer.slice(0),
): Copy<Value> {
  const parts = new Map<ArrayBufferLike, Map<string, ArrayBufferLike>>();
  let bytes = 0;
  function remember<Twin>(source: object, twin: Twin): Twin {
    copies.set(source, twin);
    bytes += OBJECT_BYTES;
    return twin;
  }
  function bufferBehind({ buffer, byteOffset, byteLength }: ArrayBufferView): unknown {
    if (byteLength === buffer.byteLength) return copy(buffer);
    if (!parts.has(buffer)) parts.set(buffer, new Map());
    const known = parts.get(buffer)!;
    const extent = `${byteOffset} ${byteLength}`;
    if (!known.has(extent)) {
      bytes += byteLength;
      known.set(extent, buffer.slice(byteOffset, byteOffset + byteLength));
    }
    return known.get(extent);
  }
  function copy(source: unknown): unknown {
    if (typeof source === 'string') bytes += source.length;
    if (typeof source !== 'object' || source === null || SHARED.has(source)) return source;
    if (copies.has(source)) return copies.get(source);
    if (source instanceof ArrayBuffer) {
      bytes += source.byteLength;
      return remember(source, copyBuffer(source));
    }
    if (ArrayBuffer.isView(source)) {
      const View = source.constructor as new (buffer: unknown) => object;
      return remember(source, new View(bufferBehind(source)));
    }
    if (source instanceof Set) {
      bytes += source.size * SET_ENTRY_BYTES;
      return remember(source, new Set(source));
    }
    if (source instanceof Map) {
      const twin = remember(source, new Map());
      for (const [key, value] of source) twin.set(key, copy(value));
      return twin;
    }
    if (Array.isArray(source)) {
      const twin = remember(source, source.slice());
      bytes += twin.length * ELEMENT_BYTES;
      for (let at = 0; at < twin.length; at++) if (twin[at] !== undefined) twin[at] = copy(twin[at]);
      return twin;
    }
    const prototype = Object.getPrototypeOf(source);
    if (SHARED.has(prototype)) {
      // Like a string, a shared text is not copied, but the copy keeps it alive.
      bytes += (source as { length?: number }).length ?? 0;
      return source;
    }
    const twin = remember(source, Object.create(prototype));
    for (const [key, value] of Object.entries(source)) twin[key] = copy(value);
    return twin;
  }
  return { value: copy(original) as Value, bytes };
}
