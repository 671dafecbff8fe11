import Papa from 'papaparse';
import { type Language, encodeText, phrase } from 'pc2005/base';
import { type Row, passedOf, remarksOf } from './marks.ts';
import { RESULTS } from './outcome.ts';
import { shownName } from './roll.ts';

/** Without it Excel takes the file for Windows-1251. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would compute. */
const FORMULA = /^\s*[=+\-@]/;

export const COLUMN_TITLES = {
  name: phrase('Ученик', 'Pupil'),
  passed: phrase('Пройдено', 'Passed'),
  total: phrase('Всего', 'Total'),
  attempt: phrase('Попытка', 'Attempt'),
  time: phrase('Сдано', 'Handed in'),
  file: phrase('Файл', 'File'),
  remarks: phrase('Примечание', 'Remarks'),
} as const;

/** For Russian Excel: semicolons, CRLF and UTF-8 with a mark. No cell is like `3/5`, which it would take for a date. */
export function marksCsv(rows: readonly Row[], testCount: number, language: Language): Uint8Array {
  const { name, passed, total, attempt, time, file, remarks } = COLUMN_TITLES;
  const tests = Array.from({ length: testCount }, (_, index) =>
    phrase(`Тест ${index + 1}`, `Test ${index + 1}`),
  );
  const heading = [name, passed, total, ...tests, attempt, time, file, remarks].map(
    (title) => title[language],
  );
  const lines = rows.map((row) => {
    const { entry, marks } = row;
    const results = marks.map(({ result }) => RESULTS[result].words[language]);
    const said = remarksOf(row)
      .map((words) => words[language].replace(/\p{Cc}/gu, ' '))
      .join('; ');
    return [
      shownName(entry),
      passedOf(marks),
      testCount,
      ...results,
      entry.attempt,
      entry.handIn?.time ?? '',
      entry.file,
      said,
    ];
  });
  const text = Papa.unparse([heading, ...lines], {
    delimiter: ';',
    newline: '\r\n',
    escapeFormulae: FORMULA,
  });
  return encodeText(`${BYTE_ORDER_MARK}${text}\r\n`);
}
