// A handed-out task and a handed-in work are each one text: a line of JSON, then files as a script carries them.
import { type Phrase, PhrasedError, decodeText, encodeText, equalBytes, phrase, problem } from 'pc2005/base';
import { looksLikeText } from 'pc2005/drive';
import type { DiskFile } from 'pc2005/machine';
import { parseScript } from 'pc2005/programs';
import { checksum, printFiles } from 'pc2005/session';

export type EnvelopeKind = 'task' | 'work';
export type Heading = Readonly<Record<string, unknown>>;

const VERSION = 1;
const OPENING = /^\s*\{"(task|work)":/;
const DAMAGED: Phrase = phrase(
  'файл обрезан или изменён; попросите прислать его ещё раз',
  'this file is cut off or altered; ask for it again',
);

/** It shows accidents. Line ends and spaces do not count, since mail and editors change them. */
const sumOf = (heading: Heading, body: string): string =>
  checksum((JSON.stringify(heading) + body).replace(/\s/g, ''));

export const envelopeKindOf = (text: string): EnvelopeKind | undefined =>
  OPENING.exec(text)?.[1] as EnvelopeKind | undefined;

/** A source travels as clean text, whatever its encoding was. */
export function asCleanText({ path, bytes }: DiskFile): DiskFile {
  const clean = encodeText(decodeText(bytes).replace(/\n?$/, '\n'));
  return { path, bytes: looksLikeText(bytes) && !equalBytes(clean, bytes) ? clean : bytes };
}

export function seal(kind: EnvelopeKind, fields: Heading, files: readonly DiskFile[]): string {
  const heading = { [kind]: VERSION, ...fields };
  const body = printFiles(files);
  return JSON.stringify({ ...heading, sum: sumOf(heading, body) }) + body;
}

export function unseal(kind: EnvelopeKind, whole: string): { heading: Heading; files: readonly DiskFile[] } {
  const text = whole.trimStart();
  const found = envelopeKindOf(text);
  if (found === 'task' && kind === 'work')
    throw problem('это само задание, а не сданная работа', 'this is the task itself, not a handed-in work');
  if (found === 'work' && kind === 'task')
    throw problem('это сданная работа, а не задание', 'this is a handed-in work, not a task');
  const [line] = text.split('\n', 1);
  const body = text.slice(line.length);
  let parsed: Heading;
  try {
    parsed = found ? JSON.parse(line) : {};
  } catch {
    throw new PhrasedError(DAMAGED);
  }
  const { sum, ...heading } = parsed;
  if (Number(heading[kind]) > VERSION)
    throw problem('файл сделан более новой версией PC 2005', 'this was made by a newer PC 2005');
  if (sum !== sumOf(heading, body)) throw new PhrasedError(DAMAGED);
  return { heading, files: parseScript(body, 'a.pas').files ?? [] };
}
