import { example, prints } from '../../../testing/examples.ts';

/** Each beat writes the tenth of a second in which it came. */
const beating = (body) => `uses Timers; var number: integer; clock: Timer;
  procedure Beat; begin Write(Milliseconds div 100, ' ') end;
  procedure Wait(ms: integer); begin loop ms div 10 do Sleep(10) end;
  begin ${body}; Halt end.`;

export const TIMERS_EXAMPLES = [
  example(
    'CreateTimer starts at once, and StopTimer stops it',
    beating('number := CreateTimer(100, Beat); Wait(250); StopTimer(number); Wait(300)'),
    prints('1 2 '),
  ),
  example(
    'StartTimer counts its interval afresh',
    beating('number := CreateTimer(200, Beat); StopTimer(number); Wait(500); StartTimer(number); Wait(450)'),
    prints('7 9 '),
  ),
  example(
    'CreateTimerAndStart gives a running object',
    beating(
      'clock := CreateTimerAndStart(100, Beat); Wait(110); clock.Interval := 300; Wait(350); clock.Stop; Wait(900)',
    ),
    prints('1 4 '),
  ),
  example(
    'a Timer waits for Start',
    beating('clock := Timer.Create(100, Beat); Wait(300); clock.Start; Wait(150)'),
    prints('4 '),
  ),
];
