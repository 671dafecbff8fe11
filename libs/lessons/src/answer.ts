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

/** Spaces at the ends of lines cannot be seen, so they do not count. */
function patternOf({ old }: Change): RegExp {
  return new RegExp(
    old.map((line) => line.trimEnd().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[ \\t\\r]*\\n'),
  );
}

const changed = (source: string, change: Change): string =>
  source.replace(patternOf(change), () => change.replacement.join('\n'));

/** An answer is `- old text` and the `+ new lines` that replace it, once or more. Text that is not there is let be. */
export function applyAnswer(source: string, answer: string): string {
  return changesOf(answer).reduce(changed, source);
}

/** The same, but it throws if the source lacks an old text. */
export function answered(source: string, answer: string): string {
  return changesOf(answer).reduce((text, change) => {
    if (patternOf(change).test(text)) return changed(text, change);
    const old = excerpt(change.old.join(' ').trim());
    throw problem(`в листинге нет текста «${old}»`, `the listing has no text "${old}"`);
  }, source);
}
