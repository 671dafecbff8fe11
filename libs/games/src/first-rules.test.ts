// A script without `option rules` keeps its course. The table was written by the release before that option, and never changes.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { Random } from 'pc2005/machine';
import { reportOf } from 'pc2005/session';
import { expect, it } from 'vitest';
import { playerOf } from './testing/replay.ts';

const ONE_MOVE_LEFT = 'button Position\ntype "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\\n"';
const X_WINS = `press ${'Enter Down Enter Up Right '.repeat(3)} Enter`;
const KEYS = 'Left Right Up Down Left Right Up Down Enter Enter F2 F3 F4 F7 F8 F9 Home Num5 Ctrl'.split(' ');
const ANSWERS = ['shortest:l', 'good:rll', '7', '20051231', '3,4', '8,9', '9,9'];

const WRITTEN = {
  'a typed win': `program fifteen\noption answers recorded\n${ONE_MOVE_LEFT}\nwait 3s\npress Left\nanswer 1\nanswer shortest:l\npress F2 Enter F7`,
  'a hint asked twice':
    'program fifteen\noption answers recorded\npress Right F3 F3\nanswer shortest:l\npress F3 Esc\nanswer shortest:l',
  solving:
    'program fifteen\noption answers recorded\npress Right Right F4\nanswer good:ll\npress F4\nwait 300ms\nwait 5s',
  'a far tile': 'program fifteen\nclick 40 235\nclick 235 40\npress F2 Left Up\nwait 61s\nclick 40 40',
  'a bad position':
    'program fifteen\nbutton Position\ntype "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0\\n"\npress F3 Right Down\nbutton Position\ntype "x\\n"\npress Up',
  'keys after a win': `program tictactoe\npress Enter\n${X_WINS}\npress F7 F2 F3 F4\nclick 440 215\nclick 440 237\npress Space`,
  'the computer opens': 'program tictactoe\npress F3 F4 Enter Left Enter F4 F7 F7 Up Enter F2',
};

function randomInput(seed) {
  const random = new Random(seed);
  random.Randomize();
  const pick = (items) => items[random.Random(items.length)];
  const lines = [
    ...Array(6).fill(() => `press ${pick(KEYS)}`),
    () => `click ${random.Random(140)} ${random.Random(436)}`,
    () => `click ${random.Random(640)} ${random.Random(270)}`,
    () => `wait ${random.Random(3000)}ms`,
    () => `answer ${pick(ANSWERS)}`,
    () => pick(['set lang ru', 'set lang en', 'press Space']),
  ];
  return Array.from({ length: 60 }, () => pick(lines)()).join('\n');
}

const scripts = new Map(Object.entries(WRITTEN));
for (const folder of ['libs/coursework/disk/Demos', 'e2e/scripts']) {
  for (const name of readdirSync(folder)) scripts.set(name, readFileSync(`${folder}/${name}`, 'utf8'));
}
for (const program of ['fifteen', 'tictactoe']) {
  for (let seed = 1; seed <= 8; seed++) {
    const options = [
      'answers recorded',
      seed % 4 === 0 ? 'display text' : 'display graphics',
      program === 'fifteen'
        ? `deal ${seed % 2 ? 'fair' : 'original'}`
        : `opponent ${seed % 2 ? 'none' : 'easy'}`,
    ];
    const header = `program ${program}\nseed ${seed}\n${options.map((line) => `option ${line}\n`).join('')}`;
    scripts.set(`${program} ${seed}`, header + randomInput(seed));
  }
}

/** The time, the state, the frame and the text after every step. */
function courseOf(text) {
  const player = playerOf(text);
  const digest = createHash('sha1');
  while (!player.finished) {
    const { run } = player.playTo(Infinity, player.index + 1);
    const { program, exited, timeMs, frame, messages, output, state } = reportOf('', run);
    const released = { program, exited, timeMs, frame, messages, output, state };
    digest.update(JSON.stringify([released, run.machine.visibleText()]));
  }
  return digest.digest('hex');
}

const pinned = readFileSync(new URL('testing/first-rules.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((row) => row.split('\t'));

it.each(pinned)('keeps every state and frame of %s', (name, course) => {
  expect(courseOf(scripts.get(name))).toBe(course);
});
