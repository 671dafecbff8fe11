import { phrase } from 'pc2005/base';
import { WorkTimer, hostClock } from 'pc2005/session';
import { h } from '../kit/dom.ts';
import type { LiveRun } from './live-run.ts';
import './work-clock.css';

const LABEL = phrase('Время работы', 'Running time');
const MINUTE_SECONDS = 60;

function clockText(seconds: number): string {
  return `${Math.floor(seconds / MINUTE_SECONDS)}:${String(seconds % MINUTE_SECONDS).padStart(2, '0')}`;
}

/** A status bar's panel with a lamp and the real time of a long piece of work. A screen reader reads a `timer` only when asked. */
export class WorkClock {
  readonly element = h('span', {
    class: 'work-clock',
    role: 'timer',
    'aria-label': LABEL,
    'data-tip': LABEL,
    hidden: true,
  });
  private readonly timer = new WorkTimer(hostClock(globalThis), (seconds, isWorking) => {
    Object.assign(this.element, { hidden: false, textContent: clockText(seconds) });
    this.element.classList.toggle('working', isWorking);
  });

  /** Call after every change of the run, and when it is stopped. */
  follow({ driver }: LiveRun): void {
    this.timer.follow(driver.isAtWork);
  }

  clear(): void {
    this.timer.follow(false);
    this.element.hidden = true;
  }
}
