// A task's file: its statement, and then its fields with blank lines between them.
import { type Phrase, decodeText, excerpt, extensionOf, phrase } from 'pc2005/base';
import { Files } from '../../runtime/files.ts';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';

export interface Line {
  readonly file: string;
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface TaskFile {
  readonly source: string;
  readonly statement: Phrase;
  readonly fields: readonly (readonly Line[])[];
}

const EXTENSION = '.field';
const ENGLISH = /^en:\s*/;
/** A field that was copied from a web page has these for its spaces. */
const NO_BREAK_SPACE = '\u00a0';
const MOST_FIELDS = 20;
const LONGEST_STATEMENT = 1000;
const MOST_BYTES = 2 ** 20;

/** `column` counts from 0. */
export function misread({ file, number }: Line, column: number, ru: string, en: string): never {
  const place = `${file}:${number}:${column + 1}`;
  return fault(undefined, `${place}: ${ru}`, `${place}: ${en}`);
}

function statementOf(lines: readonly Line[]): Phrase {
  const texts = lines.map(({ text }) => text.trim()).filter(Boolean);
  const ru = texts.filter((text) => !ENGLISH.test(text)).join(' ');
  const en = texts.flatMap((text) => (ENGLISH.test(text) ? text.replace(ENGLISH, '') : [])).join(' ');
  return phrase(excerpt(ru || en, LONGEST_STATEMENT), excerpt(en || ru, LONGEST_STATEMENT));
}

/** `opening` tells the first line of a field, and `sample` shows one in the error for a file that has none. */
export function parseTaskFile(file: string, source: string, opening: RegExp, sample: string): TaskFile {
  const lines = source
    .split(/\r\n|[\r\n]/)
    .map((text, index): Line => ({
      file,
      number: index + 1,
      text: text.replaceAll(NO_BREAK_SPACE, ' ').trimEnd(),
    }))
    .filter(({ text }) => !text.trimStart().startsWith('//'));
  const start = lines.findIndex(({ text }) => opening.test(text));
  if (start < 0)
    misread(
      { file, number: 1, text: '' },
      0,
      `нет ни одного поля; оно начинается так: ${sample}`,
      `there is no field; one starts like this: ${sample}`,
    );
  const fields: Line[][] = [];
  lines.slice(start).forEach((line, index) => {
    if (!line.text) return;
    if (index === 0 || !lines[start + index - 1].text) fields.push([]);
    if (fields.length > MOST_FIELDS)
      misread(line, 0, `полей больше ${MOST_FIELDS}`, `there are over ${MOST_FIELDS} fields`);
    fields.at(-1)!.push(line);
  });
  return { source, statement: statementOf(lines.slice(0, start)), fields };
}

export function readTaskFile(vm: Vm, name: string, opening: RegExp, sample: string): TaskFile {
  const file = extensionOf(name) ? name.trim() : name.trim() + EXTENSION;
  const bytes = vm.use(Files).find(file);
  if (!bytes)
    fault(
      undefined,
      `рядом с программой нет файла задания ${excerpt(file)}; встроенных заданий здесь нет, а примеры лежат в C:\\Pascal\\Executors`,
      `the task's file ${excerpt(file)} is not beside the program; no tasks are built in, but there are some in C:\\Pascal\\Executors`,
    );
  if (bytes.length > MOST_BYTES)
    fault(undefined, `файл ${file} больше 1 МБ`, `${file} is over the limit of 1 MB`);
  vm.spendOn(bytes.length);
  return parseTaskFile(file, decodeText(bytes), opening, sample);
}
