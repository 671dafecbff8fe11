import { type Language, encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { type Folder, folderOfDisk } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { parseLesson } from '../lesson.ts';
import { Reading, type ShownPage, loadLessonProgram } from '../reading.ts';

export const SORT = `program Sort;
var a: array[1..9] of Integer; n, i, swaps: Integer;

procedure Bubble;
var i, j, t: Integer;
begin
  for i := 1 to n - 1 do
    for j := 1 to n - i do
      if a[j] > a[j + 1] then
      begin
        t := a[j]; a[j] := a[j + 1]; a[j + 1] := t;
        Inc(swaps);
      end;
end;

begin
  Read(n);
  for i := 1 to n do Read(a[i]);
  Bubble;
  for i := 1 to n do Write(a[i], ' ');
end.
`;

export const block = (opening: string, ...lines: string[]): string =>
  [`\`\`\`${opening}`, ...lines, '```'].join('\n');

/** A lesson on `Sort.pas`. The first of the pieces is on line 7, and no blank line parts them. */
export const lessonOf = (...pieces: string[]): string =>
  ['# Sorting', block('keys', 'program ../Code/Sort.pas', 'type "3 3 1 2\\n"'), '## Page', ...pieces].join(
    '\n',
  );

/** The folder `Lessons` of a disk that has `Code/Sort.pas` and these files. */
export function lessonFolder(files: Record<string, string> = {}): Folder {
  const all = Object.entries({ 'Code/Sort.pas': SORT, ...files });
  return folderOfDisk(new Disk(all.map(([path, text]) => ({ path, bytes: encodeText(text) }))), 'Lessons');
}

export function readingOf(text: string, language: Language = 'en', folder: Folder = lessonFolder()): Reading {
  const lesson = parseLesson(text, language);
  return new Reading(lesson, folder, finish(loadLessonProgram(lesson, folder)));
}

export const pageOf = (text: string, index = 0): ShownPage => finish(readingOf(text).page(index));

/** The words of some Markdown, without its marks. */
export const wordsOf = (tokens: readonly { raw: string; text?: string; tokens?: unknown }[] = []): string =>
  tokens
    .map((token) => (token.tokens ? wordsOf(token.tokens as typeof tokens) : (token.text ?? token.raw)))
    .join('');
