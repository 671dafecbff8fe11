import { PhrasedError, phrase, placedPhrase } from 'pc2005/base';
import {
  type ChartStyle,
  type ChartedRoutine,
  type Diagram,
  PAGE_UNITS_PER_MM,
  chartNotes,
  figureCaption,
  flowchartPages,
  routinesOf,
} from 'pc2005/flowchart';
import type { Work } from 'pc2005/session';
import { LIMITS } from '../document/limits.ts';
import { POINTS_PER_MM } from '../document/paper.ts';
import type { Project, SourceFile } from '../source/project.ts';
import { type Figure, type Writer, inFigures } from './writer.ts';

export interface Chart {
  readonly routine: ChartedRoutine;
  readonly pages: readonly Diagram[];
}

function routinesIn({ role, text, file, tree }: SourceFile): ChartedRoutine[] {
  if (role !== 'included') return tree ? routinesOf(text, file) : [];
  try {
    return routinesOf(`${text}\nbegin end.`, file).filter(({ isMain }) => !isMain);
  } catch (error) {
    // It holds no whole declarations, but a piece of something else.
    if (error instanceof PhrasedError) return [];
    throw error;
  }
}

/** What cannot be drawn gets a warning, and spoils nothing else. */
export function* drawCharts(writer: Writer, { files }: Project, style: ChartStyle): Work<Chart[]> {
  function attempt<Item>(name: string, draw: () => Item[]): Item[] {
    try {
      return draw();
    } catch (error) {
      if (!(error instanceof PhrasedError)) throw error;
      const { ru, en } = error.phrase;
      writer.warnings.push(
        phrase(`нет блок-схемы для ${name}: ${ru}`, `there is no flowchart for ${name}: ${en}`),
      );
      return [];
    }
  }
  const routines = files.flatMap((file) => attempt(file.name, () => routinesIn(file)));
  writer.warnings.push(...chartNotes(routines).map((note) => placedPhrase(note)));
  const charts: Chart[] = [];
  let room: number = LIMITS.chartPages;
  for (const [index, routine] of routines.entries()) {
    const pages = attempt(routine.name, () => flowchartPages(routine, style));
    if ((room -= pages.length) < 0) {
      writer.warnings.push(
        phrase(
          `блок-схемы занимают больше ${LIMITS.chartPages} листов; начиная с ${routine.name}, их нет`,
          `the flowcharts take over ${LIMITS.chartPages} sheets; those from ${routine.name} on are left out`,
        ),
      );
      break;
    }
    if (pages.length > 0) charts.push({ routine, pages });
    yield index / routines.length;
  }
  return charts;
}

export function writeCharts(writer: Writer, charts: readonly Chart[]): void {
  if (charts.length === 0) return;
  const { ru, en } = inFigures(writer.figures + 1, writer.figures + charts.length);
  const scale = POINTS_PER_MM / PAGE_UNITS_PER_MM;
  writer.chapter(phrase('Блок-схемы алгоритмов', 'Flowcharts'));
  writer.paragraph(
    phrase(`Алгоритм работы программы показан ${ru}.`, `The program's algorithm is shown ${en}.`),
  );
  const figures: Figure[] = [];
  for (const { routine, pages } of charts) {
    const figure = ++writer.figures;
    for (const [index, diagram] of pages.entries()) {
      const caption = figureCaption(routine, figure, index + 1, pages.length, writer.language);
      figures.push({
        caption,
        picture: { diagram, width: diagram.width * scale, height: diagram.height * scale },
      });
    }
  }
  writer.packedFigures(figures);
}
