import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { HORIZONS, spanOf, survey } from './survey.ts';
import { fromText, runOn } from './testing/debug.ts';

it("learns a run's length without moving it, from its start or from a snapshot", () => {
  const session = fromText('var i, n: integer; begin for i := 1 to 200000 do n := i end.');
  const fresh = finish(survey(session));
  expect(session.position).toBe(0);
  runOn(session);
  expect(fresh).toEqual({ steps: session.position, ending: 'ended', marks: [] });
  finish(session.seek(7));
  expect(finish(survey(session))).toEqual(fresh);
  expect([session.position, session.execution.process.state().n]).toEqual([7, 3]);
});

it('stops where the input runs out, with one mark for each statement that got some', () => {
  const session = fromText(
    'var n: integer; begin repeat n := 0; Readln(n) until false end.',
    'wait 1s\ntype "12\\n"\nwait 1s\ntype "3\\n"',
  );
  const { steps, ending, marks } = finish(survey(session));
  expect([steps, ending]).toEqual([8, 'input']);
  expect(marks.map(({ step, actions }) => [step, actions.length])).toEqual([
    [2, 3],
    [5, 2],
  ]);
});

it.each(['begin while true do end.', 'uses Crt; begin while true do Delay(1000) end.'])(
  'gives up on %s, whose timeline grows when its end is reached',
  (source) => {
    const extent = finish(survey(fromText(source), HORIZONS.near));
    const span = spanOf(extent, 0);
    expect(extent.ending).toBe('unknown');
    expect([spanOf(extent, span - 1), spanOf(extent, span)]).toEqual([span, span * 2]);
  },
);

it('does not look ahead of a run that has filled a large memory, but knows its end once there', () => {
  const session = fromText(`var a: array[0..4999999] of integer; i, n: integer;
    begin FillChar(a, SizeOf(a), 7); for i := 1 to 100000 do n := i end.`);
  finish(session.seek(100_000));
  expect(finish(survey(session))).toEqual({ steps: 100_000, ending: 'unknown', marks: [] });
  runOn(session);
  expect(finish(survey(session))).toEqual({ steps: session.position, ending: 'ended', marks: [] });
});
