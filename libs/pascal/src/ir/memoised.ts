/** What is found out about a part of a program is found once, and goes when the program does. */
export function memoised<Key extends object, Result>(find: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    const result = known.get(key);
    if (result !== undefined || known.has(key)) return result!;
    const found = find(key);
    known.set(key, found);
    return found;
  };
}
