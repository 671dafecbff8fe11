import type { Breakpoint } from './breakpoints.ts';

/** What a user has set up in the debugger, as against the run itself. */
export interface Notes {
  readonly watches: readonly string[];
  /** The arrays that are drawn as bars. */
  readonly bars: readonly string[];
  readonly breakpoints: readonly Breakpoint[];
  /** The trace table's, if they were chosen. */
  readonly columns: readonly string[];
}

const NOTE = /^# debugger (watch|bars|break|column) (.+)$/gm;
const PLACE = /^(.+):(\d{1,9})$/;
/** Of each kind, since a link may come from anyone. */
const MOST_NOTES = 100;

/** Comments to put before a script, so that whatever reads scripts and links reads this one too. */
export function printNotes({ watches, bars, breakpoints, columns }: Notes): string {
  const lines = [
    ...watches.map((source) => `watch ${source}`),
    ...bars.map((path) => `bars ${path}`),
    ...breakpoints.map(({ file, line }) => `break ${file}:${line}`),
    ...columns.map((source) => `column ${source}`),
  ];
  return lines.map((line) => `# debugger ${line.replace(/[\r\n]/g, ' ')}\n`).join('');
}

export function readNotes(script: string): Notes {
  const notes = [...script.matchAll(NOTE)];
  const ofKind = (wanted: string): string[] =>
    notes.flatMap(([, kind, text]) => (kind === wanted ? text : [])).slice(0, MOST_NOTES);
  const breakpoints = ofKind('break').flatMap((text) => {
    const [, file, line] = PLACE.exec(text) ?? [];
    return file ? { file, line: Number(line) } : [];
  });
  return { watches: ofKind('watch'), bars: ofKind('bars'), breakpoints, columns: ofKind('column') };
}
