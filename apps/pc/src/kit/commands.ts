import { type Command, type MenuItem, SEPARATOR, isEnabled, itemsOf } from './command.ts';
import { type Child, button, setAttributes } from './dom.ts';
import { isForEditing, shortcutOf } from './shortcuts.ts';

const TEXT_FIELDS =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable]';
const ROVING = '[role=toolbar], [role=separator], [role=tablist]';
const ROVING_KEYS = /^(Arrow\w+|Home|End)$/;
const PRESSING_KEYS = ['Enter', 'Space'];

function targetKeeps(target: Element, shortcut: string): boolean {
  if (target.closest('[role=menubar]')) return !/\+|F\d/.test(shortcut);
  if (target.closest(TEXT_FIELDS)) return isForEditing(shortcut);
  if (target.closest(ROVING) && ROVING_KEYS.test(shortcut)) return true;
  return target.matches('button, input') && PRESSING_KEYS.includes(shortcut);
}

/** Runs a window's commands, by their keys or their controls, and keeps those controls up to date. */
export class Commands {
  private readonly byKeys = new Map<string, Set<Command>>();
  private readonly buttons = new Map<HTMLButtonElement, Command>();
  private readonly running = new Set<Command>();

  constructor(
    private readonly scope: HTMLElement,
    private readonly onError: (error: unknown) => void,
    /** Gives the keys back to the content. */
    readonly goHome = (): void => scope.focus(),
  ) {
    // Before the content, since a program's screen or a terminal takes every key that it sees.
    scope.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
  }

  /** Registers shortcuts. Of the commands that share one, the first that is enabled runs. */
  add(...items: readonly MenuItem[]): void {
    for (const item of items) {
      if (item === SEPARATOR) continue;
      if ('items' in item) this.add(...itemsOf(item));
      else if (item.keys && !item.showsKeysOnly) {
        for (const keys of item.keys.split(' '))
          this.byKeys.set(keys, (this.byKeys.get(keys) ?? new Set<Command>()).add(item));
      }
    }
  }

  /** A push button for a command. A click on it leaves the keys where they are. */
  button(command: Command, content: Child[] = [command.label]): HTMLButtonElement {
    const element = button(content, () => this.perform(command), {
      'aria-keyshortcuts': command.keys,
      'data-repeats': command.repeats,
    });
    element.addEventListener('mousedown', (event) => event.preventDefault());
    this.add(command);
    this.buttons.set(element, command);
    // The command may ask about parts of its window that are still being built.
    queueMicrotask(() => this.show(element, command));
    return element;
  }

  update(): void {
    for (const [element, command] of this.buttons) this.show(element, command);
  }

  async perform(command: Command): Promise<void> {
    if (!this.scope.isConnected || !isEnabled(command) || this.running.has(command)) return;
    const focused = document.activeElement as HTMLButtonElement;
    const isOnControl = this.buttons.has(focused) ? !command.repeats : focused.closest('[role=menubar]');
    if (isOnControl || !this.scope.contains(focused)) this.goHome();
    try {
      const result = command.run();
      if (!(result instanceof Promise)) return;
      if (!command.repeats) this.running.add(command);
      this.update();
      await result;
    } catch (error) {
      this.onError(error);
    } finally {
      this.running.delete(command);
      this.update();
    }
  }

  /** `aria-disabled`, since a button that is truly disabled would drop the focus. */
  private show(element: HTMLElement, command: Command): void {
    setAttributes(element, {
      'aria-disabled': isEnabled(command) ? undefined : 'true',
      'aria-pressed': command.isChecked && String(command.isChecked()),
    });
  }

  private onKey(event: KeyboardEvent): void {
    if (this.byKeys.size === 0) return;
    const shortcut = shortcutOf(event);
    const candidates = this.byKeys.get(shortcut);
    if (!candidates || targetKeeps(event.target as Element, shortcut)) return;
    event.preventDefault();
    const command = [...candidates].find(isEnabled);
    if (!command) return;
    event.stopPropagation();
    // A held key must not run through one file after another.
    if (!event.repeat || command.repeats) void this.perform(command);
  }
}
