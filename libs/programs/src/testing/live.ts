import { encodeText } from 'pc2005/base';
import { TICKS_PER_MS } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { LiveDriver, LiveSession } from 'pc2005/session';

/** What a browser makes of a timer that is set again and again. */
const LEAST_TIMER_MS = 4;

/**
 * Live play on a make-believe host. Its time moves by timers and by the program's work, at `cost(virtualMs)`
 * real milliseconds for each virtual one. Showing the program takes `showMs`.
 */
export class Live {
  now = 0;
  busyMs = 0;
  longestTurnMs = 0;
  shows = 0;
  /** The real time at which each piece of output was written. */
  writtenAt = {};
  timers = new Set();

  constructor(files, { cost = () => 0.01, showMs = 0 } = {}) {
    const texts = typeof files === 'string' ? { 'a.pas': files } : files;
    const [name] = Object.keys(texts);
    this.program = pascalProgram(name, { read: (path) => texts[path] && encodeText(texts[path]) });
    const header = { program: name, seed: 0, options: { dialect: this.program.dialect } };
    this.session = new LiveSession(this.program, header);
    this.run = this.session.run;
    this.charge(cost);
    this.run.machine.console.onWrite = (text) => (this.writtenAt[text.trim()] ??= this.now);
    const clock = {
      now: () => this.now,
      after: (ms, callback) => this.later(Math.max(ms, LEAST_TIMER_MS), callback),
      soon: (callback) => this.later(0, callback),
    };
    const show = () => {
      this.shows++;
      this.now += showMs;
    };
    this.driver = new LiveDriver(this.session, clock, show, undefined);
  }

  charge(cost) {
    const { process, machine } = this.run;
    const { clock } = machine;
    const resume = process.resume.bind(process);
    process.resume = (untilTicks) => {
      const before = clock.ticks - clock.slept;
      const status = resume(untilTicks);
      const ms = ((clock.ticks - clock.slept - before) / TICKS_PER_MS) * cost(clock.ms);
      this.now += ms;
      this.busyMs += ms;
      return status;
    };
  }

  later(ms, callback) {
    const timer = { due: this.now + ms, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Lets real time pass; with no limit, until nothing more is due. */
  pass(ms = Infinity) {
    const end = this.now + ms;
    for (;;) {
      const [timer] = [...this.timers].sort((first, second) => first.due - second.due);
      if (!timer || timer.due > end || this.now >= end) break;
      this.timers.delete(timer);
      const started = (this.now = Math.max(this.now, timer.due));
      timer.callback();
      this.longestTurnMs = Math.max(this.longestTurnMs, this.now - started);
    }
    if (end < Infinity) this.now = Math.max(this.now, end);
    return this;
  }

  act(action) {
    this.driver.act(action);
    return this;
  }

  turbo(isOn = true) {
    this.driver.isTurbo = isOn;
    return this;
  }
}
