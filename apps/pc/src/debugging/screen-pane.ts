import { phrase } from 'pc2005/base';
import { cellNumbered } from 'pc2005/debugger';
import type { Machine, WindowInfo } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { rareIcon } from '../art/rare-icons.ts';
import type { Command } from '../kit/command.ts';
import { isTouch } from '../kit/device.ts';
import type { Pane } from '../kit/pane-layout.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { listenToPointer } from '../screen/pointer-input.ts';
import { Screen } from '../screen/screen.ts';
import { TextInput } from '../screen/text-input.ts';
import type { AppWindow } from '../shell/window.ts';
import { ConsoleText } from './console-text.ts';
import './screen-pane.css';
import type { Stepper } from './stepper.ts';

const CONTROL_C = '\x03';

export interface ScreenHost {
  reveal(): void;
  /** Goes back to the statement that last changed what `read` gives. */
  findChange(read: (machine: Machine) => unknown): void;
}

/** The program's picture or its console, which takes its keys and its mouse. */
export class ScreenPane {
  private readonly screen = new Screen(true);
  readonly element = this.screen.element;
  readonly pane: Pane = { key: 'screen', label: phrase('Экран', 'Screen'), element: this.element };
  readonly askCommand: Command = {
    label: phrase('Кто нарисовал?', 'Who drew it?'),
    icon: rareIcon('pipette'),
    isChecked: () => this.isAsking,
    run: () => {
      this.host.reveal();
      this.setAsking(!this.isAsking);
    },
  };
  readonly keyboardCommand: Command = {
    label: phrase('Ввод текста', 'Type text'),
    run: () => {
      this.host.reveal();
      this.textInput.open();
    },
  };
  /** The pane has no window's frame, so these stand for its × and for a click on another window. */
  readonly closeCommand: Command = {
    label: phrase('Закрыть окно программы', "Close the program's window"),
    isEnabled: () => this.machine.input.listens.close,
    run: () => this.give({ kind: 'close' }),
  };
  readonly switchCommand: Command = {
    label: phrase('Другое окно программы', "The program's next window"),
    isEnabled: () => !!this.nextWindow,
    run: () => this.give({ kind: 'window', name: this.nextWindow!.name }),
  };
  private readonly console: ConsoleText;
  private readonly textInput: TextInput;
  private isAsking = false;

  constructor(
    private readonly stepper: Stepper,
    private readonly frame: AppWindow,
    private readonly host: ScreenHost,
  ) {
    const { element } = this;
    const machine = (): Machine => this.machine;
    const give = (action: Action): void => this.give(action);
    this.console = new ConsoleText(frame.signal);
    element.append(this.console.element);
    this.textInput = new TextInput(element, machine, give);
    Object.assign(element, { tabIndex: 0, role: 'application', ariaLabel: stepper.session.program.name });
    listenToKeys(element, machine, give);
    listenToPointer(this.screen, machine, give);
    this.console.element.addEventListener('click', (event) => this.onConsoleClick(event));
    frame.onClose(() => this.screen.dispose());
  }

  private get machine(): Machine {
    return this.stepper.session.execution.machine;
  }

  private get nextWindow(): WindowInfo | undefined {
    const usable = this.machine.view?.windows?.().filter(({ isBlocked }) => !isBlocked) ?? [];
    const active = usable.findIndex(({ isActive }) => isActive);
    return usable.length > 1 ? usable[(active + 1) % usable.length] : undefined;
  }

  show(): void {
    const { machine, status } = this.stepper.session.execution;
    const isConsole = this.element.classList.toggle('shows-console', machine.display === 'console');
    this.screen.picture.hidden = isConsole;
    this.console.element.hidden = !isConsole;
    if (isConsole) this.console.show(machine.console, status !== 'exited');
    else this.screen.show(machine.frame());
    // A phone's keyboard would cover the panes, so there it waits for a tap.
    if (!isTouch()) this.textInput.follow();
  }

  private get hasSelection(): boolean {
    const selection = getSelection();
    return !!selection && !selection.isCollapsed && this.console.element.contains(selection.anchorNode);
  }

  private setAsking(isAsking: boolean): void {
    this.isAsking = isAsking;
    this.element.classList.toggle('asking', isAsking);
    this.frame.commands.update();
  }

  private onConsoleClick(event: MouseEvent): void {
    const cell = this.isAsking ? this.console.cellAt(event) : undefined;
    if (cell !== undefined) {
      this.setAsking(false);
      this.host.findChange(({ console }) => cellNumbered(console, cell));
    } else if (!this.isAsking && !this.hasSelection) this.textInput.open();
  }

  private give(action: Action): void {
    if (this.isAsking && action.kind === 'mousedown') {
      this.setAsking(false);
      return this.host.findChange(
        (machine) => machine.view?.contentAt?.(action.x, action.y) ?? machine.frame().get(action.x, action.y),
      );
    }
    const isCopying = action.kind === 'down' && action.text === CONTROL_C && this.hasSelection;
    if (!isCopying) this.stepper.give(action);
  }
}
