import { button } from './dom.ts';
import type { Words } from './language.ts';

export interface Command {
  readonly label: Words;
  /** As `aria-keyshortcuts` writes them: `F2`, `Control+C`, `Control+Shift+N`. */
  readonly keys?: string;
  isEnabled?(): boolean;
  run(): unknown;
}

/** By the key's place, so that a Russian layout has the same shortcuts. */
function keysOf({ code, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = /^Key(.)$/.exec(code)?.[1] ?? key;
  return [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** A window's commands, declared once for its buttons and its keys. One runs at a time. */
export class Commands {
  private readonly byKeys = new Map<string, Command>();
  private readonly buttons = new Map<Command, HTMLButtonElement>();
  private isBusy = false;

  constructor(
    /** It has the keys, and gets them back from a button, which its own command may disable. */
    private readonly home: HTMLElement,
    private readonly onError: (error: unknown) => void,
  ) {
    home.addEventListener('keydown', (event) => {
      const command = this.byKeys.get(keysOf(event));
      if (!command) return;
      event.preventDefault();
      // A held key must not run through one file after another.
      if (!event.repeat) void this.perform(command);
    });
  }

  add(command: Command): void {
    if (command.keys) this.byKeys.set(command.keys, command);
  }

  /** Adds a command, and gives its button. */
  button(command: Command): HTMLButtonElement {
    const attributes = { title: command.keys?.replace('Control', 'Ctrl'), 'aria-keyshortcuts': command.keys };
    const element = button(command.label, () => this.perform(command), attributes);
    this.add(command);
    this.buttons.set(command, element);
    return element;
  }

  update(): void {
    for (const [command, element] of this.buttons)
      element.toggleAttribute('disabled', command.isEnabled?.() === false);
  }

  async perform(command: Command): Promise<void> {
    if (this.isBusy || command.isEnabled?.() === false) return;
    this.isBusy = true;
    this.home.focus();
    try {
      const running = command.run();
      if (running instanceof Promise) await running;
    } catch (error) {
      this.onError(error);
    } finally {
      this.isBusy = false;
      this.update();
    }
  }
}
