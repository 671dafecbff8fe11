import { type Language, type Phrase, excerpt, phrase } from 'pc2005/base';
import { LIMITS } from '../document/limits.ts';
import type { Block, Column, Picture, Row, Size } from '../document/model.ts';
import { POINTS_PER_MM, TEXT_WIDTH } from '../document/paper.ts';

export type ColumnPlan = Omit<Column, 'title'> & { readonly title: Phrase };

/** So that a row always fits a page. */
const MOST_CELL_CHARACTERS = 400;
const MOST_CAPTION_CHARACTERS = 120;
const PICTURE_HEIGHT = 225 * POINTS_PER_MM;
/** A chapter's first picture shares its page with the heading and a sentence. */
const FIRST_PICTURE_HEIGHT = 200 * POINTS_PER_MM;

/** For all the pictures of a page, where each but the first also takes a caption's room. */
const SHARED_HEIGHT = 235 * POINTS_PER_MM;
const CAPTION_ROOM = 14 * POINTS_PER_MM;
/** Any smaller, and a chart's text is hard to read. */
const LEAST_SHARED_SCALE = 0.8;

export interface Figure {
  readonly caption: string;
  readonly picture: Picture;
}

const scaled = (picture: Picture, scale: number): Picture => ({
  ...picture,
  width: picture.width * scale,
  height: picture.height * scale,
});

/** «на рисунке 3» or «на рисунках 3–7». */
export function inFigures(first: number, last: number): Phrase {
  if (last === first + 1) return phrase(`на рисунках ${first} и ${last}`, `in Figures ${first} and ${last}`);
  return first === last
    ? phrase(`на рисунке ${first}`, `in Figure ${first}`)
    : phrase(`на рисунках ${first}–${last}`, `in Figures ${first}–${last}`);
}

/** Collects blocks in one language, and numbers the chapters, tables and figures. */
export class Writer {
  readonly blocks: Block[] = [];
  readonly warnings: Phrase[] = [];
  figures = 0;
  private tables = 0;
  private sections = 0;
  private hasPicture = false;

  constructor(
    readonly language: Language,
    private chapters = 0,
  ) {}

  say(words: Phrase): string {
    return words[this.language];
  }

  chapter(title: Phrase): void {
    this.sections = 0;
    this.hasPicture = false;
    this.blocks.push({ kind: 'heading', level: 1, text: `${++this.chapters} ${this.say(title)}` });
  }

  section(title: Phrase): void {
    this.blocks.push({
      kind: 'heading',
      level: 2,
      text: `${this.chapters}.${++this.sections} ${this.say(title)}`,
    });
  }

  paragraph(words: Phrase): void {
    this.blocks.push({ kind: 'paragraph', text: this.say(words) });
  }

  label(words: Phrase): void {
    this.blocks.push({ kind: 'label', text: this.say(words) });
  }

  /** A table comes after the sentence that refers to it. */
  table(
    title: Phrase,
    reference: (number: number) => Phrase,
    columns: readonly ColumnPlan[],
    rows: readonly Row[],
  ): void {
    const number = ++this.tables;
    if (rows.length > LIMITS.tableRows)
      this.warnings.push(
        phrase(
          `в таблице ${number} только первые ${LIMITS.tableRows} строк из ${rows.length}`,
          `table ${number} has only the first ${LIMITS.tableRows} of its ${rows.length} rows`,
        ),
      );
    this.blocks.push({ kind: 'lead', text: this.say(reference(number)) });
    this.blocks.push({
      kind: 'table',
      caption: this.say(phrase(`Таблица ${number} – ${title.ru}`, `Table ${number} – ${title.en}`)),
      continued: this.say(phrase(`Продолжение таблицы ${number}`, `Table ${number}, continued`)),
      columns: columns.map((column) => ({ ...column, title: this.say(column.title) })),
      rows: rows
        .slice(0, LIMITS.tableRows)
        .map((row) => row.map((cell) => excerpt(cell, MOST_CELL_CHARACTERS))),
    });
  }

  /** Takes the next figure's number. */
  caption({ ru, en }: Phrase): string {
    const title = excerpt(this.say({ ru, en }), MOST_CAPTION_CHARACTERS);
    return `${this.say(phrase('Рисунок', 'Figure'))} ${++this.figures} – ${title}`;
  }

  /** The picture is made smaller if it has to be. */
  figure(caption: string, picture: Picture): void {
    const room: Size = { width: TEXT_WIDTH, height: this.hasPicture ? PICTURE_HEIGHT : FIRST_PICTURE_HEIGHT };
    const scale = Math.min(1, room.width / picture.width, room.height / picture.height);
    this.hasPicture = true;
    this.blocks.push({
      kind: 'figure',
      caption,
      picture: scaled(picture, scale),
    });
  }

  /** Two that would each leave half a page empty are made a little smaller, to share one. */
  packedFigures(figures: readonly Figure[]): void {
    for (let start = 0, end = 1; start < figures.length; start = end++) {
      const room = this.hasPicture ? SHARED_HEIGHT : FIRST_PICTURE_HEIGHT;
      const scaleUpTo = (last: number): number =>
        (room - (last - start - 1) * CAPTION_ROOM) /
        figures.slice(start, last).reduce((sum, { picture }) => sum + picture.height, 0);
      while (end < figures.length && scaleUpTo(end + 1) >= (end - start === 1 ? LEAST_SHARED_SCALE : 1))
        end++;
      const scale = end - start === 1 ? 1 : Math.min(scaleUpTo(end), 1);
      for (const { caption, picture } of figures.slice(start, end))
        this.figure(caption, scaled(picture, scale));
    }
  }
}
