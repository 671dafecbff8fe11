import { LANGUAGES, type Language } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import { LIMITS, SECTIONS, type Section, TITLE_FIELDS, TITLE_LENGTHS, type TitleField } from 'pc2005/report';
import { language } from '../../kit/language.ts';
import { readSetting, writeSetting } from '../../kit/settings.ts';

/** What the user has entered in the form. */
export interface Choices {
  readonly title: Record<TitleField, string>;
  statement: string;
  sections: Section[];
  hexagon: boolean;
  language: Language;
  /** By the path of a recording or an input file: whether it is wanted, where the user has said so. */
  readonly files: Map<string, boolean>;
  /** The inputs that were typed. */
  readonly inputs: string[];
}

/** The student stays the same from one project to the next, and the topic does not. */
const SHARED_SETTING = 'report';
const settingOf = (main: string): string => `report.${keyOf(main)}`;

function stored(name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readSetting(name) ?? '{}') };
  } catch {
    return {};
  }
}

const textOf = (value: unknown, most: number): string =>
  typeof value === 'string' ? value.slice(0, most) : '';
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function rememberedChoices(main: string): Choices {
  const all = { ...stored(SHARED_SETTING), ...stored(settingOf(main)) };
  const title = TITLE_FIELDS.map((field) => [field, textOf(all[field], TITLE_LENGTHS[field])]);
  return {
    title: Object.fromEntries(title),
    statement: textOf(all.statement, LIMITS.statementCharacters),
    sections: SECTIONS.filter((section) => !listOf(all.without).includes(section)),
    hexagon: all.hexagon === true,
    language: LANGUAGES.find((known) => known === all.language) ?? language(),
    files: new Map(
      Object.entries({ ...(all.files as object) }).map(([path, isWanted]) => [path, isWanted === true]),
    ),
    inputs: listOf(all.inputs).filter((input) => typeof input === 'string'),
  };
}

export function rememberChoices(main: string, choices: Choices): void {
  const { title, statement, sections, hexagon, files, inputs } = choices;
  const { topic, ...student } = title;
  const without = SECTIONS.filter((section) => !sections.includes(section));
  const own = { topic, statement, without, files: Object.fromEntries(files), inputs };
  // Until another is chosen, the report follows the desktop's language.
  const chosenLanguage = choices.language === language() ? undefined : choices.language;
  writeSetting(SHARED_SETTING, JSON.stringify({ ...student, hexagon, language: chosenLanguage }));
  writeSetting(settingOf(main), JSON.stringify(own));
}
