import { type Script, type Step, printScript } from 'pc2005/session';

/** Where a replay stands: in step `index`, so far into it. */
export interface MarkPlace {
  readonly index: number;
  readonly elapsedMs: number;
}

function linesOf(steps: readonly Step[]): string[] {
  const bare: Script = { program: '', seed: 0, options: {}, steps: [] };
  return printScript({ ...bare, steps })
    .slice(printScript(bare).length)
    .trimEnd()
    .split('\n');
}

/** The `script`'s text with a `mark` more. Only a line that the mark falls inside is written anew, so the run is the same. */
export function withMark(text: string, { steps }: Script, place: MarkPlace, title: string): string {
  const mark: Step = { kind: 'mark', title };
  const stop = steps.findIndex(({ kind }) => kind === 'stop');
  // No mark may follow `stop`.
  const index = Math.min(place.index, stop < 0 ? steps.length : stop);
  const step: Step | undefined = steps[index];
  const lines = text.replace(/\n$/, '').split('\n');
  if (!step) lines.splice(steps.at(-1)?.line ?? lines.length, 0, ...linesOf([mark]));
  else if (step.kind === 'wait' && place.elapsedMs > 0) {
    const halves = [{ ...step, ms: place.elapsedMs }, mark, { ...step, ms: step.ms - place.elapsedMs }];
    lines.splice(step.line! - 1, 1, ...linesOf(halves));
  } else if (steps[index - 1]?.line !== step.line) lines.splice(step.line! - 1, 0, ...linesOf([mark]));
  else {
    const onLine = (some: readonly Step[]): Step[] => some.filter(({ line }) => line === step.line);
    const parted = [...onLine(steps.slice(0, index)), mark, ...onLine(steps.slice(index))];
    lines[step.line! - 1] = linesOf(parted).join('\n');
  }
  return `${lines.join('\n')}\n`;
}
