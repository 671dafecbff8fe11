import { readFileSync } from 'node:fs';
import { loadProgram, readScript } from 'pc2005/programs';
import { Replay, finish, isAction } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { TextFile, giveUp, remove, rename, restore, takeOver, unfinishedRecordings } from '../index.ts';
import { carryOn, live, play, runProgram } from '../testing/runs.ts';
import { World } from '../testing/world.ts';

const RECORDING = 'Recordings/P today.keys';
const program = (body) => `var f: text; n: file of integer; s: string; begin ${body} end.`;
const LOGGER = program("assign(f, 'out.txt'); append(f); while true do begin readln(s); writeln(f, s) end");

async function diskWith(files = {}) {
  const world = new World();
  const tab = await world.openTab();
  await tab.save(files);
  return { world, tab };
}

async function started(source, files = {}) {
  const { world, tab } = await diskWith({ 'W/P.pas': source, ...files });
  return { world, tab, run: await runProgram(tab, 'W/P.pas') };
}

async function branch(tab, path, position, isOnDisk = true) {
  const script = readScript(tab.drive.read(path).bytes);
  const { timeline } = finish(Replay.open(await loadProgram(script), script));
  const moment = timeline.momentAt(Math.min(position, timeline.length));
  return live(tab, finish(await takeOver(tab.drive, script, isOnDisk ? path : undefined, moment)));
}

describe.each([
  ['as it goes', ({ world, tab }) => (tab.fireTimers(), world.settle().then(() => tab.crash()))],
  ['when it is stopped', ({ world, run }) => (run.keeper.end(), world.settle())],
  ['when the page is reloaded', ({ tab, run }) => (run.keeper.saveAll(), tab.leave())],
])('what a program has not closed reaches the disk %s', (_, end) => {
  it.each([
    ['a rewritten text', "assign(f, 'out.txt'); rewrite(f); writeln(f, 'x')", '780a'],
    ['an appended line', "assign(f, 'out.txt'); append(f); writeln(f, 'x')", '6f6c640a780a'],
    ['typed records', "assign(n, 'out.txt'); reset(n); seek(n, 1); write(n, 7)", '6f6c640a07000000'],
    ['redirected output', "assign(output, 'out.txt'); rewrite(output); write(1)", '31'],
  ])('%s', async (__, body, expected) => {
    const setting = await started(program(`${body}; readln`), { 'W/out.txt': 'old\n' });
    await end(setting);
    const { drive } = await setting.world.openTab();
    expect(Buffer.from(drive.read('W/out.txt').bytes).toString('hex')).toBe(expected);
  });
});

describe('a file in another folder', () => {
  const SHOUTER = program(
    "readln(s); assign(f, s); reset(f); readln(f, s); rewrite(f); write(f, s, '!'); close(f); readln",
  );
  const OTHERS = { 'Documents/a.txt': 'a', 'Documents/b.txt': 'b' };

  it('is read and written in its place once it is lent, and the recording carries it', async () => {
    const { tab, run } = await started(SHOUTER, OTHERS);
    run.type(`${run.loans.lend('Documents/a.txt', 'W')}\n`).keeper.saveAll();
    expect(tab.contents()).toMatchObject({ 'Documents/a.txt': 'a!', 'Documents/b.txt': 'b' });
    expect(tab.drive.children('W')).toHaveLength(1);
    const { files } = readScript(tab.drive.read(RECORDING).bytes);
    expect(files.map(({ path }) => path)).toContain('Drive C/Documents/a.txt');
  });

  it('stays out of reach under the same kind of name if it was not lent', async () => {
    const { run } = await started(SHOUTER, OTHERS);
    run.type(`${run.loans.lend('Documents/a.txt', 'W').replace('a.txt', 'b.txt')}\n`);
    expect(run.session.run.process.failure.phrase.en).toContain('there is no file');
  });

  it("needs no loan inside the program's folder", async () => {
    const { run } = await started(SHOUTER);
    expect(run.loans.lend('W/Data/c.txt', 'W')).toBe('Data\\c.txt');
  });
});

describe("a program's files", () => {
  it('show in an open view, whose next edit forks nothing', async () => {
    const { tab, run } = await started(program("rewrite(f, 'out.txt'); write(f, 'new')"), {
      'W/out.txt': 'old',
    });
    const view = new TextFile(tab.drive, 'W/out.txt', () => undefined);
    run.keeper.end();
    view.edit(`${view.text}!`);
    view.save();
    expect(tab.contents()).toEqual({ 'W/': '', 'W/P.pas': expect.any(String), 'W/out.txt': 'new!' });
  });

  it('keep Windows-1251 and CRLF through appending, until the text does not fit', async () => {
    const { tab, run } = await started(LOGGER, { 'W/out.txt': Uint8Array.of(0xe4, 0xe0, 13, 10) });
    const saved = () => (run.keeper.save(), Buffer.from(tab.drive.read('W/out.txt').bytes));
    run.type('нос\r');
    expect(saved().toString('hex')).toBe('e4e00d0aedeef10d0a');
    run.type('é\r');
    expect([saved().toString(), tab.notices[0].kind]).toEqual(['\ufeffда\r\nнос\r\né\r\n', 'widened']);
  });

  it('never overwrite an edit that was made during the run', async () => {
    const { tab, run } = await started(LOGGER, { 'W/out.txt': 'old\n' });
    await tab.save({ 'W/out.txt': 'by hand\n' });
    run.type('a\r').keeper.save();
    run.type('b\r').keeper.save();
    expect(tab.contents()).toMatchObject({ 'W/out.txt': 'by hand\n', 'W/out (2).txt': 'old\na\nb\n' });
    expect(tab.notices).toEqual([{ kind: 'conflict', path: 'W/out.txt', copy: 'W/out (2).txt' }]);
  });

  it('follow their folder when it is renamed', async () => {
    const { tab, run } = await started(program("readln; rewrite(f, 'out.txt'); write(f, 1)"));
    await tab.drive.perform(rename('W', 'Moved'));
    run.type('\r').keeper.end();
    expect([tab.text('Moved/out.txt'), tab.drive.at('W')]).toEqual(['1', undefined]);
  });

  it('that it erases go to the bin, and its own scratch files for good', async () => {
    const { world, tab, run } = await started(
      program(
        "rewrite(f, 'tmp'); write(f, 'new'); close(f); readln; assign(n, 'old'); erase(n); rename(f, 'result')",
      ),
      { 'W/old': 'old' },
    );
    run.keeper.save();
    run.type('\r').keeper.end();
    await world.settle();
    expect([
      tab.drive
        .children('W')
        .map(({ name }) => name)
        .sort(),
      tab.binned(),
    ]).toEqual([['P.pas', 'result'], ['W/old']]);
  });

  it('that it erases and makes anew at once leave their old text in the bin', async () => {
    const source = program("rewrite(f, 'tmp'); close(f); assign(n, 'data'); erase(n); rename(f, 'data')");
    const { world, tab, run } = await started(source, { 'W/data': 'old' });
    run.keeper.saveAll();
    tab.leave();
    const later = await world.openTab();
    expect([later.text('W/data'), later.binned()]).toEqual(['', ['W/data']]);
    await later.drive.perform(restore(later.drive.bin.latest()));
    expect(later.text('W/data (2)')).toBe('old');
  });

  it('keep their encoding through a run that leaves them empty, or plain ASCII', async () => {
    const { world, tab } = await diskWith({
      'W/P.pas': program("rewrite(f, 'out.txt'); readln(s); writeln(f, s)"),
      'W/out.txt': Uint8Array.of(0xa4, 0xa0, 13, 10),
    });
    for (const typed of ['', '42\r', 'нос\r']) {
      (await runProgram(await world.openTab(), 'W/P.pas')).type(typed).keeper.close();
      await world.settle();
    }
    expect(Buffer.from(tab.drive.read('W/out.txt').bytes).toString('hex')).toBe('adaee10d0a');
  });

  it('are named when the disk has a newer text than the run has read', async () => {
    const { tab, run } = await started(LOGGER, { 'W/out.txt': 'old\n' });
    await tab.save({ 'W/P.pas': 'a source is compiled already' });
    expect(run.keeper.staleFile).toBeUndefined();
    run.type('a\r').keeper.save();
    expect(run.keeper.staleFile).toBeUndefined();
    await tab.save({ 'W/out.txt': 'by hand' });
    expect(run.keeper.staleFile).toBe('out.txt');
  });

  it('come back with a note when they are deleted during the run', async () => {
    const { tab, run } = await started(LOGGER, { 'W/out.txt': '' });
    run.type('a\r').keeper.save();
    await tab.drive.perform(remove(['W']));
    run.type('b\r').keeper.save();
    expect([tab.text('W/out.txt'), tab.notices]).toEqual([
      'a\nb\n',
      [{ kind: 'revived', path: 'W/out.txt' }],
    ]);
  });

  it('are looked at without changing the run', async () => {
    const source = program("rewrite(f, 'a'); for var i := 1 to 9 do begin writeln(f, i); Sleep(30) end");
    const [watched, left] = [(await started(source)).run, (await started(source)).run];
    for (let step = 0; step < 3; step++) {
      watched.act().keeper.save();
      left.act();
    }
    expect(watched.session.run.machine.clock.ticks).toBe(left.session.run.machine.clock.ticks);
  });
});

describe('a continued run', () => {
  it('writes into its own folder, reads files that it had not yet opened, and goes on in its recording', async () => {
    const source = program(
      "readln; readln; reset(f, 'in.txt'); readln(f, s); rewrite(f, 'out.txt'); write(f, s); close(f)",
    );
    const { world, tab, run } = await started(source, { 'W/in.txt': 'data' });
    run.type('\r').keeper.saveAll();
    tab.leave();
    const later = await world.openTab();
    (await carryOn(later, RECORDING)).type('\r').keeper.end();
    expect([later.text('W/out.txt'), later.drive.children('Recordings').length]).toEqual(['data', 1]);
    expect(later.text(RECORDING)).toContain('file "in.txt"');
  });

  it('appends to the file that it had open, with no line twice and no copy', async () => {
    const { world, tab, run } = await started(LOGGER, { 'W/out.txt': 'old\r\n' });
    run.type('a\r').keeper.saveAll();
    tab.leave();
    const later = await world.openTab();
    (await carryOn(later, RECORDING)).type('b\r').keeper.end();
    expect([Buffer.from(later.drive.read('W/out.txt').bytes).toString(), later.notices]).toEqual([
      'old\r\na\r\nb\r\n',
      [],
    ]);
  });

  it('of version 1, which knew no folder, gets one of its own', async () => {
    const { tab } = await diskWith({
      [RECORDING]: `program P.pas\nfile P.pas\n| ${program("readln; rewrite(f, 'out.txt'); write(f, 1)")}\n`,
    });
    (await carryOn(tab, RECORDING)).type('\r').keeper.end();
    expect([tab.text('Documents/P/out.txt'), tab.notices]).toEqual([
      '1',
      [{ kind: 'new folder', path: 'Documents/P' }],
    ]);
  });
});

describe('a run that is taken over', () => {
  const ECHO = program("rewrite(f, 'out.txt'); readln(s); write(f, s)");

  it('leaves the disk alone until it writes, and then writes as a new run would', async () => {
    const { tab, run } = await started(ECHO);
    run.type('first\r').keeper.close();
    const second = await branch(tab, RECORDING, 50);
    second.keeper.save();
    expect(tab.text('W/out.txt')).toBe('first');
    second.type('second\r').keeper.close();
    expect([tab.text('W/out.txt'), tab.drive.children('Recordings').length]).toEqual(['second', 2]);
  });

  it('keeps an edit that was made to its output since', async () => {
    const { tab, run } = await started(ECHO);
    run.type('first\r').keeper.close();
    await tab.save({ 'W/out.txt': 'by hand' });
    (await branch(tab, RECORDING, 50)).type('second\r').keeper.close();
    expect(tab.contents()).toMatchObject({ 'W/out.txt': 'by hand', 'W/out (2).txt': 'second' });
  });

  it('does not roll back a file that has grown since', async () => {
    const { tab, run } = await started(LOGGER, { 'W/out.txt': '' });
    run.type('a\r').keeper.close();
    (await branch(tab, RECORDING, 50)).type('b\r').keeper.close();
    expect(tab.contents()).toMatchObject({ 'W/out.txt': 'a\n', 'W/out (2).txt': 'b\n' });
  });

  it("from a link neither reads nor overwrites the user's files", async () => {
    const source = program("readln; rewrite(f, 'out.txt'); write(f, FileExists('secret.txt'))");
    const { tab, run } = await started(source, {
      'W/secret.txt': '',
      'W/out.txt': 'mine',
      'Documents/P/out.txt': 'mine',
    });
    (await branch(tab, run.keeper.recordingPath(), Infinity, false)).type('\r').keeper.close();
    expect(tab.contents()).toMatchObject({
      'W/out.txt': 'mine',
      'Documents/P/out.txt': 'mine',
      'Documents/P (2)/out.txt': 'FALSE',
    });
  });
});

describe('a recording', () => {
  const PATH = 'Recordings/fifteen today.keys';

  async function afterOneMove() {
    const { world, tab } = await diskWith();
    const game = play(tab, 'fifteen').press('ArrowRight');
    tab.fireTimers();
    await world.settle();
    return { world, tab, game };
  }

  it('keeps an edit when its game closes', async () => {
    const { tab, game } = await afterOneMove();
    const edited = `${tab.text(PATH)}expect moves 1\n`;
    await tab.save({ [PATH]: edited });
    game.act({ kind: 'set', name: 'lang', value: 'en' }).keeper.close();
    expect(tab.contents()).toEqual({ 'Recordings/': '', [PATH]: edited });
  });

  it('goes on in a copy when the game goes on after an edit', async () => {
    const { tab, game } = await afterOneMove();
    await tab.save({ [PATH]: 'edited' });
    game.press('ArrowDown').keeper.close();
    expect([tab.text(PATH), tab.notices[0].kind]).toEqual(['edited', 'conflict']);
    expect(tab.text('Recordings/fifteen today (2).keys')).toMatch(/Right.*Down/s);
  });

  it.each(['its own tab', 'a tab that it has not heard from'])('stays deleted by %s', async (who) => {
    const { world, tab, game } = await afterOneMove();
    tab.isAsleep = true;
    await (who === 'its own tab' ? tab : await world.openTab()).drive.perform(remove([PATH]));
    game.press('ArrowDown').keeper.save();
    await world.settle();
    game.press('ArrowLeft').keeper.end();
    await world.settle();
    expect([game.keeper.recordingPath(), await world.reopened()]).toEqual([undefined, { 'Recordings/': '' }]);
  });

  it.each([
    ['fifteen', 'KeyA ArrowLeft F2'],
    ['tictactoe', 'Enter ArrowLeft Escape'],
  ])('is not made of %s without a move', async (name, keys) => {
    const { tab } = await diskWith();
    const { keeper } = play(tab, name).press(keys);
    tab.fireTimers();
    expect(keeper.recordingPath()).toBeUndefined();
    keeper.close();
    expect(tab.contents()).toEqual({});
  });

  it.each(['x-wins', 'draw', 'fifteen-solved'])('is unfinished until the last move of %s', async (name) => {
    const { tab } = await diskWith();
    const script = readScript(readFileSync(`libs/coursework/disk/Demos/${name}.keys`));
    const game = live(tab, finish(await takeOver(tab.drive, { ...script, steps: [] })));
    const offers = [];
    for (const action of script.steps.filter(isAction)) {
      game.session.run.settle(Infinity);
      game.act(action).keeper.saveAll();
      offers.push(unfinishedRecordings(tab.drive).length);
    }
    expect(offers.join('')).toMatch(/^0+1+0+$/);
  });

  it('is offered after a restart, until that is declined, but not after its window is closed', async () => {
    const { tab, game } = await afterOneMove();
    game.keeper.end(true);
    game.keeper.close();
    play(tab, 'tictactoe').press('Enter Enter').keeper.close();
    const offered = unfinishedRecordings(tab.drive);
    expect(offered.map(({ path }) => path)).toEqual([PATH]);
    giveUp(tab.drive, offered[0].id);
    expect(unfinishedRecordings(tab.drive)).toEqual([]);
  });
});

it('records a run that is far ahead of real time only every two real seconds, and when it comes to rest', async () => {
  const { world, tab, run } = await started(program('readln; Sleep(3600000); readln'));
  run.press('Enter').keeper.save();
  function lastWaitAfter(timeMs, realMs) {
    run.session.run.runUntil(timeMs);
    world.time += realMs;
    run.keeper.save();
    return readScript(tab.drive.read(RECORDING).bytes).steps.findLast(({ kind }) => kind === 'wait').ms;
  }
  const waits = [lastWaitAfter(60_100, 100), lastWaitAfter(120_100, 2000), lastWaitAfter(4_000_100, 100)];
  expect(waits).toEqual([100, 120_000, 4_000_000]);
});
