import { decodeText } from './encoding.ts';

/** Whether a source's first word, outside comments, is `unit`. That needs no compiler, and holds for a text that does not parse. */
export function looksLikeUnit(source: Uint8Array): boolean {
  const text = decodeText(source);
  const piece = /\s+|\{[^}]*\}|\(\*[^]*?\*\)|\/\/.*|(\w+)/y;
  for (let found; (found = piece.exec(text));) if (found[1]) return found[1].toLowerCase() === 'unit';
  return false;
}
