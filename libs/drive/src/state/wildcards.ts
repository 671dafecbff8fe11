import { keyOf } from './names.ts';

export const hasWildcards = (pattern: string): boolean => /[*?]/.test(pattern);

/** Goes back only to the latest `*`, so no pattern takes long, as a regular expression's could. */
function fits(name: readonly string[], pattern: readonly string[]): boolean {
  let inName = 0;
  let inPattern = 0;
  let star: { inName: number; inPattern: number } | undefined;
  while (inName < name.length) {
    if (pattern[inPattern] === '*') star = { inName, inPattern: ++inPattern };
    else if (pattern[inPattern] === '?' || pattern[inPattern] === name[inName]) {
      inName++;
      inPattern++;
    } else if (star) {
      inName = ++star.inName;
      inPattern = star.inPattern;
    } else return false;
  }
  return pattern.slice(inPattern).every((character) => character === '*');
}

/** `*` is any run of characters and `?` any one. As in DOS, a name without an extension fits `*.*` and `*.` too. */
export function matchesWildcards(name: string, pattern: string): boolean {
  const wanted = [...keyOf(pattern.normalize())];
  return fits([...keyOf(name)], wanted) || (!name.includes('.') && fits([...keyOf(name), '.'], wanted));
}

function stemAndExtension(name: string): [stem: string, extension?: string] {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? [name] : [name.slice(0, dot), name.slice(dot + 1)];
}

/** A `?` takes the character in its own place, and a `*` all from there on. */
function filledIn(part: string, pattern: string): string {
  const characters = [...part];
  const filled = [...pattern].map((wanted, at) => {
    if (wanted === '*') return characters.splice(at).join('');
    return wanted === '?' ? (characters[at] ?? '') : wanted;
  });
  return filled.join('');
}

/** The name that `ren` or `copy` gives a file: `notes.txt` by `*.bak` is `notes.bak`. */
export function renamedByWildcards(name: string, pattern: string): string {
  if (!hasWildcards(pattern)) return pattern;
  const [stemPattern, extensionPattern] = stemAndExtension(pattern);
  if (extensionPattern === undefined) return filledIn(name, pattern);
  const [stem, extension = ''] = stemAndExtension(name);
  const ending = filledIn(extension, extensionPattern);
  return filledIn(stem, stemPattern) + (ending && `.${ending}`);
}
