import { type Command, Option } from 'commander';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Language, concatBytes, extensionOf, placedMessage, unknownName } from 'pc2005/base';
import { packFiles, zipTimeOf } from 'pc2005/drive';
import {
  type ChartStyle,
  type ChartedRoutine,
  type FigurePage,
  LAST_FIGURE,
  type PictureFormat,
  chartNotes,
  figureFile,
  figurePages,
  flowchartDrawio,
  flowchartPng,
  flowchartPoster,
  flowchartSvg,
  layOutRoutine,
  routineNamed,
  routinesOfProgram,
  withCaption,
} from 'pc2005/flowchart';
import { finish } from 'pc2005/session';
import { UsageError, complain, flagParser } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
import { type PascalSource, openSource, reportPascalError } from '../pascal-source.ts';

interface FlowchartFlags {
  readonly routine?: string;
  readonly all?: boolean;
  readonly png?: string;
  readonly drawio?: string;
  readonly pages?: string;
  readonly format?: PictureFormat;
  readonly figure?: number;
  readonly hexagon?: boolean;
  readonly numbers: boolean;
  readonly lang: Language;
}

function parseFigure(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= LAST_FIGURE) return Number(text);
  throw new Error(`expected a whole number from 1 to ${LAST_FIGURE}`);
}

function checkFlags({ all, pages, drawio, format, figure }: FlowchartFlags): void {
  if (all && !pages && !drawio) throw new UsageError('--all needs --pages or --drawio');
  if (!pages && (format || figure)) throw new UsageError(`${format ? '--format' : '--figure'} needs --pages`);
}

/** Reports the syntax errors that keep a wanted routine from being drawn. */
function chosenRoutines(
  { name, root, folder }: PascalSource,
  flags: FlowchartFlags,
): readonly ChartedRoutine[] {
  const { routines, errors } = routinesOfProgram(name, folder);
  const { routine: wanted, all } = flags;
  const found = routines.find((known) => !wanted || routineNamed([known], wanted));
  if (all || !found) for (const error of errors) reportPascalError(error, root);
  if (found) return all ? routines : [found];
  if (errors.length > 0) return [];
  if (!wanted) throw new UsageError(`${name} has no routine with a body to draw`);
  const names = routines.map((known) => known.name);
  throw unknownName('нет подпрограммы', 'there is no routine', wanted, names);
}

/** The name tells whether they go into a folder, a zip or a file for draw.io. */
async function savePages(target: string, pages: readonly FigurePage[], format: PictureFormat): Promise<void> {
  if (extensionOf(target) === '.drawio') return writeFile(target, flowchartDrawio(pages.map(withCaption)));
  const files = pages.map((page) => figureFile(page, format));
  if (extensionOf(target) === '.zip')
    return writeFile(target, concatBytes(finish(packFiles(files, zipTimeOf(new Date())))));
  await mkdir(target, { recursive: true });
  for (const { path, bytes } of files) {
    await writeFile(join(target, path), bytes);
    process.stdout.write(`${join(target, path)}\n`);
  }
}

async function flowchart(file: string, flags: FlowchartFlags): Promise<void> {
  checkFlags(flags);
  const source = await openSource(file);
  const routines = chosenRoutines(source, flags);
  if (routines.length === 0) return;
  for (const note of chartNotes(routines))
    complain(placedMessage({ ...note, file: join(source.root, note.file) }, flags.lang), 0);
  const { png, drawio, pages, format = 'svg', figure = 1, hexagon, numbers, lang } = flags;
  const style: ChartStyle = { language: lang, hexagon, numbered: numbers };
  if (png) await writeFile(png, flowchartPng(flowchartPoster(routines[0], style)));
  if (drawio)
    await writeFile(drawio, flowchartDrawio(routines.map((routine) => layOutRoutine(routine, style))));
  if (pages)
    await savePages(
      pages,
      routines.flatMap((routine, index) => figurePages(routine, style, figure + index)),
      format,
    );
  if (!png && !drawio && !pages) process.stdout.write(flowchartSvg(layOutRoutine(routines[0], style)));
}

export function addFlowchart(cli: Command): void {
  cli
    .command('flowchart')
    .description('print the flowchart of a Pascal routine as SVG, or save flowcharts as A4 pages')
    .argument('<file>', 'a program or a unit; - is stdin')
    .option('--routine <name>', 'a routine of the file or of its units (default: the main program)')
    .addOption(
      new Option('--all', 'every routine of the file and of its units').conflicts(['routine', 'png']),
    )
    .option('--png <file>', 'save a PNG instead')
    .option('--drawio <file>', 'save a file for draw.io instead, with a tab for each routine')
    .option('--pages <path>', 'save A4 pages with captions instead: in a folder, a .zip or a .drawio')
    .addOption(new Option('--format <format>', 'of the pages (default: svg)').choices(['svg', 'png']))
    .option('--figure <number>', 'the number in the first caption (default: 1)', flagParser(parseFigure))
    .option('--hexagon', 'draw a for loop as a hexagon, in place of a pair of limits')
    .option('--no-numbers', 'leave the blocks without numbers')
    .addOption(dialectFlag())
    .addOption(languageFlag('the language of the labels, and of notes on chart comments').default('ru'))
    .action(flowchart);
}
