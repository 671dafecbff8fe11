import { type Box, type Color, type Point, clWhite } from 'pc2005/graphabc';
import { Control, type Target } from '../core/control.ts';
import { boxAt, inset, isInside } from '../core/geometry.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { paintArrowButton } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { FIELD_EDGE, SELECTION } from '../core/theme.ts';

const DAYS_PER_WEEK = 7;
/** The title, the names of the days, and six weeks. */
const ROWS = 8;
const FIRST_WEEK_ROW = 2;

/** The month that is shown. The program, which knows the calendar, fills it in. */
export class MonthPage {
  title = '';
  /** With spaces between them. */
  dayNames = '';
  /** Where the first day stands, from 0. */
  firstColumn = 0;
  dayCount = 0;
  day = 0;
}

/** A month's days. It proposes a day of the month by a `select`, and a step of months by a `scroll`. */
export class MonthCalendar extends Control {
  override tabStop = true;
  override width = 168;
  override height = 144;

  constructor(readonly page: MonthPage = new MonthPage()) {
    super();
  }

  /** Who hears what the user does. */
  protected get speaker(): Control {
    return this;
  }

  protected override get usualColor(): Color {
    return clWhite;
  }

  private get days(): number[] {
    return Array.from({ length: this.page.dayCount }, (_, index) => index + 1);
  }

  private get arrows(): { step: number; name: string; box: Box }[] {
    return [
      { step: -1, name: 'previous', box: inset(this.cell(0, 0), 3, 1) },
      { step: 1, name: 'next', box: inset(this.cell(DAYS_PER_WEEK - 1, 0), 3, 1) },
    ];
  }

  override targets(): Target[] {
    const places = [...this.arrows, ...this.days.map((day) => ({ name: `${day}`, box: this.cellOf(day) }))];
    return places.map(({ name, box }) => ({ name: `${this.speaker.name}.${name}`, caption: name, box }));
  }

  override press(point: Point, stage: Stage): boolean {
    const arrow = this.arrows.find(({ box }) => isInside(point, box));
    const day = this.days.find((each) => isInside(point, this.cellOf(each)));
    if (arrow) stage.tell('scroll', this.speaker, { x: arrow.step, y: 0 });
    else if (day) stage.tell('select', this.speaker, { x: day, y: 0 });
    return !day;
  }

  /** An arrow proposes a step of days, by a `goto`. */
  override key({ code }: Key, stage: Stage): boolean {
    const days = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -DAYS_PER_WEEK, ArrowDown: DAYS_PER_WEEK }[code];
    const months = { PageUp: -1, PageDown: 1 }[code];
    if (days) stage.tell('goto', this.speaker, { x: days, y: 0 });
    if (months) stage.tell('scroll', this.speaker, { x: months, y: 0 });
    return !!(days ?? months);
  }

  override paint(painter: Painter): void {
    const { area, page } = this;
    const title = { ...area, bottom: this.cell(0, 0).bottom };
    painter.shape(area, FIELD_EDGE, this.shownColor, 0);
    painter.fill(title, SELECTION);
    painter.caption(title, page.title, Alignment.centre, clWhite);
    for (const { step, box } of this.arrows) paintArrowButton(painter, box, step < 0 ? 'left' : 'right');
    page.dayNames
      .split(' ')
      .forEach((name, column) => painter.caption(this.cell(column, 1), name, Alignment.centre, SELECTION));
    for (const day of this.days) {
      const isChosen = day === page.day;
      if (isChosen) painter.fill(inset(this.cellOf(day), 1), SELECTION);
      painter.caption(this.cellOf(day), `${day}`, Alignment.centre, isChosen ? clWhite : undefined);
    }
  }

  private cellOf(day: number): Box {
    const place = this.page.firstColumn + day - 1;
    return this.cell(place % DAYS_PER_WEEK, FIRST_WEEK_ROW + Math.floor(place / DAYS_PER_WEEK));
  }

  private cell(column: number, row: number): Box {
    const width = Math.floor(this.width / DAYS_PER_WEEK);
    const height = Math.floor(this.height / ROWS);
    return boxAt(column * width, row * height, width, height);
  }
}
