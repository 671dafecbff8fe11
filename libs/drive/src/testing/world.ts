import { setImmediate } from 'node:timers/promises';
import { decodeText, encodeText, problem } from 'pc2005/base';
import { Drive } from '../drive.ts';
import { OpenFile } from '../views/open-file.ts';

const SHIPPED = { 'Pascal/Sample.pas': 'begin end.\n', 'Pascal/Unit.pas': 'unit U;\n' };
export const FULL = problem('нет места', 'no room');

/**
 * One browser: a database, a pocket and any number of tabs. Every wait of the storage is a gate.
 * With `isManual` a test opens the gates one by one, and so chooses the order of everything.
 */
export class World {
  entries = new Map();
  pocket = new Map();
  tabs = [];
  gates = [];
  isManual = false;
  /** Given what a transaction wrote, tells whether there is no room for it. */
  refuses = () => false;
  time = 1000;
  private owner;
  private ids = 0;

  constructor(entries = []) {
    for (const entry of entries) this.entries.set(entry.id, entry);
  }

  gate(tab) {
    if (tab.isDead) return new Promise(() => undefined);
    const gate = new Promise((open) => this.gates.push({ tab, open }));
    if (!this.isManual) void setImmediate().then(() => this.gates.shift()?.open());
    return gate;
  }

  async openGate(index = 0) {
    this.gates.splice(index, 1)[0]?.open();
    await setImmediate();
  }

  /** Waits until no tab has anything left to do. */
  async settle() {
    for (await setImmediate(); this.gates.length > 0;) await this.openGate();
  }

  newTab() {
    const tab = new Tab(this, () => `id${++this.ids}`);
    this.tabs.push(tab);
    return tab;
  }

  async openTab() {
    const tab = this.newTab();
    await this.settle();
    return tab;
  }

  async lock(tab) {
    do await this.gate(tab);
    while (this.owner && !this.owner.isDead);
    this.owner = tab;
  }

  unlock() {
    this.owner = undefined;
  }

  /** What a new tab would find, as path to text. Folders end in a slash. */
  async reopened() {
    const tab = await this.openTab();
    tab.crash();
    return tab.contents();
  }
}

class Tab {
  isDead = false;
  /** A sleeping tab gets no word of what the others store. */
  isAsleep = false;
  notices = [];
  timers = new Set();
  clock = {
    now: () => this.world.time,
    after: (_, callback) => {
      const timer = () => callback();
      this.timers.add(timer);
      return () => this.timers.delete(timer);
    },
  };
  drive;
  private seen;
  private onNews;

  constructor(
    private world,
    newId,
  ) {
    const storage = {
      news: () => this.exclusively(async () => this.news()),
      transact: (work) => this.transact(work),
      onNews: (listener) => (this.onNews = listener),
    };
    const pocket = {
      keys: () => [...world.pocket.keys()],
      get: (key) => world.pocket.get(key),
      set: (key, value) => !!world.pocket.set(key, value),
      delete: (key) => world.pocket.delete(key),
    };
    this.drive = new Drive({ storage: Promise.resolve(storage), pocket, newId, now: () => world.time++ });
    this.drive.watch(({ notices }) => this.notices.push(...notices));
    const shipped = Object.entries(SHIPPED).map(([path, text]) => ({ path, bytes: encodeText(text) }));
    void this.drive.ready.then(() => this.drive.ship(shipped));
  }

  /** Dies wherever it stands. A transaction that has not committed is lost. */
  crash() {
    this.isDead = true;
    this.world.gates = this.world.gates.filter(({ tab }) => tab !== this);
    this.world.tabs = this.world.tabs.filter((tab) => tab !== this);
  }

  /** Closes as a page does: with time for the pocket, and for nothing else. */
  leave() {
    this.drive.leave();
    this.crash();
  }

  fireTimers() {
    for (const timer of [...this.timers]) if (this.timers.delete(timer)) timer();
  }

  write(path, content) {
    const file = new OpenFile(this.drive, path);
    file.write(typeof content === 'string' ? encodeText(content) : content);
    file.close();
  }

  async save(files) {
    for (const [path, content] of Object.entries(files)) this.write(path, content);
    await this.world.settle();
  }

  text(path) {
    const file = this.drive.read(path);
    return file && decodeText(file.bytes);
  }

  /** The user's own files and folders. */
  contents() {
    const own = this.drive.walk().filter(({ entry, bytes, isShipped }) => entry && (bytes || !isShipped));
    return Object.fromEntries(
      own.map(({ path, bytes }) => (bytes ? [path, decodeText(bytes)] : [`${path}/`, ''])),
    );
  }

  binned() {
    return this.drive.bin.items().map(({ top }) => top.path);
  }

  private news() {
    const { seen } = this;
    const now = (this.seen = new Map(this.world.entries));
    const all = [...now.values()];
    if (!seen) return { entries: all.sort((a, b) => (a.id < b.id ? -1 : 1)), removed: [], isWhole: true };
    return {
      entries: all.filter((entry) => seen.get(entry.id) !== entry),
      removed: [...seen.keys()].filter((id) => !now.has(id)),
    };
  }

  private async exclusively(work) {
    await this.world.lock(this);
    const outcome = work();
    await outcome.catch(() => undefined);
    this.world.unlock();
    // A tab can die after its transaction is in, but before it hears so.
    await this.world.gate(this);
    return outcome;
  }

  private transact(work) {
    const { world } = this;
    return this.exclusively(async () => {
      const entries = new Map(world.entries);
      const written = [];
      const result = await work({
        news: () => world.gate(this).then(() => this.news()),
        pause: () => world.gate(this),
        write: async (put, removed) => {
          await world.gate(this);
          for (const id of removed) entries.delete(id);
          for (const entry of put) entries.set(entry.id, entry);
          written.push(...put);
        },
      });
      await world.gate(this);
      if (written.length > 0 && world.refuses(written)) throw FULL;
      const hasChanged = written.length > 0 || entries.size !== world.entries.size;
      world.entries = entries;
      this.seen = new Map(entries);
      for (const other of hasChanged ? world.tabs : [])
        if (other !== this) void world.gate(other).then(() => other.isAsleep || other.onNews());
      return result;
    });
  }
}

export const answering = (answer) => ({ ask: async () => ({ answer }) });
