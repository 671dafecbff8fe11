import { excerpt, problem } from 'pc2005/base';
import { straightQuotes } from './own-lines.ts';

interface Change {
  readonly old: string[];
  readonly replacement: string[];
}

/** A blank line ends a change if another `-` follows it. */
function changesOf(answer: string): Change[] {
  const changes: Change[] = [];
  let isParted = true;
  for (const line of answer.split('\n')) {
    if (!line.trim()) isParted = true;
    if (!/^[-+]/.test(line)) continue;
    const isOld = line[0] === '-';
    if (changes.length === 0 || (isParted && isOld)) changes.push({ old: [], replacement: [] });
    isParted = false;
    changes.at(-1)![isOld ? 'old' : 'replacement'].push(straightQuotes(line.slice(1).replace(/^ /, '')));
  }
  return changes;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Spaces at the ends of lines cannot be seen, so they do not count. */
const exactPattern = ({ old }: Change): RegExp =>
  new RegExp(old.map((line) => escaped(line.trimEnd())).join('[ \\t\\r]*\\n'));

const loosePattern = ({ old }: Change): RegExp =>
  new RegExp((old.join(' ').match(/[\p{L}\d_]+|\S/gu) ?? []).map(escaped).join('\\s*'), 'i');

/** Text that is not there to the letter is looked for in any spacing and case. */
function changed(source: string, change: Change): string {
  const text = change.replacement.join('\n');
  const exact = exactPattern(change);
  return exact.test(source)
    ? source.replace(exact, () => text)
    : source.replace(loosePattern(change), () => text.trimStart());
}

/** An answer is `- old text` and the `+ new lines` that replace it, once or more. Text that is not there is let be. */
export function applyAnswer(source: string, answer: string): string {
  return changesOf(answer).reduce(changed, source);
}

/** The same, but it throws if the source lacks an old text. */
export function answered(source: string, answer: string): string {
  return changesOf(answer).reduce((text, change) => {
    if (loosePattern(change).test(text)) return changed(text, change);
    const old = excerpt(change.old.join(' ').trim());
    throw problem(`в листинге нет текста «${old}»`, `the listing has no text "${old}"`);
  }, source);
}
