import type { Language } from 'pc2005/base';
import PROGRAM from './templates/Sum.pas?raw';
import LESSON from './templates/lesson.txt?raw';

/** A text in two languages as one who writes in one of them would have it, without tags. */
export function inOneLanguage(text: string, language: Language): string {
  return text.replace(/^\[(ru|en)\] (.*\n?)/gm, (_, tag: string, line: string) =>
    tag === language ? line : '',
  );
}

/** A new lesson's file, and then its program's. */
export function templateFiles(name: string, language: Language): [name: string, text: string][] {
  return [
    [`${name}.md`, inOneLanguage(LESSON, language).replace('TITLE', () => name)],
    ['Sum.pas', PROGRAM],
  ];
}
