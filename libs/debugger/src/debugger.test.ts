import fc from 'fast-check';
import { readFileSync, readdirSync } from 'node:fs';
import { pascalProgram, watch } from 'pc2005/pascal';
import { Player, finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { NEVER, inRoutine, stepOut, stepOver } from './goals.ts';
import { debug, fromText } from './testing/debug.ts';

function shipped(folder, name, keys) {
  const root = `libs/coursework/disk/Pascal/${folder}`;
  return debug(
    readdirSync(root).map((path) => ({ path, bytes: readFileSync(`${root}/${path}`) })),
    name,
    keys,
  );
}
const moment = ({ execution: { machine, process }, accesses }) => [
  process.state(),
  machine.frame().hash(),
  machine.clock.ticks,
  machine.console.transcript,
  accesses,
];

it.each([
  ['TicTacToe', 'TicTacToe.pas', 'press Enter Enter Left\nwait 1s\npress Enter Space Enter'],
  ['Fifteen', 'Fifteen.dpr', 'press F2 Left\nwait 5ms\nbutton Button1\nclick 20 20'],
  ['Samples', 'Stars.pas', ''],
])('goes n forward and k back to where n − k is, in %s', (folder, name, keys) => {
  const scale = name === 'Stars.pas' ? 400_000 : 9000;
  fc.assert(
    fc.property(fc.nat(scale), fc.nat(scale), (a, b) => {
      const [there, straight] = [shipped(folder, name, keys), shipped(folder, name, keys)];
      for (const position of [a + b + 1, a]) finish(there.seek(position));
      finish(straight.seek(a));
      expect(moment(there)).toEqual(moment(straight));
    }),
    { numRuns: 8 },
  );
});

it('never changes a run, and writes live input down as a script', () => {
  const stepped = shipped('TicTacToe', 'TicTacToe.pas', 'press Enter Enter');
  for (const code of ['ArrowLeft', 'Enter']) {
    finish(stepped.forward(inRoutine('Kursor')));
    stepped.give({ kind: 'press', code });
  }
  finish(stepped.forward(() => false));
  const { run } = new Player(
    pascalProgram('TicTacToe.pas', stepped.program.host.folder),
    stepped.script(),
  ).playTo();
  expect([run.process.state(), run.machine.frame().hash(), run.machine.clock.ticks]).toEqual(
    moment(stepped).slice(0, 3),
  );
  expect(run.process.state().i).toBe(3);
});

const SOURCE = `uses GraphABC; var a: array[1..2] of integer; n: integer;
function F(k: integer): integer;
begin F := k * 2
end;
begin
  a[2] := F(3);
  Line(0, 5, 9, 5);
  for n := 1 to 400000 do a[1] := a[2] + n;
end.`;

it('steps into, out and over, both ways', () => {
  const session = fromText(SOURCE);
  const lines = [
    () => session.seek(1),
    () => session.forward(stepOut(session.vm)),
    () => session.backward(stepOver(session.vm)),
    () => session.forward(stepOver(session.vm)),
  ];
  expect(lines.map((move) => (finish(move()), session.vm.place.line))).toEqual([3, 7, 6, 7]);
});

it('finds who changed a variable and who drew a pixel, and watches expressions', () => {
  const session = fromText(SOURCE);
  finish(session.seek(700_000));
  expect(
    ['a[1] - n', 'Odd(a[2])', 'a[3 - a[2]]', 'F(1)'].map((source) => watch(session.vm, source, 'en').text),
  ).toEqual(['6', 'false', '⚠ index -3 is outside 1..2', '⚠ a watch does not call routines']);
  const { address } = watch(session.vm, 'a[2]', 'en');
  expect(session.touches).toEqual([
    { address, cells: 1, isWrite: false },
    { address: address - 1, cells: 1, isWrite: true },
  ]);
  finish(session.toLastChange(({ process }) => process.vm.memory.num[address]));
  expect(session.vm.place.line).toBe(6);
  finish(session.seek(500_000));
  finish(session.toLastChange(({ machine }) => machine.frame().get(3, 5)));
  expect(session.vm.place.line).toBe(7);
});

it('replays only a short way for a second step back, and forgets that way when the future changes', () => {
  const session = fromText(
    'uses CRT; var n, key: integer; begin repeat Inc(n); if KeyPressed then key := Ord(ReadKey) until False end.',
  );
  for (const position of [100_000, 99_999]) finish(session.seek(position));
  expect(99_998 - finish(session.copyBefore(99_998)).steps).toBeLessThanOrEqual(5000);
  finish(session.seek(10_000));
  session.give({ kind: 'press', code: 'KeyA' });
  finish(session.seek(99_000));
  expect(session.execution.process.state().key).toBe('a'.charCodeAt(0));
});

it('runs for a time that is no whole number of milliseconds', () => {
  const session = fromText('begin while true do end.');
  expect(finish(session.forward(NEVER, 2.5))).toBe(false);
  expect(session.execution.machine.clock.ms).toBe(3);
});
