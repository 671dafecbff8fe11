import { phrase, placedPhrase } from 'pc2005/base';
import type { Place } from 'pc2005/pascal';
import { icon } from '../../art/icons.ts';
import { button, h, navigateByArrows, symbolButton } from '../../kit/dom.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { Tabs } from '../../kit/tabs.ts';
import { NO_ERRORS, type Verdict, faultsOf } from './checker.ts';

type Page = 'output' | 'errors';

const IDLE = phrase(
  'F9 выполняет программу. Текстовая пишет и читает здесь, а рисунок или форма открываются в своём окне.',
  'F9 runs the program. A text program writes and reads here; a drawing or a form opens in its own window.',
);

export interface DockListener {
  onFault(place: Place): void;
  onClose(): void;
}

/** The panel under the code, with the program's output and its errors. */
export class Dock {
  readonly element: HTMLElement;
  readonly notice = new NoticeBar();
  private readonly output = h('div', { class: 'dock-output' });
  private readonly errors = h('div', { class: 'problems' });
  private readonly sheet = h('div', { class: 'dock-sheet sunken' }, this.output, this.errors);
  private readonly tabs = new Tabs<Page>({
    label: phrase('Вывод и ошибки', 'Output and errors'),
    panel: this.sheet,
    onSelect: (page) => this.turnTo(page),
  });
  private page: Page = 'output';
  private shownFaults?: string;
  private faultCount = 0;
  private hasFailure = false;

  constructor(private readonly listener: DockListener) {
    const close = symbolButton(
      '×',
      phrase('Скрыть панель', 'Hide the panel'),
      listener.onClose,
      'dock-close',
    );
    const head = h('div', { class: 'dock-head' }, this.tabs.element, close);
    // The panel's height follows the focus, so a press that moved the focus would lose its click.
    head.addEventListener('mousedown', (event) => event.preventDefault());
    this.element = h('div', { class: 'dock' }, head, this.notice.element, this.sheet);
    navigateByArrows(this.errors);
    this.clearOutput();
    this.showTabs();
  }

  get showsOutput(): boolean {
    return this.output.offsetWidth > 0;
  }

  turnTo(page: Page): void {
    this.page = page;
    this.element.hidden = false;
    this.showTabs();
  }

  /** A terminal that is there already stays, and needs no new layout. */
  showOutput(terminal: HTMLElement, narrator: HTMLElement): void {
    for (const other of [...this.output.children]) if (other !== terminal) other.remove();
    if (terminal.parentElement !== this.output) this.output.append(terminal);
    terminal.inert = false;
    this.output.append(narrator);
    this.turnTo('output');
  }

  /** The terminal lies unseen under the hint, until there is output. */
  keepInReserve(terminal: HTMLElement): void {
    terminal.inert = true;
    this.output.append(terminal);
  }

  clearOutput(): void {
    this.output.replaceChildren(h('p', {}, IDLE));
  }

  /** Takes the keys to what the page shows, or else to its tab. */
  focus(): void {
    const target =
      this.page === 'output'
        ? this.output.querySelector<HTMLElement>('textarea:not([inert] *)')
        : this.errors.querySelector('button');
    (target ?? this.tabs.element.querySelector<HTMLElement>('[aria-selected=true]'))?.focus();
  }

  showVerdict(verdict: Verdict | undefined): void {
    const faults = verdict ? faultsOf(verdict) : [];
    // Rows that are rebuilt for nothing would lose the focus, or a click.
    const look = JSON.stringify([
      !verdict,
      !verdict?.arrival,
      faults.map(placedPhrase),
      verdict?.failure?.details,
    ]);
    if (look === this.shownFaults) return;
    this.shownFaults = look;
    this.faultCount = faults.length;
    this.hasFailure = !!verdict?.failure;
    const rows = faults.map((fault) =>
      button([icon('error'), placedPhrase(fault)], () => this.listener.onFault(fault)),
    );
    const details = (verdict?.failure?.details ?? []).map((line) => h('pre', {}, line));
    const isClean = verdict && !verdict.arrival && rows.length === 0;
    this.errors.replaceChildren(...(isClean ? [h('p', {}, NO_ERRORS)] : [...rows, ...details]));
    this.showTabs();
  }

  private showTabs(): void {
    const count = this.faultCount > 0 ? ` (${this.faultCount})` : '';
    this.output.hidden = this.page !== 'output';
    // A crash is read together with what was written before it.
    this.errors.hidden = this.page !== 'errors' && !this.hasFailure;
    this.tabs.show(
      [
        { key: 'output', label: phrase('Вывод', 'Output'), icon: 'console' },
        {
          key: 'errors',
          label: phrase(`Ошибки${count}`, `Errors${count}`),
          icon: count ? 'error' : undefined,
        },
      ],
      this.page,
    );
  }
}
