import { zipSync } from 'fflate';
import { decodeText, encodeText } from 'pc2005/base';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { collect } from './collect.ts';
import { marksCsv } from './csv.ts';
import { linkOf } from './links.ts';
import { rowOf } from './marks.ts';
import { rollOf, shownName } from './roll.ts';
import { SUM, SUM_TESTS, assignmentOf, filesOf, workOf } from './testing/tasks.ts';

const assignment = assignmentOf(SUM_TESTS, 'id t\ntime 10ms');
const collected = (texts) => finish(collect(filesOf(texts), 'Sum.pas'));
const rowsOf = (texts) =>
  rollOf(collected(texts).submissions, 't').map((entry) => finish(rowOf(assignment, entry)));
const table = (texts) =>
  rowsOf(texts).map(
    ({ entry, marks }) => `${shownName(entry)}: ${marks.map(({ result }) => result).join(' ')}`,
  );
const zip = (texts) =>
  zipSync(Object.fromEntries(filesOf(texts).map(({ path, bytes }) => [path, bytes])), { level: 0 });
const UNIT = (body) =>
  `unit Adding; interface function Add(a, b: integer): integer; implementation function Add; begin Add := ${body} end; end.`;
const USER = 'uses Adding; var a, b: integer; begin Read(a, b); Write(Add(a, b)) end.';

it('names a pupil by the file, or by a folder of their own', () => {
  const names = (paths) =>
    collected(Object.fromEntries(paths.map((path) => [path, SUM]))).submissions.map(({ name }) => name);
  expect(names(['9a/Иванов.pas', '9a/Петров.PAS', '9a/Ким.pas.txt'])).toEqual(['Иванов', 'Петров', 'Ким']);
  expect(names(['9a/Ким/дз/NONAME00.PAS', '9a/Ли/Program1.pas', '9a/Ли/Program2.pas'])).toEqual([
    'Ким',
    'Ли',
    'Ли',
  ]);
  expect(names(['9a/1.pas', '9a/2.pas', '9a/Ли', '9a/Ли (2).pas'])).toEqual(['1', '2', 'Ли', 'Ли']);
  expect(names(['9a/Иванов.pas'])).toEqual(['Иванов']);
  expect(names(['9a/Иванов/sum.pas'])).toEqual(['Иванов']);
  expect(names(['Иванов/mine.pas', 'Ким Ли_17_assignsubmission_file_/Program1.pas'])).toEqual([
    'Иванов',
    'Ким Ли',
  ]);
});

it('gives each pupil their own units, and none of the other programs', () => {
  const spy = "begin if FileExists('Ким.pas') then Write(5) end.";
  expect(
    table({
      'A/main.pas': USER,
      'A/Adding.pas': UNIT('a + b'),
      'B/main.pas': USER,
      'B/Adding.pas': UNIT('5'),
      'Ким.pas': SUM,
      'Spy.pas': spy,
    }),
  ).toEqual(['A: ok ok', 'B: ok wrong', 'Ким: ok ok', 'Spy: wrong wrong']);
});

it('gives each mishap its own result, and spoils nobody else', () => {
  const archive = zip({
    'Broken.pas': `{ mark } ${SUM}`,
    'Whole.pas': SUM,
    '__MACOSX/._Whole.pas': '\0',
    'Inner.zip': zip({ 'Sum.pas': SUM }),
  });
  archive[Buffer.from(archive).indexOf('mark')]++;
  expect(
    table({
      'Loop.pas': 'begin while True do end.',
      'Crash.pas': 'var p: ^integer; begin p^ := 1 end.',
      'Empty.pas': '',
      'Binary.pas': new Uint8Array(200).map((_, index) => index % 7),
      'file.work': workOf('Cut').slice(0, -9),
      'Half.zip': archive.slice(0, 60),
      'class.zip': archive,
      'links.txt': `${linkOf(workOf('Linked'))}\n${linkOf(workOf('Lost')).slice(0, 99)}`,
    }),
  ).toEqual([
    'Loop: time time',
    'Crash: error error',
    'Empty: damaged damaged',
    'Binary: damaged damaged',
    'Cut: damaged damaged',
    'Half: damaged damaged',
    'Broken: damaged damaged',
    'Whole: ok ok',
    'Inner: ok ok',
    'Linked: ok ok',
    'links #2: damaged damaged',
  ]);
});

it('lists what it has left out', () =>
  expect(collected({ 'A.pas': SUM, 'B.docx': 'PK', 'C.pas': UNIT('1') }).skipped).toEqual([
    'B.docx',
    'C.pas',
  ]));

it('tells a second attempt from a namesake, and from the same work sent twice', () => {
  const rows = rowsOf({
    '1.work': workOf('Иванов Пётр', { attempt: 2 }),
    '2.work': workOf('петр иванов', {}, 'begin end.'),
    '3.work': workOf('Иванов Пётр', { author: 'y' }),
    '4.txt': linkOf(workOf('Иванов Пётр', { attempt: 2 })),
    '5.work': workOf('Ким', { taskId: 'other', taskTitle: 'Other' }),
  });
  expect(rows.map(({ entry }) => [entry.file, shownName(entry), entry.notes[0].en])).toEqual([
    ['1.work', 'Иванов Пётр (1)', 'attempt 2 of 2, the latest'],
    ['2.work', 'Иванов Пётр (1)', 'attempt 1 of 2; there is a later one'],
    ['3.work', 'Иванов Пётр (2)', 'this name comes more than once'],
    ['5.work', 'Ким', 'handed in for another task: "Other"'],
  ]);
});

it('writes a CSV for Russian Excel, in which a name is never a formula', () => {
  const bytes = marksCsv(
    rowsOf({ '=a.work': workOf('=1+1'), 'b.work': workOf('Ли; "Ю"', {}, 'begin Write(5) end.') }),
    2,
    'ru',
  );
  expect(bytes).toEqual(encodeText(`\ufeff${decodeText(bytes).replaceAll('\n', '\r\n')}`));
  expect(decodeText(bytes).split('\n')).toEqual([
    'Ученик;Пройдено;Всего;Тест 1;Тест 2;Попытка;Сдано;Файл;Примечание',
    `"'=1+1";2;2;верно;верно;1;2005-09-01 09:00;"'=a.work";`,
    '"Ли; ""Ю""";1;2;верно;неверный ответ;1;2005-09-01 09:00;b.work;тест 2: ожидалось «-3», а выведено «5»',
    '',
  ]);
});
