// This is apart from `deepCopy`, which a run that nobody rewinds need not download.

export const SHARED: WeakSet<object> = new WeakSet();

/** Marks something that never changes, so that copies share it. A class's prototype stands for all its instances. */
export function shared<Value extends object>(value: Value): Value {
  SHARED.add(value);
  return value;
}
