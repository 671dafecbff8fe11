/** The backspaces and characters that turn one text into another. */
export function retyping(before: string, after: string): string {
  const old = [...before];
  const fresh = [...after];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  return '\b'.repeat(old.length - same) + fresh.slice(same).join('');
}
