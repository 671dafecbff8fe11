/** A comment is matched whole, so that an apostrophe in it starts no string. */
const COMMENT_OR_STRING = /\{[^}]*\}|\(\*[^]*?\*\)|\/\/.*|('[^'\n]*')/g;
const BLANK = /[\s\p{Cc}]/gu;
/** Stands for a space inside a string while the others are collapsed and trimmed. */
const KEPT_SPACE = '\uffff';

/** A word that is too long for a line is cut before a dot or a bracket if it has one, or else after a sign. */
function wordPattern(length: number): RegExp {
  const letters = `[^ ,${KEPT_SPACE}]{1,${length - 1}}`;
  const ending = `,?[ ${KEPT_SPACE}]?`;
  const whole = `${letters}(?![^ ,${KEPT_SPACE}])${ending}`;
  return new RegExp(
    `${whole}|${letters}(?<!\\.)(?=\\.\\p{L})|${letters}(?<!\\()(?=\\()|${letters}(?<=[\\p{L}\\d][(\\[]|[_=+*/-])(?![=])|${letters}${ending}|. ?`,
    'gu',
  );
}

export function wrapText(text: string, length: number): string[] {
  const words = text
    .replaceAll(KEPT_SPACE, '\ufffd')
    .replace(COMMENT_OR_STRING, (whole, literal?: string) => literal?.replace(BLANK, KEPT_SPACE) ?? whole)
    .replace(BLANK, ' ')
    .replace(/ +/g, ' ')
    .match(wordPattern(length)) ?? [''];
  const lines = [''];
  for (const word of words) {
    if ((lines.at(-1) + word).trimEnd().length > length) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim().replaceAll(KEPT_SPACE, ' '));
}

/** Once its line is joined to the next, a `//` comment would seem to take that in too. */
export const withoutLineComments = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (found) => (found.startsWith('//') ? '' : found));

/** The first lines, with an ellipsis where the rest was. */
export function clipped(lines: readonly string[], most: number): readonly string[] {
  return lines.length > most ? [...lines.slice(0, most - 1), '…'] : lines;
}
