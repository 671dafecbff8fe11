import { type Phrase, phrase } from 'pc2005/base';

export interface Snippet {
  readonly label: Phrase;
  /** With `[ru]` and `[en]` lines. What stands between ‹ and › is selected, to be typed over. */
  readonly text: string;
  /** It goes into a line, not between paragraphs. */
  readonly isInline?: boolean;
}

const fenced = (opening: string, ...lines: string[]): string =>
  [`\`\`\`${opening}`, ...lines, '```'].join('\n');
const snippet = (ru: string, en: string, ...parts: string[]): Snippet => ({
  label: phrase(ru, en),
  text: parts.join('\n'),
});

/** In groups, as the Insert menu has them. They fit the template's program. */
export const SNIPPETS: readonly (readonly Snippet[])[] = [
  [
    snippet('Страница', 'Page', '[ru] ## ‹Заголовок›', '[en] ## ‹Heading›'),
    snippet(
      'Программа урока',
      "The lesson's program",
      fenced('keys', 'program ‹Sum.pas›', 'type "4 3 -1 5 2\\n"'),
    ),
    snippet('Шаги отладчика', 'Debugger steps', fenced('debug', '‹step 1›')),
  ],
  [
    snippet(
      'Вопрос о значении',
      'Guess at a value',
      fenced('predict ‹total›', '[ru] Почему получилось столько.', '[en] Why it came out so.'),
      '',
      fenced('debug', 'run'),
    ),
    snippet(
      'Вопрос с вариантами',
      'Quiz',
      fenced(
        'quiz',
        '[ru] + ‹Верный ответ› :: Почему он верен.',
        '[ru] - Неверный ответ :: Почему нет.',
        '[en] + ‹The right choice› :: Why it is right.',
        '[en] - A wrong choice :: Why it is not.',
      ),
    ),
    snippet(
      'Задание',
      'Exercise',
      fenced('exercise ‹Sum.pas›', 'type "2 3 4\\n"', 'expect output "-7"'),
      '',
      fenced('hint', '[ru] С чего начать.', '[en] Where to begin.'),
      '',
      fenced('answer', '- total + a[i]', '+ total - a[i]'),
    ),
    snippet('Подсказка', 'Hint', fenced('hint', '[ru] ‹С чего начать.›', '[en] ‹Where to begin.›')),
    snippet(
      'Заметка учителю',
      "Teacher's note",
      fenced('teacher', '[ru] ‹О чём спросить класс.›', '[en] ‹What to ask the class.›'),
    ),
  ],
  [
    { ...snippet('Значение в тексте', 'Value in the text', '{{‹total›}}'), isInline: true },
    snippet('Значение на рисунке', 'Picture of a value', fenced('value ‹a›')),
    snippet('Подпрограмма', 'Routine', fenced('listing ‹AddUp›')),
    snippet('Схема', 'Figure', fenced('figure cells', '‹5 2 8 1›', 'from 1', 'mark yellow 1..2')),
    snippet(
      'Таблица',
      'Table',
      '[ru] | ‹Шаг› | Сумма |',
      '[en] | ‹Step› | Total |',
      '| --- | --- |',
      '| 1 | 3 |',
      '| 2 | 2 |',
    ),
  ],
];

/** How a lesson names a file on the disk. */
export function relativePath(folder: string, path: string): string {
  const from = folder.split('/').filter(Boolean);
  const to = path.split('/');
  let shared = 0;
  while (shared < from.length && from[shared].toLowerCase() === to[shared].toLowerCase()) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

export function pictureSnippet(path: string): string {
  const address = /[\s()]/.test(path) ? `<${path}>` : path;
  return `[ru] ![‹Что на картинке›](${address})\n[en] ![‹What it shows›](${address})`;
}
