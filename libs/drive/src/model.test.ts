import { PhrasedError, decodeText, encodeText } from 'pc2005/base';
import { Random } from 'pc2005/machine';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import * as drive from './index.ts';
import { carryOn, runProgram } from './testing/runs.ts';
import { World } from './testing/world.ts';

// Every piece of work is a word that occurs nowhere else, such as `w17`, and texts only grow.
// So the model is two sets: the words that must be on the disk, and those that were destroyed on purpose.

const SEEDS = Number(process.env.PC2005_MODEL_SEEDS ?? 120);
const FIRST_SEED = Number(process.env.PC2005_TEST_SEED ?? 2005);
const STEPS = 500;
const FILES = ['a.txt', 'A/a.txt', 'A/b.txt', 'A/B/a.txt', 'B', 'Work/log.txt', 'Pascal/Sample.pas'];
const FOLDERS = ['', 'A', 'B', 'A/B', 'Work', 'Pascal'];
const NAMES = ['a.txt', 'A.TXT', 'b.txt', 'A', 'B', 'log.txt'];
const LOGGER = `var f: text; s: string;
begin
  assign(f, 'log.txt'); if FileExists('log.txt') then append(f) else rewrite(f);
  while true do begin readln(s); writeln(f, s) end
end.`;

const wordsIn = (bytes) => (bytes && decodeText(bytes).match(/\bw\d+\b/g)) ?? [];

class Simulation {
  world = new World();
  promised = new Set();
  destroyed = new Set();
  imports = [];
  faults = [];
  users = [];
  words = 0;
  seen = new Set();

  constructor(seed) {
    this.random = new Random(seed);
    this.random.Randomize();
    this.world.isManual = true;
    this.world.refuses = () => this.isFull && this.random.Random(4) > 0;
    this.users = [this.newUser(), this.newUser()];
  }

  pick = (choices) => this.random.RandomFrom(choices);
  word = () => `w${++this.words}`;

  newUser() {
    const user = { tab: this.world.newTab(), views: [], runs: [], typed: new Set(), isReady: false };
    void user.tab.drive.ready.then(() => (user.isReady = true));
    user.tab.drive.watch(({ notices }) => notices.forEach(({ kind }) => this.seen.add(kind)));
    return user;
  }

  /** An error that is worded for the user is an answer like any other. */
  track(promise, onSuccess = () => undefined) {
    return promise.then(onSuccess, (error) => error instanceof PhrasedError || this.faults.push(error));
  }

  perform({ tab }, operation, onSuccess) {
    const answer = () => this.pick(['replace', 'keep both', 'skip']);
    const ask = () =>
      this.world.gate(tab).then(() => ({ answer: answer(), isForAll: this.pick([true, false]) }));
    const signal = { aborted: false };
    if (this.random.Random(8) === 0) void this.world.gate(tab).then(() => (signal.aborted = true));
    this.track(tab.drive.perform(operation, { ask, signal }), onSuccess);
  }

  destroy(user, operation) {
    const { destroyed } = this;
    this.perform(user, function* (plan) {
      yield* operation(plan);
      for (const { bytes } of plan.erased.values()) wordsIn(bytes).forEach((word) => destroyed.add(word));
    });
  }

  somePath({ tab }) {
    return this.pick([
      ...tab.drive
        .walk()
        .slice(1)
        .map(({ path }) => path),
      'a.txt',
    ]);
  }

  binIds({ tab }) {
    return tab.drive.bin.items().flatMap(({ top }) => (this.pick([true, false]) ? top.id : []));
  }

  actions = {
    open: (user) => {
      const path = this.pick(FILES);
      const isNew = !user.tab.drive.read(path);
      const view = new drive.TextFile(user.tab.drive, path, () => undefined, isNew ? '' : undefined);
      user.views.push(view);
    },
    type: (user, saves = true) => {
      const view = user.views.length > 0 && this.pick(user.views);
      if (!view) return;
      view.edit(`${view.text}${this.word()}\n`);
      if (saves) this.save(user, view);
    },
    typeWithoutSaving: (user) => this.actions.type(user, false),
    run: (user) => {
      if (!user.tab.drive.read('Work/Log.pas')) return user.tab.write('Work/Log.pas', LOGGER);
      return this.track(runProgram(user.tab, 'Work/Log.pas'), (run) => user.runs.push(run));
    },
    carryOn: (user) => {
      const [recording] = drive.unfinishedRecordings(user.tab.drive);
      return recording && this.track(carryOn(user.tab, recording.path), (run) => user.runs.push(run));
    },
    answerProgram: (user) => {
      const run = user.runs.length > 0 && this.pick(user.runs);
      if (!run || run.session.run.status === 'exited') return;
      const word = this.word();
      run.type(`${word}\r`);
      user.typed.add(word);
    },
    stopProgram: (user) => user.runs.pop()?.keeper.close(),
    fireTimers: ({ tab }) => tab.fireTimers(),
    import: (user) => {
      const words = [this.word(), this.word(), this.word()];
      const top = this.pick(['A', 'B', 'C']);
      const paths = [`${top}/a.txt`, `${top}/B/a.txt`, `${top}/c.txt`];
      const incoming = paths.map((path, index) => ({ path, bytes: encodeText(`${words[index]}\n`) }));
      this.imports.push(words);
      this.perform(
        user,
        drive.importParcel(finish(drive.unpack(incoming, new drive.Allowance())), this.pick(FOLDERS)),
        (imported) => imported?.files.length > 0 && this.promise(words, 'import'),
      );
    },
    makeFolder: (user) => this.perform(user, drive.makeFolder(this.pick(FOLDERS), this.pick(NAMES))),
    rename: (user) => this.perform(user, drive.rename(this.somePath(user), this.pick(NAMES))),
    move: (user) => this.perform(user, drive.move([this.somePath(user)], this.pick(FOLDERS))),
    copy: (user) => this.perform(user, drive.copy([this.somePath(user)], this.pick(FOLDERS))),
    remove: (user) => this.perform(user, drive.remove([this.somePath(user)])),
    restore: (user) => this.perform(user, drive.restore(this.binIds(user))),
    erase: (user) => this.destroy(user, drive.erase([this.somePath(user)])),
    purge: (user) => this.destroy(user, drive.purge(this.binIds(user))),
    sleepOrWake: ({ tab }) => (tab.isAsleep = !tab.isAsleep),
    fillOrFree: () => (this.isFull = !this.isFull && this.pick([true, false])),
    crash: (user) => this.replace(user, () => user.tab.crash()),
    reload: (user) =>
      this.replace(user, () => {
        for (const { keeper } of user.runs) keeper.saveAll();
        user.tab.leave();
        this.promise(user.typed, 'reload');
      }),
  };

  save(user, view) {
    view.save();
    const words = wordsIn(encodeText(view.text));
    for (const word of words) user.typed.add(word);
    if (this.random.Random(2) === 0) this.track(view.stored(), () => this.promise(words, 'save'));
  }

  promise(words, reason) {
    this.seen.add(reason);
    for (const word of words) this.promised.add(word);
  }

  replace(user, end) {
    end();
    this.users[this.users.indexOf(user)] = this.newUser();
  }

  async step() {
    const user = this.pick(this.users);
    const often = [
      'type',
      'type',
      'type',
      'type',
      'open',
      'answerProgram',
      'answerProgram',
      'fireTimers',
      'run',
    ];
    // Starting a run loads the compiler in real time, which must not decide the order of anything.
    if (this.random.Random(3) === 0 && user.isReady)
      await this.actions[this.pick([...often, ...Object.keys(this.actions)])](user);
    await this.world.openGate(this.random.Random(this.world.gates.length));
    this.checkViews();
  }

  checkViews() {
    for (const { tab, views } of this.users) {
      for (const { status, text, path } of views) {
        this.seen.add(status);
        if (!['new', 'edited', 'diverged', 'deleted'].includes(status) && text !== tab.text(path))
          this.faults.push(`a view of ${path} is stale, but says ${status}`);
      }
    }
  }

  /** With room again, a tab that lived has lost nothing at all, acknowledged or not. */
  async windDown() {
    this.isFull = false;
    for (const user of this.users) user.tab.isAsleep = false;
    await this.world.settle();
    for (const { tab, runs, typed } of this.users) {
      for (const { keeper } of runs) keeper.close();
      void tab.drive.flush();
      this.promise(typed, 'survival');
    }
    await this.world.settle();
    const fresh = await this.world.openTab();
    for (const { tab } of this.users) void tab.drive.refresh();
    await this.world.settle();
    this.checkViews();
    return fresh;
  }

  /** A recording carries copies of what its program read, which must not hide a loss. */
  wordsStored() {
    const ownText = ({ bytes = new Uint8Array() }) => encodeText(decodeText(bytes).replace(/^\|.*/gm, ''));
    return new Set([...this.world.entries.values()].map(ownText).flatMap(wordsIn));
  }
}

it('loses nothing that was acknowledged, and shows nothing stale, whatever two tabs go through', async () => {
  const seen = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
    const simulation = new Simulation(seed);
    const { world, promised, destroyed, imports, faults } = simulation;
    for (let step = 0; step < STEPS; step++) await simulation.step();
    const fresh = await simulation.windDown();
    const stored = simulation.wordsStored();
    const isThere = (word) => stored.has(word) || destroyed.has(word);
    const paths = [...world.entries.values()].flatMap(({ path, deleted }) =>
      deleted ? [] : path.toLowerCase(),
    );

    expect({
      seed,
      faults,
      lost: [...promised].filter((word) => !isThere(word)),
      halfImported: imports.filter((words) => words.some(isThere) && !words.every(isThere)),
      sharedPaths: paths.filter((path, index) => paths.indexOf(path) !== index),
      pocket: [...world.pocket.keys()],
    }).toEqual({ seed, faults: [], lost: [], halfImported: [], sharedPaths: [], pocket: [] });
    for (const { tab } of simulation.users) {
      expect({ seed, isAtRisk: tab.drive.isAtRisk, files: tab.contents(), bin: tab.binned().sort() }).toEqual(
        {
          seed,
          isAtRisk: false,
          files: fresh.contents(),
          bin: fresh.binned().sort(),
        },
      );
    }
    for (const event of simulation.seen) seen.add(event);
  }
  // The walk must really have met what it is meant to survive.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'conflict',
      'revived',
      'refused',
      'diverged',
      'deleted',
      'save',
      'import',
      'reload',
    ]),
  );
});
