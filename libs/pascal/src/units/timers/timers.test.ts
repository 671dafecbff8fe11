import { expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { runSource } from '../../testing/run.ts';
import { TIMERS_EXAMPLES } from './testing/examples.ts';

testExamples(TIMERS_EXAMPLES);

it('keeps a program alive until its last timer stops', () => {
  const run = runSource(`uses Timers; var beats, number: integer;
    procedure Beat; begin Inc(beats); if beats = 3 then StopTimer(number) end;
    begin number := CreateTimer(100, Beat) end.`);
  run.runUntil(1000);
  expect([run.status, run.process.state().beats, Math.round(run.timeMs / 100)]).toEqual(['exited', 3, 3]);
});

it('lets a running timer beat however often it is started', () => {
  const run = runSource(`uses Timers; var beats, i: integer; clock: Timer;
    procedure Beat; begin Inc(beats) end;
    begin clock := Timer.Create(100); clock.OnTimer := Beat;
      for i := 1 to 35 do begin clock.Start; Sleep(10) end; clock.Stop end.`);
  expect(run.process.state().beats).toBe(3);
});
