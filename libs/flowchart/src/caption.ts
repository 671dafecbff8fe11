import { type Language, type Phrase, baseName, phrase } from 'pc2005/base';
import type { ChartedRoutine } from './routines.ts';

/** What follows "flowchart of". */
function subjectOf({ name, isMain, kind, heading }: ChartedRoutine): Phrase {
  if (kind === 'initialization')
    return phrase(`инициализации модуля ${name}`, `the initialization of unit ${name}`);
  if (isMain) return phrase('основной программы', 'the main program');
  const place = `${baseName(heading.file)}:${heading.line}`;
  if (kind === 'lambda') return phrase(`лямбда-выражения (${place})`, `the lambda at ${place}`);
  const noun = {
    procedure: 'процедуры',
    function: 'функции',
    constructor: 'конструктора',
    destructor: 'деструктора',
  };
  return kind ? phrase(`${noun[kind]} ${name}`, `${kind} ${name}`) : phrase(name, name);
}

/** «Рисунок 3 – Блок-схема процедуры Sort (лист 1 из 2)». Figures and pages count from 1. */
export function figureCaption(
  routine: ChartedRoutine,
  figure: number,
  page: number,
  pageCount: number,
  language: Language,
): string {
  const { ru, en } = subjectOf(routine);
  const caption = phrase(`Рисунок ${figure} – Блок-схема ${ru}`, `Figure ${figure} – Flowchart of ${en}`);
  const sheet = phrase(` (лист ${page} из ${pageCount})`, ` (sheet ${page} of ${pageCount})`);
  return caption[language] + (pageCount > 1 ? sheet[language] : '');
}
