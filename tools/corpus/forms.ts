// Opens a Delphi project, and clicks each button of its first window in a copy of the run.
import type { Box } from 'pc2005/graphabc';
import { Run, deepCopy } from 'pc2005/machine';
import type { PascalProgram } from 'pc2005/pascal';

const START_MS = 2000;
const CLICK_MS = 200;

export interface FormsVisit {
  readonly showsForm: boolean;
  /** It started with no placeholder, ignored property, skipped statement or exception. */
  readonly isWhole: boolean;
  /** No click stopped it with an error. An exception in a handler only shows its message, as in Delphi. */
  readonly survivesClicks: boolean;
  readonly raisesAtClick: boolean;
}

function clicked(original: Run, { left, top, right, bottom }: Box): Run {
  const run = deepCopy(original).value;
  for (const kind of ['mousedown', 'mouseup'] as const) {
    run.machine.input.mouse(kind, (left + right) >> 1, (top + bottom) >> 1);
    run.wake();
    run.runUntil(run.timeMs + CLICK_MS);
  }
  run.machine.frame();
  return run;
}

export function visitForms(program: PascalProgram): FormsVisit {
  const run = new Run(program, 0, { dialect: program.dialect });
  run.runUntil(START_MS);
  const { view, notes } = run.machine;
  const showsForm = !run.process.failure && !!view?.windows?.().length;
  const ends = (showsForm ? view.buttons() : []).map(({ box }) => {
    const { process, machine } = clicked(run, box);
    return { hasFailed: !!process.failure, hasRaised: machine.notes.length > notes.length };
  });
  return {
    showsForm,
    isWhole: showsForm && notes.length === 0,
    survivesClicks: showsForm && !ends.some(({ hasFailed }) => hasFailed),
    raisesAtClick: ends.some(({ hasRaised }) => hasRaised),
  };
}

export function reportOnForms(visits: readonly FormsVisit[]): string {
  const count = (fact: keyof FormsVisit): number => visits.filter((visit) => visit[fact]).length;
  return (
    `${count('showsForm')} show a form, ${count('isWhole')} of them without a note; ` +
    `${count('survivesClicks')} survive a click on each button, and ${count('raisesAtClick')} raise an exception at one`
  );
}
