import { problem } from 'pc2005/base';
import { ReadEvent, taskProcess } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { LiveSession, Player, Replay, finish, parseScriptWith, reportOf } from './index.ts';

/** A program that nobody else knows: it counts the keys that go down. */
const counter = {
  name: 'counter',
  options: { step: ['1', '10'], size: ['small', 'large'], source: ['script', 'live'] },
  fixedOptions: ['size'],
  commands: { clear: [] },
  liveOptions: { source: 'live' },
  start(machine) {
    let count = 0;
    function* task() {
      for (;;) {
        const event = yield* ReadEvent();
        if (event.kind === 'down') count += Number(machine.options.step ?? 1);
        if (event.name === 'command') count = 0;
      }
    }
    return taskProcess(machine, task(), () => ({ count }));
  },
};

const catalogue = {
  nameOf(text) {
    if (text.toLowerCase() !== counter.name) throw problem('нет такой', 'no such program');
    return counter.name;
  },
  termsOf: () => counter,
};
const parse = (text) => parseScriptWith(catalogue, text);
const played = (text) => new Player(counter, parse(text)).playTo();
const countOf = ({ run }) => run.process.state().count;

it('plays a program that it is handed, with its options and commands', () => {
  expect(countOf(played('program Counter\npress A\ncommand CLEAR\npress A*2\nset step 10\npress A'))).toBe(
    12,
  );
});

it.each([
  ['program fifteen', 1, 'no such program'],
  ['program counter\noption lang en', 2, 'unknown option'],
  ['program counter\noption step 2', 2, 'option step cannot be'],
  ['program counter\nset size large', 2, 'size cannot change during a run'],
  ['program counter\ncommand undo', 2, 'has no command'],
])('knows only what the catalogue tells it: %j', (text, line, cause) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});

it("records a program's live options when it is taken over, unless they are set", () => {
  const takenOver = (text) => LiveSession.takeOver(played(text)).text();
  expect(takenOver('program counter\npress A')).toMatch(/press A\nset source live\n$/);
  expect(takenOver('program counter\noption source live\npress A')).toMatch(/press A\n$/);
});

it('replays live play to the same report, and seeks back into it', () => {
  const live = new LiveSession(counter, { program: counter.name, seed: 0, options: {} });
  for (const timeMs of [100, 200, 300]) {
    live.run.runUntil(timeMs);
    live.act({ kind: 'press', code: 'KeyA' });
  }
  const replay = finish(Replay.open(counter, parse(live.text())));
  expect(reportOf('', replay.run)).toEqual(reportOf('', live.run));
  finish(replay.seek(250));
  expect(countOf(replay)).toBe(2);
});
