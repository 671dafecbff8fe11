// The chapters that show the program at work.
import { type Phrase, equalBytes, phrase } from 'pc2005/base';
import { LIMITS } from '../document/limits.ts';
import type { Span } from '../document/model.ts';
import { POINTS_PER_MM, STYLES, TEXT_WIDTH } from '../document/paper.ts';
import { columnsIn } from '../document/text.ts';
import type { Screens } from '../runs/screen-log.ts';
import type { DataFile, Shot, Trial } from '../runs/trial.ts';
import { brokenLine } from './code-lines.ts';
import { type Writer, inFigures } from './writer.ts';

/** As on a screen, unless it has to shrink so that two fit a page. */
const POINTS_PER_PIXEL = 0.75;
const SHOT_HEIGHT = 100 * POINTS_PER_MM;
/** Of a long text only its start and its end are shown. */
const FIRST_LINES = 45;
const LAST_LINES = 10;
const MOST_FILES = 3;

/** A screenshot that is in the report already. */
interface Shown {
  readonly png: Uint8Array;
  readonly figure: number;
}

function writeShot(writer: Writer, { title, png, width, height }: Shot): void {
  const scale = Math.min(POINTS_PER_PIXEL, SHOT_HEIGHT / height);
  writer.figure(writer.caption(title), { png, width: width * scale, height: height * scale });
}

export function writeScreenshots(writer: Writer, shots: readonly Shot[]): Shown[] {
  if (shots.length === 0) return [];
  const { ru, en } = inFigures(writer.figures + 1, writer.figures + shots.length);
  writer.chapter(phrase('Работа программы', 'The program at work'));
  writer.paragraph(
    phrase(
      `Вид экрана во время работы программы показан ${ru}.`,
      `The screen of the running program is shown ${en}.`,
    ),
  );
  return shots.map((shot) => {
    writeShot(writer, shot);
    return { png: shot.png, figure: writer.figures };
  });
}

/** As many of the lines as fill the room, each as it is broken on the page. */
function filling(lines: readonly string[], room: number): Span[][][] {
  const columns = columnsIn(TEXT_WIDTH - STYLES.quote.indent!, STYLES.quote);
  const taken: Span[][][] = [];
  for (let used = 0; used < room && taken.length < lines.length; used += taken.at(-1)!.length)
    taken.push(brokenLine([{ text: lines[taken.length] }], columns));
  return taken;
}

function writeQuote(writer: Writer, label: Phrase, text: string): void {
  const all = text
    .replace(/^(?:\r?\n)+/, '')
    .trimEnd()
    .split(/\r?\n/);
  const start = filling(all, FIRST_LINES);
  const end = filling(all.slice(start.length).reverse(), LAST_LINES).reverse();
  const omitted = all.length - start.length - end.length;
  const gap: Span = {
    text: writer.say(phrase(`… пропущено строк: ${omitted} …`, `… lines left out: ${omitted} …`)),
    ink: 'aside',
  };
  writer.label(label);
  writer.blocks.push({
    kind: 'code',
    lines: [...start.flat(), ...(omitted > 0 ? [[gap]] : []), ...end.flat()],
    isQuoted: true,
  });
}

function writeFiles(writer: Writer, { ru, en }: Phrase, files: readonly DataFile[]): void {
  for (const { name, text } of files.slice(0, MOST_FILES))
    writeQuote(writer, phrase(`${ru} ${name}:`, `${en} ${name}:`), text);
}

function writeScreens(writer: Writer, { texts, isCut }: Screens): void {
  if (texts.length === 1) return writeQuote(writer, phrase('Вывод на экран:', 'Output:'), texts[0]);
  for (const [index, text] of texts.entries())
    writeQuote(writer, phrase(`Экран ${index + 1}:`, `Screen ${index + 1}:`), text);
  if (isCut)
    writer.paragraph(
      phrase(
        `Показаны не все экраны: в тесте их не больше ${LIMITS.screensInTest}.`,
        `Not every screen is shown: a test has at most ${LIMITS.screensInTest}.`,
      ),
    );
}

function writeTrial(writer: Writer, trial: Trial, number: number, shown: readonly Shown[]): void {
  const { input, actions = [], output, messages, shot } = trial;
  writer.section(phrase(`Тест ${number}`, `Test ${number}`));
  if (actions.length > 0)
    writeQuote(
      writer,
      phrase('Действия:', 'Actions:'),
      actions.map((action) => writer.say(action)).join('\n'),
    );
  if (input.trim()) writeQuote(writer, phrase('Входные данные:', 'Input:'), input);
  writeFiles(writer, phrase('Входной файл', 'Input file'), trial.read);
  if (output.texts.length > 0) writeScreens(writer, output);
  else if (!shot && trial.written.length === 0)
    writer.paragraph(phrase('Программа ничего не вывела.', 'The program wrote nothing.'));
  if (messages.length > 0) writeQuote(writer, phrase('Сообщения:', 'Messages:'), messages.join('\n'));
  writeFiles(writer, phrase('Выходной файл', 'Output file'), trial.written);
  writer.paragraph(trial.outcome);
  if (!shot) return;
  const same = shown.findLast(({ png }) => equalBytes(png, shot.png));
  const figure = same?.figure ?? writer.figures + 1;
  const { ru, en } = inFigures(figure, figure);
  writer.paragraph(phrase(`Её окно показано ${ru}.`, `Its window is shown ${en}.`));
  if (same) return;
  writeShot(writer, {
    ...shot,
    title: phrase(`${shot.title.ru} в тесте ${number}`, `${shot.title.en} in test ${number}`),
  });
}

export function writeTrials(writer: Writer, trials: readonly Trial[], shown: readonly Shown[]): void {
  if (trials.length === 0) return;
  writer.chapter(phrase('Тестирование', 'Test runs'));
  for (const [index, trial] of trials.entries()) writeTrial(writer, trial, index + 1, shown);
}
