import { Lexer, type Token } from 'marked';
import { type Language, type Phrase, phrase } from 'pc2005/base';
import english from './help.en.md?raw';
import russian from './help.ru.md?raw';

export interface Topic {
  /** An application's id, for a topic about one. */
  readonly id: string;
  readonly title: Phrase;
  readonly text: Readonly<Record<Language, readonly Token[]>>;
}

export interface Book {
  readonly title: Phrase;
  readonly topics: readonly Topic[];
}

interface Section {
  readonly heading: string;
  readonly body: string;
}

const ID = / \{(\w+)\}$/;

/** `# Title` starts a book, and `## Title {id}` a topic. */
function sectionsOf(text: string, mark: '#' | '##'): Section[] {
  const [, ...sections] = text.split(new RegExp(`^${mark} `, 'm'));
  return sections.map((section) => {
    const [heading] = section.split('\n');
    return { heading: heading.trim(), body: section.slice(heading.length) };
  });
}

/** The two languages' sections stand in the same order. */
function pairs(ru: string, en: string, mark: '#' | '##'): Record<Language, Section>[] {
  const translations = sectionsOf(en, mark);
  return sectionsOf(ru, mark).map((section, index) => ({ ru: section, en: translations[index] }));
}

function topicOf({ ru, en }: Record<Language, Section>): Topic {
  return {
    id: ID.exec(ru.heading)![1],
    title: phrase(ru.heading.replace(ID, ''), en.heading.replace(ID, '')),
    text: { ru: Lexer.lex(ru.body), en: Lexer.lex(en.body) },
  };
}

export const BOOKS: readonly Book[] = pairs(russian, english, '#').map(({ ru, en }) => ({
  title: phrase(ru.heading, en.heading),
  topics: pairs(ru.body, en.body, '##').map(topicOf),
}));

export const TOPICS: readonly Topic[] = BOOKS.flatMap(({ topics }) => topics);
