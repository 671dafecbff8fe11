import { type Phrase, phrase } from 'pc2005/base';
import { DOCUMENTS, RECORDINGS } from 'pc2005/drive';
import { GAME_CARDS } from 'pc2005/games';
import { icon } from '../art/icons.ts';
import type { Command } from '../kit/command.ts';
import { Commands } from '../kit/commands.ts';
import { type Child, button, h } from '../kit/dom.ts';
import { type Words, switchLanguage } from '../kit/language.ts';
import { closeMenu, openMenu } from '../kit/menu.ts';
import type { Pc } from '../pc.ts';
import { showError } from '../shell/dialog.ts';
import type { Launch } from '../shell/launch.ts';
import { windows } from '../shell/window-manager.ts';
import { Power } from './power.ts';
import { recentApplications } from './recent.ts';
import { SHELF } from '../shell/shelf.ts';
import './start-menu.css';

const MOST_RECENT = 5;
const ALL_PROGRAMS = phrase('Все программы', 'All Programs');
const SHELF_TITLE = phrase('Полка', 'The Shelf');
const SHELF_SUBTITLE = phrase('Ещё игры на Паскале', 'More games in Pascal');
const SUBTITLES: Readonly<Record<string, Phrase>> = {
  fifteen: phrase('Курсовая на Delphi', 'A Delphi coursework'),
  tictactoe: phrase('Курсовая на GraphABC', 'A GraphABC coursework'),
};
/** These always stand in the right column, so the left one does not repeat them. */
const PLACES = ['files', 'bin', 'display', 'help'];

const caption = (label: Words, subtitle?: Words): HTMLElement =>
  h('span', {}, h('span', {}, label), subtitle && h('small', {}, subtitle));

/** Programs on the left, places on the right, and the power below. */
export class StartMenu {
  private readonly element = h('div', {
    class: 'start-menu',
    role: 'menu',
    tabindex: -1,
    'aria-label': phrase('Пуск', 'Start'),
    hidden: true,
  });
  private readonly commands = new Commands(this.element, showError, () => undefined);
  private readonly power: Power;

  constructor(
    private readonly pc: Pc,
    private readonly start: HTMLElement,
    onBooted: () => unknown,
  ) {
    this.power = new Power(pc, onBooted);
    start.after(this.element);
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    for (const type of ['pointerdown', 'focusin']) {
      addEventListener(type, ({ target }) => {
        if (!(target as Element).closest('.start-menu, .start-button, .menu')) this.setOpen(false);
      });
    }
  }

  toggle(isByKeyboard: boolean): void {
    if (this.element.hidden) this.open(isByKeyboard);
    else this.close();
  }

  open(isByKeyboard: boolean): void {
    this.fill();
    this.setOpen(true);
    (isByKeyboard ? this.items()[0] : this.element).focus();
  }

  private setOpen(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    this.start.ariaExpanded = String(isOpen);
  }

  private close(): void {
    closeMenu();
    this.setOpen(false);
    (windows.active ?? this.start).focus();
  }

  private command(label: Words, picture: string | undefined, action: () => unknown): Command {
    const run = (): void => {
      this.close();
      void action();
    };
    return { label, icon: picture, run };
  }

  private opening(label: Words, picture: string, id: string, parameters?: Launch): Command {
    return this.command(label, picture, () => this.pc.launch(id, parameters));
  }

  private programs(ids: readonly string[]): Command[] {
    const shortcuts = ids.flatMap((id) => this.pc.shortcuts.filter((shortcut) => shortcut.id === id));
    return shortcuts.map(({ id, title, icon: picture }) => this.opening(title, picture, id));
  }

  private item(command: Command, subtitle?: Words): HTMLElement {
    return this.row([command.icon && icon(command.icon), caption(command.label, subtitle)], command.run);
  }

  private row(content: Child[], onClick: () => unknown): HTMLElement {
    const row = button(content, onClick, { role: 'menuitem', tabindex: -1 });
    row.addEventListener(
      'pointermove',
      () => document.querySelector('.menu') ?? row.focus({ preventScroll: true }),
    );
    return row;
  }

  private allPrograms(): HTMLElement {
    const programs = this.programs(this.pc.shortcuts.map(({ id }) => id));
    return this.opener('all-programs', ALL_PROGRAMS, [ALL_PROGRAMS, icon('tools/run')], programs);
  }

  private shelf(): HTMLElement {
    const programs = SHELF.map(({ title, icon: picture, path }) =>
      this.opening(title, picture, 'run', { file: path }),
    );
    return this.opener('shelf', SHELF_TITLE, [icon('shelf'), caption(SHELF_TITLE, SHELF_SUBTITLE)], programs);
  }

  /** A row with a menu beside it. */
  private opener(className: string, label: Words, content: Child[], items: Command[]): HTMLElement {
    const row: HTMLElement = this.row(content, () => {
      openMenu({
        label,
        items,
        commands: this.commands,
        anchor: row.getBoundingClientRect(),
        side: 'beside',
        isByKeyboard: row.matches(':focus-visible'),
        onSideways: (step) => step < 0 && closeMenu(),
      });
    });
    row.classList.add(className);
    row.ariaHasPopup = 'menu';
    return row;
  }

  private fill(): void {
    const games = GAME_CARDS.map(({ name }) => name);
    const recent = recentApplications().filter((id) => !games.includes(id) && !PLACES.includes(id));
    const items = (commands: readonly Command[]): HTMLElement[] =>
      commands.map((command) => this.item(command));
    const left = [
      ...this.programs(games).map((command, index) => this.item(command, SUBTITLES[games[index]])),
      this.shelf(),
      h('hr'),
      ...items(this.programs(recent).slice(0, MOST_RECENT)),
      h('hr', { class: 'last' }),
      this.allPrograms(),
    ];
    const right = [
      ...items([
        this.opening(phrase('Мои документы', 'My Documents'), 'documents', 'files', { folder: DOCUMENTS }),
        this.opening(phrase('Мои записи', 'My Recordings'), 'player', 'files', { folder: RECORDINGS }),
        ...this.programs(['files']),
      ]),
      h('hr'),
      ...items(this.programs(['bin', 'display'])),
      h('hr'),
      ...items([
        this.opening(phrase('Знакомство', 'Welcome'), 'welcome', 'welcome'),
        ...this.programs(['help']),
        this.opening(phrase('Выполнить…', 'Run…'), 'run', 'command'),
      ]),
    ];
    const below = items([
      this.command(phrase('English', 'Русский'), undefined, switchLanguage),
      this.command(phrase('Перезагрузка', 'Restart'), 'tools/restart', () => this.power.restart()),
      this.command(phrase('Выключение', 'Shut down'), 'tools/power', () => this.power.shutDown()),
    ]);
    const group = (name: string, content: Child[]): HTMLElement =>
      h('div', { class: name, role: 'group' }, ...content);
    this.element.replaceChildren(
      h('div', { class: 'start-name', 'aria-hidden': 'true' }, icon('computer'), 'PC 2005'),
      group('programs', left),
      group('places', right),
      group('power', below),
    );
  }

  private items(within = ''): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(`${within} button`)];
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const focused = event.target as HTMLElement;
    const items = this.items();
    const index = items.indexOf(focused);
    const place = {
      ArrowDown: (index + 1) % items.length,
      ArrowUp: Math.max(index, 0) - 1,
      Home: 0,
      End: -1,
    }[key];
    const column = { ArrowLeft: '.programs', ArrowRight: '.places' }[key];
    const distance = ({ offsetTop }: HTMLElement): number => Math.abs(offsetTop - focused.offsetTop);
    const starts = ({ textContent }: HTMLElement): boolean =>
      textContent.toLowerCase().startsWith(key.toLowerCase());
    if (place !== undefined) items.at(place)!.focus();
    else if (key === 'ArrowRight' && focused.ariaHasPopup) focused.click();
    else if (column)
      this.items(column)
        .sort((a, b) => distance(a) - distance(b))[0]
        .focus();
    else if (key === 'Escape' || key === 'Tab') this.close();
    else if (/^\p{L}$/u.test(key) && !event.ctrlKey)
      (items.slice(index + 1).find(starts) ?? items.find(starts))?.focus();
    else return;
    event.preventDefault();
  }
}
