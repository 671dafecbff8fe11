import { baseName, folderOf, phrase } from 'pc2005/base';
import { Bookmark, isSource } from 'pc2005/drive';
import {
  type ChartNote,
  type ChartedProgram,
  type ChartedRoutine,
  LAST_FIGURE,
  chartNotes,
  layOutRoutine,
  routinesOfProgram,
} from 'pc2005/flowchart';
import type { Place } from 'pc2005/pascal';
import { rareIcon } from '../../art/rare-icons.ts';
import { printInstead } from '../../code/print.ts';
import { toggle } from '../../code/view-settings.ts';
import { SEPARATOR } from '../../kit/command.ts';
import { h, setWords } from '../../kit/dom.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import { DOWNLOAD, FILE, TOOLS, VIEW, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { CLOSE } from '../../shell/window.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { ChartExports, type ChartSelection, pagesOf, paperOf } from './chart-exports.ts';
import { STYLE_COMMANDS, chartStyle, onChartStyleChange } from './chart-style.ts';
import { FLOWCHART, FLOWCHARTS, ROUTINE, chartElement, lineClickedAt } from './chart-view.ts';
import { NoteList } from './note-list.ts';

export interface ChartRequest {
  /** The program's path. */
  readonly main: string;
  /** The routine that this line lies in is shown first. */
  readonly cursor?: Omit<Place, 'column'>;
  /** Why the debugger could not be opened instead. */
  readonly obstacle?: ChartNote;
  goTo(place: Place, main: string): void;
}

const REDRAW_MS = 400;
const NOTHING = phrase(
  'Здесь нет подпрограмм, которые можно нарисовать.',
  'There are no routines here to draw.',
);

function routineOnLine(
  routines: readonly ChartedRoutine[],
  { file, line }: Omit<Place, 'column'>,
): ChartedRoutine | undefined {
  return routines.findLast(
    ({ heading, body }) =>
      heading.file.toLowerCase() === file.toLowerCase() && heading.line <= line && line <= body.end.line,
  );
}

/** A program's flowcharts, whole or as the pages to hand in. It follows the text as it is edited, and needs only its syntax. */
export class ChartWindow {
  readonly frame = windows.open(
    { title: FLOWCHARTS, icon: 'pascal', size: [800, 660], leastSize: [400, 300] },
    [],
  );
  private readonly picker = h('select', { 'aria-label': ROUTINE });
  private readonly figure = h('input', { type: 'number', min: 1, max: LAST_FIGURE, value: 1 });
  private readonly desk = h('div', {
    class: 'chart-sheet chart-desk',
    tabindex: 0,
    role: 'group',
    'aria-label': FLOWCHART,
  });
  private readonly notes = new NoteList((note) => this.goTo(note));
  private readonly status = h('span', { role: 'status' });
  private readonly paging = toggle({ label: phrase('Листы A4', 'A4 pages') }, 'flowchart.pages', true, () =>
    this.draw(),
  );
  private program: ChartedProgram = { routines: [], errors: [] };
  private main: Bookmark;

  constructor(
    private readonly pc: Pc,
    private request: ChartRequest,
  ) {
    const { frame } = this;
    this.main = new Bookmark(pc.drive, request.main);
    frame.onClose(() => this.main.close());
    this.layOut();
    const reloadSoon = throttled(() => this.reload(), REDRAW_MS, frame.signal);
    watchDrive(pc.drive, frame.signal, (change) => {
      if (!touches(change, isSource)) return;
      this.request = { ...this.request, obstacle: undefined };
      reloadSoon();
    });
    onChartStyleChange(() => this.draw(), frame.signal);
    printInstead(frame, () => this.chosen && paperOf(pagesOf(this.selection, this.chosen)));
  }

  show(request: ChartRequest): void {
    this.request = request;
    this.main.close();
    this.main = new Bookmark(this.pc.drive, request.main);
    this.program = { routines: [], errors: [] };
    this.reload(request.cursor);
    this.scrollHome();
  }

  private get chosen(): ChartedRoutine | undefined {
    return this.program.routines[this.picker.selectedIndex];
  }

  private get selection(): ChartSelection {
    const firstFigure = Math.min(Math.max(Math.trunc(this.figure.valueAsNumber) || 1, 1), LAST_FIGURE);
    return { routines: this.program.routines, chosen: this.chosen, firstFigure };
  }

  private layOut(): void {
    const { frame, picker, figure, desk, paging } = this;
    const { print, items } = new ChartExports(frame, () => this.selection);
    const view = { label: VIEW, icon: rareIcon('views'), items: [paging, ...STYLE_COMMANDS] };
    frame.body.append(
      toolbar(frame.commands, TOOLS, [
        captioned(print),
        captioned({ ...DOWNLOAD, items }, { onPhone: true }),
        SEPARATOR,
        captioned(view, { onPhone: true }),
      ]),
      h(
        'div',
        { class: 'chart-choices' },
        picker,
        h('label', {}, phrase('Первый рисунок:', 'First figure:'), figure),
      ),
      this.notes.element,
      desk,
      statusBar(this.status),
    );
    const closing = { label: CLOSE, keys: 'Escape', run: () => frame.close() };
    frame.setMenus([
      { label: FILE, items: [print, SEPARATOR, ...items, SEPARATOR, closing] },
      { label: VIEW, items: view.items },
      helpMenu(this.pc, 'flowcharts'),
    ]);
    frame.home = desk;
    picker.addEventListener('change', () => {
      this.draw();
      this.scrollHome();
    });
    figure.addEventListener('input', () => this.draw());
    figure.addEventListener('change', () => (figure.valueAsNumber = this.selection.firstFigure));
    desk.addEventListener('click', ({ target }) => {
      const line = lineClickedAt(target);
      if (line) this.goTo({ file: this.chosen!.body.end.file, line, column: 1 });
    });
  }

  private goTo(place: Place): void {
    this.request.goTo(place, this.main.path);
  }

  /** While a text that is being typed does not parse, its last charts stay. */
  private reload(cursor?: ChartRequest['cursor']): void {
    const { path } = this.main;
    const name = baseName(path);
    const { chosen, picker } = this;
    const program = routinesOfProgram(name, this.pc.drive.folder(folderOf(path)));
    const { errors } = program;
    if (errors.length === 0 || !chosen) this.program = program;
    const { routines } = this.program;
    const hasUnits = routines.some(({ heading }) => heading.file !== routines[0].heading.file);
    const index = picker.selectedIndex;
    const wanted = cursor
      ? routineOnLine(routines, cursor)
      : [routines[index], ...routines].find((routine) => routine?.name === chosen?.name);
    picker.replaceChildren(
      ...routines.map(
        (routine) => new Option(hasUnits ? `${routine.name} (${routine.heading.file})` : routine.name),
      ),
    );
    picker.selectedIndex = wanted ? routines.indexOf(wanted) : 0;
    this.frame.setTitle(phrase(`${name} — ${FLOWCHARTS.ru}`, `${name} — ${FLOWCHARTS.en}`));
    this.notes.show([...errors, ...this.obstacleNotes(), ...chartNotes(program.routines)]);
    this.draw();
  }

  private obstacleNotes(): ChartNote[] {
    const { obstacle } = this.request;
    if (!obstacle) return [];
    const { file, line, column, phrase: cause } = obstacle;
    const words = phrase(
      `${cause.ru}. Отлаживать такую программу нельзя, но её блок-схема готова.`,
      `${cause.en}. Such a program cannot be debugged, but here is its flowchart.`,
    );
    return [{ file, line, column, phrase: words }];
  }

  private draw(): void {
    const { chosen, desk, selection } = this;
    const pages = chosen && this.paging.isChecked() ? pagesOf(selection, chosen) : undefined;
    const whole = (): Element =>
      chosen ? chartElement(layOutRoutine(chosen, chartStyle())) : h('p', {}, NOTHING);
    desk.classList.toggle('paged', !!pages);
    desk.replaceChildren(pages ? paperOf(pages) : whole());
    const { length } = selection.routines;
    const own = pages
      ? phrase(`, листов в этой: ${pages.length}`, `, pages in this one: ${pages.length}`)
      : phrase('', '');
    setWords(this.status, phrase(`Схем: ${length}${own.ru}`, `Charts: ${length}${own.en}`));
    this.frame.commands.update();
  }

  /** To the first block, which a narrow window may not have in sight. */
  private scrollHome(): void {
    const { desk } = this;
    desk.scrollTo(0, 0);
    const first = desk.querySelector('svg g')?.getBoundingClientRect();
    const view = desk.getBoundingClientRect();
    if (first) desk.scrollBy((first.left + first.right - view.left - view.right) / 2, 0);
  }
}
