// A lazy unit is large, and a program uses little of it. So its text is cut up by its layout, and each piece is parsed on first use.
import { parseDeclarations } from './parse-declaration.ts';
import type { Declaration } from './tree.ts';

export type SectionName = 'interface' | 'implementation';

/** One routine or one type. */
interface Piece {
  readonly section: SectionName;
  readonly text: string;
  readonly line: number;
  parsed?: readonly Declaration[];
}

/** An empty line before one that is not indented. A routine's `begin` may have one, after its nested routines. */
const PARAGRAPH_BREAK = /\n\n(?=\S)(?!begin\b)/;
/** The first word after the comments and the description. */
const FIRST_WORD = /^(?:\s|\{[^}]*\}|\/\/.*)*(\w*)/;
const ROUTINE_START = /^(?:\/\/\/.*\n)*(?:function|procedure) &?([^\s(<;:]+)/gm;
const TYPE_START = /^ {2}&?([^\s(<]+)(?:<[^>]*>)? =/gm;
const STARTS: Readonly<Record<string, RegExp>> = {
  function: ROUTINE_START,
  procedure: ROUTINE_START,
  type: TYPE_START,
};

/** What a name is shelved under: `.where` is `where`, `list<1>` is `list`, and all operators lie together. */
export const stemOf = (key: string): string => /operator|[^.<]+/.exec(key)?.[0] ?? '';

function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The routines and types of a lazy unit, by name. */
export class Shelf {
  private readonly pieces = new Map<string, Piece[]>();

  constructor(private readonly file: string) {}

  get stems(): Iterable<string> {
    return this.pieces.keys();
  }

  /** Takes the routines and types out of one of the unit's files, and gives the rest of it. */
  stock(source: string): string {
    const rest: string[] = [];
    let section: SectionName = 'interface';
    let line = 1;
    for (const paragraph of source.split(PARAGRAPH_BREAK)) {
      const [, word] = FIRST_WORD.exec(paragraph)!;
      if (word === 'implementation') section = word;
      if (STARTS[word]) this.add(paragraph, word, section, line);
      else rest.push(paragraph);
      line += lineBreaksIn(paragraph) + 2;
    }
    return rest.join('\n');
  }

  declarationsOf(stem: string, section: SectionName): Declaration[] {
    return (this.pieces.get(stem) ?? [])
      .filter((piece) => piece.section === section)
      .flatMap((piece) => (piece.parsed ??= parseDeclarations(piece.text, this.file, piece.line)));
  }

  private add(paragraph: string, word: string, section: SectionName, line: number): void {
    const starts = [...paragraph.matchAll(STARTS[word])];
    // A description is looked for after a token, so a routine gets one before it.
    const opening = word === 'type' ? '{$lazy}type' : '{$lazy};';
    for (const [place, { index, 1: name }] of starts.entries()) {
      const text = opening + paragraph.slice(index, starts[place + 1]?.index);
      const stem = stemOf(name.toLowerCase());
      if (!this.pieces.has(stem)) this.pieces.set(stem, []);
      line += lineBreaksIn(paragraph.slice(starts[place - 1]?.index, index));
      this.pieces.get(stem)!.push({ section, text, line });
    }
  }
}
