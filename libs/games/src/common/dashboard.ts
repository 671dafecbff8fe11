import type { Phrase } from 'pc2005/base';
import type { Box, Point } from 'pc2005/graphabc';
import type { InputEvent, Process, Run } from 'pc2005/machine';
import type { Level } from 'pc2005/tictactoe';

/** Something to be heard. Each happening is an object of its own. */
export interface Cue {
  readonly sound: 'move' | 'mark' | 'win' | 'lose' | 'draw' | 'deal' | 'error';
}

/** How a game against the computer ended for the human. */
export interface Outcome {
  /** The virtual time of its first mark, which a replay or a branch of the same game shares. */
  readonly beganMs: number;
  readonly level: Level;
  readonly result: 'win' | 'lose' | 'draw';
}

/** What a game's window shows around its picture. Asking for it does not change the run. */
export interface Dashboard {
  readonly stage: 'start' | 'play' | 'message' | 'exit';
  readonly status: Phrase;
  /** The moves and the time, or who plays which mark. */
  readonly score: readonly [Phrase, Phrase];
  /** The part of the picture that a small screen shows. */
  readonly board: Box;
  /** The middle of what changed last, which an enlarged board keeps in sight. */
  readonly spot?: Point;
  /** The commands that would do nothing now; `mark` stands for Enter on the cursor's cell. */
  readonly disabled: readonly string[];
  /** The commands whose choice is in force. */
  readonly chosen: readonly string[];
  readonly cue?: Cue;
  readonly outcome?: Outcome;
}

export interface GameProcess extends Process {
  dashboard(): Dashboard;
}

/** Only a game has one. */
export function dashboardOf({ process }: Run): Dashboard | undefined {
  return (process as Partial<GameProcess>).dashboard?.();
}

/** The names whose flags are set. */
export function flagged(flags: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}

/** A `command` line, which is how a menu reaches a game: its first word, and the rest. */
export function commandIn(event: InputEvent): [name: string, argument: string] | undefined {
  if (event.kind !== 'set' || event.name !== 'command') return undefined;
  const [name, ...rest] = event.value.split(' ');
  return [name, rest.join(' ')];
}
