import { excerpt, problem } from 'pc2005/base';
import type { Json } from 'pc2005/machine';

/** Where the string that opens at `start` closes, or -1. */
export function closingQuote(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '"') return at;
  }
  return -1;
}

/** A comment starts at a `#` that is outside a string and not in the middle of a word. */
function withoutComment(line: string): string {
  let quotesClose = true;
  for (let at = 0; line.length > at; at++) {
    if (line[at] === '#' && (at === 0 || /[\s"]/.test(line[at - 1]))) return line.slice(0, at);
    if (line[at] === '"' && quotesClose) {
      const end = closingQuote(line, at);
      quotesClose = end >= 0;
      at = Math.max(at, end);
    }
  }
  return line;
}

/** The first word and the rest, both trimmed. */
export function splitWord(text: string): [word: string, rest: string] {
  const end = text.search(/\s/);
  return end < 0 ? [text, ''] : [text.slice(0, end), text.slice(end).trim()];
}

export function splitLine(line: string): [command: string, rest: string] {
  return splitWord((line.includes('#') ? withoutComment(line) : line).trim());
}

export function jsonValue(text: string): Json {
  // Word processors curl quotes; Pascal habit makes them single.
  const straight = /^[“„'].*[”“']$/s.test(text) ? `"${text.slice(1, -1)}"` : text;
  try {
    return JSON.parse(
      /^(true|false|null)$/i.test(text) ? text.toLowerCase() : straight.replaceAll('\t', ' '),
    );
  } catch {
    throw problem(
      `${excerpt(text) || 'пустое место'} — не значение JSON; текст пишут в двойных кавычках`,
      `${excerpt(text) || 'nothing'} is not a JSON value; text goes in double quotes`,
    );
  }
}

/** A JSON string, or bare text as it stands. */
export function textValue(text: string): string {
  if (!text) throw problem('не хватает текста', 'the text is missing');
  return /^("|[“„].*[”“]$)/s.test(text) ? String(jsonValue(text)) : text;
}
