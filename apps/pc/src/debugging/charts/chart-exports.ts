import { type Phrase, baseName, encodeText, phrase } from 'pc2005/base';
import { packFiles, stemOf, zipTimeOf } from 'pc2005/drive';
import {
  type ChartedRoutine,
  type Diagram,
  type FigurePage,
  type PictureFormat,
  figureFile,
  figurePages,
  fileStem,
  flowchartDrawio,
  flowchartPng,
  flowchartPoster,
  flowchartSvg,
  layOutRoutine,
  withCaption,
} from 'pc2005/flowchart';
import type { Work } from 'pc2005/session';
import { PRINT } from '../../code/print-listing.ts';
import { printPages } from '../../code/print.ts';
import { type Command, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import { h } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { say } from '../../kit/language.ts';
import { withProgress } from '../../shell/job.ts';
import type { AppWindow } from '../../shell/window.ts';
import { chartStyle } from './chart-style.ts';
import { FLOWCHARTS, figureElement } from './chart-view.ts';

/** What a window shows. */
export interface ChartSelection {
  readonly routines: readonly ChartedRoutine[];
  readonly chosen?: ChartedRoutine;
  /** The figure's number of the first of the routines. */
  readonly firstFigure: number;
}

type Extent = 'chosen' | 'all';

function* each<Item, Result>(items: readonly Item[], make: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(make(item));
    yield results.length / items.length;
  }
  return results;
}

/** A routine's figure has the same number alone as among all. */
export const pagesOf = ({ routines, firstFigure }: ChartSelection, routine: ChartedRoutine): FigurePage[] =>
  figurePages(routine, chartStyle(), firstFigure + routines.indexOf(routine));

export const paperOf = (pages: readonly FigurePage[]): HTMLElement =>
  h('div', {}, ...pages.map(figureElement));

/** Saving and printing, of one routine or of all. */
export class ChartExports {
  readonly print: Command = { ...PRINT, ...this.printing('chosen') };
  readonly items: readonly MenuItem[] = [
    this.saving('SVG', 'svg', (routine) => encodeText(flowchartSvg(layOutRoutine(routine, chartStyle())))),
    this.saving('PNG', 'png', (routine) => flowchartPng(flowchartPoster(routine, chartStyle()))),
    this.saving('draw.io', 'drawio', (routine) =>
      encodeText(flowchartDrawio([layOutRoutine(routine, chartStyle())])),
    ),
    { label: phrase('Эта схема на листах A4', 'This chart on A4 pages'), items: this.pageCommands('chosen') },
    {
      label: phrase('Все блок-схемы', 'All flowcharts'),
      items: [
        ...this.pageCommands('all'),
        SEPARATOR,
        this.command(phrase('Целиком в draw.io', 'Uncut, for draw.io'), () => this.saveUncut()),
      ],
    },
  ];

  constructor(
    private readonly frame: AppWindow,
    private readonly selection: () => ChartSelection,
  ) {}

  private command(label: Phrase, run: () => unknown): Command {
    return { label, isEnabled: () => !!this.selection().chosen, run };
  }

  private saving(
    format: string,
    extension: string,
    encode: (routine: ChartedRoutine) => Uint8Array,
  ): Command {
    return this.command(phrase(`Блок-схема в ${format}`, `Flowchart as ${format}`), () =>
      download(`${this.nameOf('chosen')}.${extension}`, encode(this.selection().chosen!)),
    );
  }

  private printing(extent: Extent): Command {
    return this.command(PRINT.label, async () => {
      const pages = await this.pages(extent);
      if (pages) await printPages(this.nameOf(extent), paperOf(pages));
    });
  }

  private pageCommands(extent: Extent): Command[] {
    return [
      this.printing(extent),
      this.command(phrase('Листы в SVG', 'Pages as SVG'), () => this.savePages(extent, 'svg')),
      this.command(phrase('Листы в PNG', 'Pages as PNG'), () => this.savePages(extent, 'png')),
      this.command(phrase('Листы в draw.io', 'Pages for draw.io'), async () =>
        this.saveDrawio(extent, (await this.pages(extent))?.map(withCaption)),
      ),
    ];
  }

  private nameOf(extent: Extent): string {
    const { routines, chosen } = this.selection();
    if (extent === 'chosen') return fileStem(chosen!);
    return `${stemOf(baseName(routines[0].heading.file))}-${say(FLOWCHARTS).toLowerCase()}`;
  }

  /** Gives nothing once it is cancelled. */
  private slowly<Result>(work: Work<Result>): Promise<Result | undefined> {
    return withProgress(FLOWCHARTS, work, this.frame);
  }

  private async pages(extent: Extent): Promise<FigurePage[] | undefined> {
    const selection = this.selection();
    const routines = extent === 'all' ? selection.routines : [selection.chosen!];
    const work = each(routines, (routine) => pagesOf(selection, routine));
    return (await this.slowly(work))?.flat();
  }

  /** One page as it is; more as a zip. */
  private async savePages(extent: Extent, format: PictureFormat): Promise<void> {
    const name = this.nameOf(extent);
    const pages = await this.pages(extent);
    const files = pages && (await this.slowly(each(pages, (page) => figureFile(page, format))));
    if (files?.length === 1) return download(files[0].path, files[0].bytes);
    const zip = files && (await this.slowly(packFiles(files, zipTimeOf(new Date()))));
    if (zip) download(`${name}.zip`, zip);
  }

  private async saveUncut(): Promise<void> {
    const work = each(this.selection().routines, (routine) => layOutRoutine(routine, chartStyle()));
    this.saveDrawio('all', await this.slowly(work));
  }

  private saveDrawio(extent: Extent, diagrams: readonly Diagram[] | undefined): void {
    if (diagrams) download(`${this.nameOf(extent)}.drawio`, encodeText(flowchartDrawio(diagrams)));
  }
}
