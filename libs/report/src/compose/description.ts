import { type Phrase, phrase } from 'pc2005/base';
import type { Row } from '../document/model.ts';
import { type Entry, type RoutineEntry, declarationsOf, purposeOfFile } from '../source/declarations.ts';
import type { Project, SourceFile } from '../source/project.ts';
import type { ColumnPlan, Writer } from './writer.ts';

const NAME = phrase('Имя', 'Name');
const PURPOSE = phrase('Назначение', 'Purpose');
const ROLES: Readonly<Record<SourceFile['role'], Phrase>> = {
  program: phrase('Главная программа', 'The main program'),
  unit: phrase('Модуль', 'A unit'),
  included: phrase('Включаемый файл', 'An included file'),
  form: phrase('Описание формы', 'A form'),
};
/** Such as a form's sixteen pictures. More would not fit a cell. */
const MOST_NAMES_IN_ROW = 20;

/** Rows under the names of their scopes. A lone module needs no name. */
function grouped<Item extends { readonly scope: Phrase; readonly isInner?: boolean }>(
  writer: Writer,
  items: readonly Item[],
  rowOf: (item: Item) => Row,
): Row[] {
  const hasGroups = items.some(({ scope, isInner }) => isInner || scope.en !== items[0].scope.en);
  return items.flatMap((item, index) =>
    hasGroups && item.scope.en !== items[index - 1]?.scope.en
      ? [[writer.say(item.scope)], rowOf(item)]
      : [rowOf(item)],
  );
}

/** Neighbours of one type and purpose share a row, and a name that several blocks declare comes once. */
function merged(variables: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  const rows: { readonly first: Entry; readonly names: string[] }[] = [];
  for (const entry of variables) {
    const { scope, name, definition, purpose } = entry;
    const key = JSON.stringify([scope.en, name.toLowerCase(), definition, purpose]);
    if (seen.has(key)) continue;
    seen.add(key);
    const last = rows.at(-1);
    const isAlike =
      last?.first.scope === scope && last.first.definition === definition && last.first.purpose === purpose;
    if (isAlike && last.names.length < MOST_NAMES_IN_ROW) last.names.push(name);
    else rows.push({ first: entry, names: [name] });
  }
  return rows.map(({ first, names }) => ({ ...first, name: names.join(', ') }));
}

function writeEntries(writer: Writer, title: Phrase, second: Phrase, entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  const columns: ColumnPlan[] = [
    { title: NAME, share: 0.27, look: 'code' },
    { title: second, share: 0.31, look: 'code' },
    { title: PURPOSE, share: 0.42, look: 'text' },
  ];
  writer.section(title);
  writer.table(
    title,
    (number) =>
      phrase(
        `${title.ru} программы перечислены в таблице ${number}.`,
        `Table ${number} lists the program's ${title.en.toLowerCase()}.`,
      ),
    columns,
    grouped(writer, entries, ({ name, definition, purpose }) => [name, definition, purpose]),
  );
}

function writeFiles(writer: Writer, { files }: Project): void {
  writer.section(phrase('Состав программы', 'Files'));
  writer.table(
    phrase('Файлы программы', 'Files'),
    (number) =>
      phrase(`Исходные файлы перечислены в таблице ${number}.`, `Table ${number} lists the source files.`),
    [
      { title: phrase('Файл', 'File'), share: 0.27, look: 'code' },
      { title: phrase('Строк', 'Lines'), share: 0.11, look: 'number' },
      { title: PURPOSE, share: 0.62, look: 'text' },
    ],
    files.map((file) => [
      file.name,
      String(file.text.trimEnd().split('\n').length),
      purposeOfFile(file) || writer.say(ROLES[file.role]),
    ]),
  );
}

function headingOf(writer: Writer, { heading, outer }: RoutineEntry): string {
  return outer ? `${heading} { ${writer.say(phrase('внутри', 'inside'))} ${outer} }` : heading;
}

/** `figures` has the number of each routine's flowchart, by its place. */
export function writeDescription(
  writer: Writer,
  project: Project,
  figures: ReadonlyMap<string, number>,
): void {
  const { routines, constants, types, fields, variables } = declarationsOf(project);
  writer.chapter(phrase('Описание программы', 'The program'));
  writeFiles(writer, project);
  if (routines.length > 0) {
    const title = phrase('Подпрограммы', 'Routines');
    const hasFigures = figures.size > 0;
    const columns: ColumnPlan[] = [
      { title: phrase('Заголовок', 'Heading'), share: 0.48, look: 'code' },
      { title: PURPOSE, share: hasFigures ? 0.37 : 0.52, look: 'text' },
      { title: phrase('Рисунок', 'Figure'), share: 0.15, look: 'number' },
    ];
    const width = hasFigures ? columns.length : -1;
    writer.section(title);
    writer.table(
      title,
      (number) =>
        phrase(
          `Процедуры и функции перечислены в таблице ${number}.`,
          `Table ${number} lists the procedures and functions.`,
        ),
      columns.slice(0, width),
      grouped(writer, routines, (routine) =>
        [headingOf(writer, routine), routine.purpose, String(figures.get(routine.place) ?? '')].slice(
          0,
          width,
        ),
      ),
    );
  }
  writeEntries(writer, phrase('Константы', 'Constants'), phrase('Значение', 'Value'), constants);
  writeEntries(writer, phrase('Типы', 'Types'), phrase('Определение', 'Definition'), types);
  writeEntries(writer, phrase('Поля записей и классов', 'Fields'), phrase('Тип', 'Type'), merged(fields));
  writeEntries(writer, phrase('Переменные', 'Variables'), phrase('Тип', 'Type'), merged(variables));
}
