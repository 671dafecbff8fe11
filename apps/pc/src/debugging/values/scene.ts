import type { Access } from 'pc2005/debugger';
import { type Datum, type Marker, overlaps } from 'pc2005/pascal';

/** One library call may write a million cells; the eye cannot follow more than the last few runs of them. */
const MOST_TOUCHES = 200;

export type Light = 'read' | 'written';

/** How the viewer wants values drawn, by their paths in lower case. */
export class Choices {
  readonly bars = new Set<string>();
  readonly lists = new Set<string>();
  readonly unfolded = new Map<string, boolean>();
}

export const choiceKey = (path: string): string => path.trim().toLowerCase();

export interface Drawn {
  readonly datum: Datum;
  readonly element: HTMLElement;
}

/** An arrow from an element to wherever a value is drawn. */
export interface Pointing {
  readonly from: HTMLElement;
  readonly to: readonly Datum[];
}

export interface Moment {
  /** What the statement just done read and wrote. */
  readonly touches: readonly Access[];
  readonly markers: readonly Marker[];
  /** The variables that a `var` parameter or a pointer may stand for. */
  readonly variables: readonly Datum[];
  /** The heap's, whose fields a `var` parameter may stand for too. */
  readonly nodes: readonly Datum[];
  /** What a lesson's open question asks for. */
  readonly secret?: Datum;
  /** False when the same moment is drawn again, as after scrolling. */
  readonly isNew: boolean;
}

export function mergedTouches(touches: readonly Access[]): Access[] {
  const merged: Access[] = [];
  for (const touch of touches) {
    const last = merged.at(-1);
    if (last?.isWrite === touch.isWrite && last.address + last.bytes === touch.address)
      merged[merged.length - 1] = { ...last, bytes: last.bytes + touch.bytes };
    else merged.push(touch);
  }
  return merged.slice(-MOST_TOUCHES);
}

/** One drawing of the values: what it shows, and where each thing came to be. */
export class Scene {
  /** The cells, by identity. */
  readonly cells = new Map<string, Drawn[]>();
  /** The names of arrays and records, and the boxes of the heap. */
  readonly wholes = new Map<string, HTMLElement>();
  readonly pointings: Pointing[] = [];
  /** Work that measures, and so waits until everything is in place. */
  readonly afterLayout: (() => void)[] = [];
  /** Work for a new moment, once the board has scrolled to what is lit. */
  readonly afterFollowing: (() => void)[] = [];
  /** For pictures that draw only what is in sight. */
  readonly afterScroll: (() => void)[] = [];

  constructor(
    readonly moment: Moment,
    readonly choices: Choices,
    readonly redraw: () => void,
  ) {}

  /** Does what waits in `afterLayout`. */
  finish(): void {
    for (const work of this.afterLayout.splice(0)) work();
  }

  addCell(drawn: Drawn): void {
    const { identity } = drawn.datum;
    this.cells.set(identity, [...(this.cells.get(identity) ?? []), drawn]);
  }

  lightOf({ extent }: Datum): Light | undefined {
    const own = this.moment.touches.filter((touch) => overlaps(touch, extent));
    if (own.length === 0) return undefined;
    return own.some(({ isWrite }) => isWrite) ? 'written' : 'read';
  }

  isSecret({ path, extent }: Datum): boolean {
    const { secret } = this.moment;
    return !!secret && (overlaps(secret.extent, extent) || choiceKey(secret.path) === choiceKey(path));
  }

  markersOn({ identity, kind }: Datum): Marker[] {
    // This shows from which end they are taken.
    if (kind === 'stack' || kind === 'queue')
      return [{ name: 'Peek', array: identity, dimension: 0, place: 0 }];
    return this.moment.markers.filter(({ array }) => array === identity);
  }

  /** Where a value is drawn, other than inside `except`. */
  elementOf({ identity }: Datum, except?: Element): HTMLElement | undefined {
    const cell = this.cells.get(identity)?.find(({ element }) => !except?.contains(element));
    const element = cell?.element ?? this.wholes.get(identity);
    return element && !except?.contains(element) ? element : undefined;
  }
}
