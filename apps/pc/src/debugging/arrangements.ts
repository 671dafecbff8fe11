import type { Arrangement, Pane, Place } from '../kit/pane-layout.ts';

export type PaneKey = 'values' | 'trace' | 'chart' | 'screen' | 'listing';
export type Panes = Readonly<Record<PaneKey, Pane>>;

export interface Arrangements {
  readonly usual: Arrangement;
  /** Large type needs wider panes, so more of them share tabs. */
  readonly projector: Arrangement;
  readonly onPhone: Place;
}

const place = (weight: number, ...panes: Pane[]): Place => ({ weight, panes });

/** A picture needs room, and a console only its last few lines. The values get the largest share. */
export function debuggerArrangements(panes: Panes, hasPicture: boolean): Arrangements {
  const { values, trace, chart, screen, listing } = panes;
  const code = [place(3, listing), place(hasPicture ? 2 : 0.9, screen)];
  const [left, right] = hasPicture
    ? [code, [place(3, values), { ...place(2, trace, chart), isFolded: true }]]
    : [
        [place(5, listing), { ...place(4, trace, chart), isFolded: false }],
        [place(5, values), place(1, screen)],
      ];
  return {
    usual: {
      name: 'debugger',
      columns: [
        { weight: 33, places: code },
        { weight: 46, places: [place(12, values), place(7, trace)] },
        { weight: 21, places: [place(1, chart)] },
      ],
    },
    projector: {
      name: 'debugger.projector',
      columns: [
        { weight: 50, places: left },
        { weight: 50, places: right },
      ],
    },
    onPhone: place(1.25, values, screen, trace, chart),
  };
}

/**
 * A lesson's words point at the panes, so a projector shows them all where they were.
 * A picture stays in sight, to be played with; a console gives way to the table and the chart.
 */
export function lessonArrangements(panes: Panes, lesson: Pane, hasPicture: boolean): Arrangements {
  const { values, trace, chart, screen, listing } = panes;
  const [middle, right] = hasPicture
    ? [
        [place(3, listing), place(2, screen)],
        [place(1, values), { ...place(1, trace, chart), isFolded: true }],
      ]
    : [[place(1, listing), { ...place(0.9, screen, trace, chart), isFolded: false }], [place(1, values)]];
  const usual = {
    name: 'lesson',
    columns: [
      { weight: 35.5, places: [place(1, lesson)] },
      { weight: 32.5, places: middle },
      { weight: 32, places: right },
    ],
  };
  const onPhone = { ...place(1.4, values, listing, screen, trace, chart), isFolded: true, covers: lesson };
  return { usual, projector: usual, onPhone };
}
