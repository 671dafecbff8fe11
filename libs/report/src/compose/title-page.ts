import { type Language, phrase, problem } from 'pc2005/base';
import {
  TITLE_FIELDS,
  type TitleField,
  type TitleFields,
  type TitleLine,
  type TitlePage,
} from '../document/model.ts';
import { STYLES, TEXT_HEIGHT, TEXT_WIDTH, lineHeight } from '../document/paper.ts';
import { oneLine, wrappedLines } from '../document/text.ts';

/** In characters. With these the title fits its page. */
export const TITLE_LENGTHS: Readonly<Record<TitleField, number>> = {
  institution: 300,
  subject: 120,
  topic: 200,
  student: 80,
  group: 30,
  supervisor: 80,
  town: 30,
  year: 10,
};
const MOST_INSTITUTION_LINES = 4;
/** In points, for the town and the year. */
const FOOT_ROOM = 40;

const blank = (length: number): string => '_'.repeat(length);

function checkLengths(fields: TitleFields): void {
  const field = TITLE_FIELDS.find((name) => (fields[name] ?? '').length > TITLE_LENGTHS[name]);
  if (!field) return;
  const most = TITLE_LENGTHS[field];
  throw problem(
    `поле ${field} длиннее ${most} знаков`,
    `the ${field} is over the limit of ${most} characters`,
  );
}

/** The gaps give way to long fields, so that the title stays one page. */
function fitted(lines: readonly TitleLine[]): TitleLine[] {
  const heightOf = ({ text, style }: TitleLine): number =>
    wrappedLines(text, STYLES[style], TEXT_WIDTH).length * lineHeight(STYLES[style]);
  const room = lines.reduce((left, line) => left - heightOf(line), TEXT_HEIGHT - FOOT_ROOM);
  const scale = Math.min(Math.max(room, 0) / lines.reduce((sum, { before }) => sum + before, 0), 1);
  return lines.map((line) => ({ ...line, before: line.before * scale }));
}

/** A field that was left empty is a line to fill in by hand. */
export function titlePageOf(fields: TitleFields, language: Language): TitlePage {
  checkLengths(fields);
  const say = (ru: string, en: string): string => phrase(ru, en)[language];
  const value = (field: TitleField): string => oneLine(fields[field] ?? '');
  const line = (style: TitleLine['style'], text: string, before = 0): TitleLine => ({ style, text, before });
  function quoted(field: TitleField, room: number): string {
    if (!value(field)) return blank(room);
    // Quotation marks are never doubled.
    return /[«»"“”]/.test(value(field)) ? value(field) : say(`«${value(field)}»`, `“${value(field)}”`);
  }
  const typed = (fields.institution ?? '').split('\n').map(oneLine).filter(Boolean);
  const last = MOST_INSTITUTION_LINES - 1;
  const institution = [...typed.slice(0, last), typed.slice(last).join(' ')].filter(Boolean);
  const head =
    institution.length > 0
      ? institution.map((text) => line('titleCentre', text))
      : [line('titleCentre', blank(60)), line('titleHint', say('(учебное заведение)', '(institution)'))];
  return {
    lines: fitted(
      [
        ...head,
        line('titleName', say('ПОЯСНИТЕЛЬНАЯ ЗАПИСКА', 'COURSEWORK REPORT'), 150),
        line('titleCentre', say('к курсовой работе', ''), 6),
        line('titleCentre', `${say('по дисциплине', 'Subject:')} ${quoted('subject', 40)}`, 18),
        line('titleCentre', `${say('на тему', 'Topic:')} ${quoted('topic', 46)}`, 12),
        line('titleSide', `${say('Студент', 'Student')}: ${value('student') || blank(27)}`, 100),
        line('titleSide', `${say('Группа', 'Group')}: ${value('group') || blank(28)}`, 12),
        line('titleSide', `${say('Руководитель', 'Supervisor')}: ${value('supervisor') || blank(22)}`, 12),
      ].filter(({ text }) => text),
    ),
    foot: [
      value('town') || `${say('Город', 'Town')} ${blank(18)}`,
      value('year') || `${say('год', 'year')} ${blank(6)}`,
    ].join(', '),
  };
}
