const SHARED = new WeakSet<object>();
const OBJECT_BYTES = 64;
const ELEMENT_BYTES = 8;
const SET_ENTRY_BYTES = 32;

/** Marks something that never changes, so that copies share it. A class's prototype stands for all its instances. */
export function shared<Value extends object>(value: Value): Value {
  SHARED.add(value);
  return value;
}

export interface Copy<Value> {
  readonly value: Value;
  /** Roughly how much memory it took. */
  readonly bytes: number;
}

/**
 * Copies plain data and class instances, cycles included. Functions are shared, so they must hold no state.
 * Views of a whole buffer stay views of one buffer if that is met before them.
 */
export function deepCopy<Value>(original: Value): Copy<Value> {
  const copies = new Map<object, unknown>();
  let bytes = 0;
  function remember<Twin>(source: object, twin: Twin): Twin {
    copies.set(source, twin);
    bytes += OBJECT_BYTES;
    return twin;
  }
  function copy(source: unknown): unknown {
    if (typeof source === 'string') bytes += source.length;
    if (typeof source !== 'object' || source === null || SHARED.has(source)) return source;
    if (copies.has(source)) return copies.get(source);
    if (source instanceof ArrayBuffer) {
      bytes += source.byteLength;
      return remember(source, source.slice(0));
    }
    if (ArrayBuffer.isView(source) && copies.has(source.buffer)) {
      const View = source.constructor as new (buffer: unknown) => object;
      return remember(source, new View(copies.get(source.buffer)));
    }
    if (ArrayBuffer.isView(source)) {
      bytes += source.byteLength;
      return remember(source, (source as Int32Array).slice());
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
