import { phrase } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { LIMITS } from '../document/limits.ts';
import type { Span } from '../document/model.ts';
import { STYLES, TEXT_WIDTH } from '../document/paper.ts';
import { columnsIn } from '../document/text.ts';
import { highlightedLines } from '../source/highlight.ts';
import type { Project, SourceFile } from '../source/project.ts';
import { MOST_LINE_CHARACTERS, brokenLine } from './code-lines.ts';
import type { Writer } from './writer.ts';

const LINES_PER_YIELD = 200;
/** A form spells its pictures out like this. */
const HEX_LINE = /^\s*[\dA-F]{32,}$/i;

const textOf = (line: readonly Span[]): string => line.map(({ text }) => text).join('');

function* numberedLines(file: SourceFile, lines: readonly Span[][]): Work<Span[][]> {
  const digits = String(lines.length).length;
  const margin = (number: string): Span => ({ text: `${number.padStart(digits)}  `, ink: 'aside' });
  const columns = columnsIn(TEXT_WIDTH, STYLES.code) - margin('').text.length;
  const isHex = (index: number): boolean =>
    file.role === 'form' && index >= 0 && HEX_LINE.test(textOf(lines[index]));
  const numbered: Span[][] = [];
  for (const [index, line] of lines.entries()) {
    if (!isHex(index))
      numbered.push(
        ...brokenLine(line, columns).map((part, at) => [margin(at === 0 ? String(index + 1) : ''), ...part]),
      );
    else if (!isHex(index - 1))
      numbered.push([margin(''), { text: textOf(line).replace(/\S+/, '…'), ink: 'aside' }]);
    if (index % LINES_PER_YIELD === 0) yield 1;
  }
  return numbered;
}

export function* writeListing(writer: Writer, { files }: Project): Work<void> {
  const title = writer.say(phrase('Приложение А. Листинг программы', 'Appendix A. Listing'));
  writer.blocks.push({ kind: 'heading', level: 1, text: title, isCentred: true });
  let room: number = LIMITS.listingLines;
  for (const [index, file] of files.entries()) {
    const { name } = file;
    const heading = phrase(`А.${index + 1} Файл ${name}`, `A.${index + 1} The file ${name}`);
    writer.blocks.push({ kind: 'heading', level: 2, text: writer.say(heading) });
    const whole = highlightedLines(file.text, file.lexemes);
    const kept = whole.slice(0, room);
    room -= kept.length;
    if (kept.length > 0) writer.blocks.push({ kind: 'code', lines: yield* numberedLines(file, kept) });
    if (kept.some((line) => textOf(line).trimEnd().length > MOST_LINE_CHARACTERS))
      writer.warnings.push(
        phrase(
          `${name}: строки длиннее ${MOST_LINE_CHARACTERS} знаков обрезаны`,
          `${name}: lines over ${MOST_LINE_CHARACTERS} characters are cut short`,
        ),
      );
    if (kept.length === whole.length) continue;
    const cut = phrase(
      `${name}: приведено строк: ${kept.length} из ${whole.length}; в листинге их не больше ${LIMITS.listingLines}`,
      `${name}: ${kept.length} of its ${whole.length} lines are shown; a listing has at most ${LIMITS.listingLines}`,
    );
    writer.warnings.push(cut);
    writer.paragraph(phrase(`${cut.ru}.`, `${cut.en}.`));
  }
}
