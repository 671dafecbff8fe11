// What can be shown of a test before any solution has run.
import { decodeText, encodeText } from 'pc2005/base';
import type { Surface } from 'pc2005/graphabc';
import type { Work } from 'pc2005/session';
import { type Assignment, solutionOf } from './assignment.ts';
import { judge } from './judge.ts';
import { expectedPictureOf } from './own-run.ts';
import type { Outcome } from './outcome.ts';
import type { Test } from './task.ts';

export interface Preview extends Pick<Outcome, 'expected' | 'expectedPicture'> {
  readonly fieldPicture?: Surface;
}

const IDLE_FILE = 'idle.pas';

/** The executor itself reads the field, under a program that does nothing else. */
export function untouchedField(assignment: Assignment, test: Test): Work<Outcome> {
  const starter = decodeText(assignment.starter.folder.read(assignment.main) ?? new Uint8Array());
  const drawer = /turtle|черепаха/i.test(starter) ? 'Turtle' : 'Drawman';
  const source = `uses ${/^\s*(size|start|line)\b/i.test(test.input) ? drawer : 'Robot'}; begin Task('test') end.`;
  return judge(assignment, solutionOf(IDLE_FILE, [{ path: IDLE_FILE, bytes: encodeText(source) }]), test);
}

export function* previewOf(assignment: Assignment, test: Test): Work<Preview> {
  if (test.kind === 'picture') return { expectedPicture: yield* expectedPictureOf(assignment, test) };
  if (test.kind !== 'field') return test.kind === 'output' ? { expected: test.expected } : {};
  const { result, actualPicture } = yield* untouchedField(assignment, test);
  return result === 'error' ? {} : { fieldPicture: actualPicture?.() };
}
