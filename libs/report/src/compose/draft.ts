import type { Dialect, Folder, Language, Phrase } from 'pc2005/base';
import type { CompileError } from 'pc2005/pascal';
import { type Work, awaitingParts, withShare } from 'pc2005/session';
import { type Block, SECTIONS, type Section } from '../document/model.ts';
import { type RecordingFailure, type RunRequest, runAll, takesTypedInput } from '../runs/runs.ts';
import { placeKey, readProject } from '../source/project.ts';
import { writeDescription } from './description.ts';
import { drawCharts, writeCharts } from './flowcharts.ts';
import { writeListing } from './listing.ts';
import { writeScreenshots, writeTrials } from './results.ts';
import { Writer } from './writer.ts';

export interface ReportRequest extends RunRequest {
  /** A program or a unit in the folder. */
  readonly main: string;
  readonly folder: Folder;
  readonly language: Language;
  readonly dialect?: Dialect;
  /** All of them, unless told. */
  readonly sections?: readonly Section[];
  readonly hexagon?: boolean;
}

/** All that comes from the project. The student's own words join it in `finishReport`, which takes no time. */
export interface Draft {
  readonly main: string;
  readonly language: Language;
  readonly sections: readonly Section[];
  readonly blocks: readonly Block[];
  readonly takesTypedInput: boolean;
  /** What is missing from it, and why. */
  readonly warnings: readonly Phrase[];
  readonly errors: readonly CompileError[];
  readonly failures: readonly RecordingFailure[];
}

/** How much of the progress bar the flowcharts take. The runs have the rest. */
const CHARTS_SHARE = 0.2;

/** Throws a `CompileError` if the main file does not parse. */
export function* draftReport(request: ReportRequest): Work<Draft> {
  const { main, folder, language, dialect, hexagon, sections = SECTIONS } = request;
  const has = (section: Section): boolean => sections.includes(section);
  const project = yield* awaitingParts(() => readProject(main, folder, dialect));
  const writer = new Writer(language, Number(has('statement')));
  const charts = has('flowcharts')
    ? yield* withShare(
        drawCharts(writer, project, { language, hexagon, numbered: true }),
        (own) => own * CHARTS_SHARE,
      )
    : [];
  const runs =
    has('screenshots') || has('tests')
      ? yield* withShare(
          runAll(project, { ...request, inputs: has('tests') ? request.inputs : [] }),
          (own) => CHARTS_SHARE + own * (1 - CHARTS_SHARE),
        )
      : undefined;
  const figures = new Map(charts.map(({ routine }, index) => [placeKey(routine.heading), index + 1]));
  if (has('tables')) writeDescription(writer, project, figures);
  writeCharts(writer, charts);
  const shown = runs && has('screenshots') ? writeScreenshots(writer, runs.shots) : [];
  if (runs && has('tests')) writeTrials(writer, runs.trials, shown);
  if (has('listing')) yield* writeListing(writer, project);
  return {
    main,
    language,
    sections,
    blocks: writer.blocks,
    takesTypedInput: takesTypedInput(project),
    warnings: [...(runs?.warnings ?? []), ...writer.warnings],
    errors: project.errors,
    failures: runs?.failures ?? [],
  };
}
