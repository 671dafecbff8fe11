import type { FileRequest, Machine, WindowInfo } from 'pc2005/machine';
import { writeClipboard } from '../kit/clipboard.ts';
import { type MenuItem, SEPARATOR } from '../kit/command.ts';
import { isTouch } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { listenToPointer } from '../screen/pointer-input.ts';
import { showError } from '../shell/dialog.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { canvasView } from './canvas-view.ts';
import { ProgramFrame } from './program-frame.ts';
import type { RunWindow } from './run-window.ts';

/** Gives each of a program's forms a window on the desktop. The first has the run's own. */
export class ProgramWindows {
  private readonly machine: Machine;
  private readonly own: ProgramFrame;
  /** By the name of the program's window. */
  private readonly further = new Map<string, ProgramFrame>();
  private activeName?: string;
  private clipboard: string;
  private fileRequest?: FileRequest;

  constructor(private readonly run: RunWindow) {
    this.machine = run.start.session.run.machine;
    this.clipboard = this.machine.clipboard;
    this.fileRequest = this.machine.fileRequest;
    this.own = this.framed(new ProgramFrame(run.frame, run.view, this.machine, () => run.hasEnded));
    run.frame.onClose(() => this.keepOnly([]));
  }

  get isClosing(): boolean {
    return this.own.isClosing;
  }

  private get all(): WindowInfo[] {
    return this.machine.view?.windows?.() ?? [];
  }

  private get frames(): ProgramFrame[] {
    return [this.own, ...this.further.values()];
  }

  /** The way between a phone's windows, of which only the active one shows. */
  menuItems(): MenuItem[] {
    const { all, run } = this;
    if (all.length < 2) return [];
    const choices = all.map(({ name, title, isActive, isBlocked }) => ({
      label: title || name,
      isChecked: () => isActive,
      isEnabled: () => !isBlocked && !run.hasEnded,
      run: () => run.live.act({ kind: 'window', name }),
    }));
    return [SEPARATOR, ...choices];
  }

  show(): void {
    const { all, machine, further } = this;
    const wanted = this.run.hasEnded || isTouch() ? [] : all.slice(1);
    const isInFront = this.frames.some(({ frame }) => frame === windows.active);
    this.keepOnly(wanted);
    for (const window of wanted) {
      const { view, frame } = further.get(window.name) ?? this.open(window);
      view.show();
      frame.setTitle(window.title || window.name);
    }
    for (const frame of this.frames) frame.show();
    const activeName = all.find(({ isActive }) => isActive)?.name;
    if (activeName !== this.activeName && isInFront) this.raiseActive();
    this.activeName = activeName;
    if (machine.clipboard !== this.clipboard) writeClipboard(machine.clipboard);
    this.clipboard = machine.clipboard;
    if (machine.fileRequest && machine.fileRequest !== this.fileRequest) this.browse(machine.fileRequest);
    this.fileRequest = machine.fileRequest;
  }

  private get activeFrame(): AppWindow | undefined {
    return this.frames.find(({ view }) => view.picture!.window()?.isActive)?.frame;
  }

  private browse(request: FileRequest): void {
    const owner = this.activeFrame ?? this.run.frame;
    import('./lend-file.ts').then(({ lendFile }) => lendFile(this.run, owner, request)).catch(showError);
  }

  private raiseActive(): void {
    if (this.activeFrame) windows.activate(this.activeFrame);
  }

  private keepOnly(wanted: readonly WindowInfo[]): void {
    for (const [name, { frame }] of this.further) {
      if (wanted.some((window) => window.name === name)) continue;
      this.further.delete(name);
      frame.close();
    }
  }

  private open({ name, title, isResizable }: WindowInfo): ProgramFrame {
    const { machine, run } = this;
    const view = canvasView(machine, run.live.act, () => this.all.find((window) => window.name === name));
    const stage = h('div', { class: 'run-stage further' }, view.element);
    const frame = windows.open({ title, icon: run.icon, isFixed: !isResizable }, [stage], view.element);
    const framed = this.framed(new ProgramFrame(frame, view, machine, () => run.hasEnded));
    view.attach(frame);
    view.element.ariaLabel = title;
    listenToKeys(view.element, () => machine, view.act!);
    listenToPointer(view.picture!.screen, () => machine, view.act!);
    this.further.set(name, framed);
    // The desktop closes it by itself only when the program has stopped answering.
    frame.onClose(() => this.further.get(name) === framed && run.frame.close());
    return framed;
  }

  /** A window that gets the keys becomes the program's active one, unless a modal one keeps them. */
  private framed(framed: ProgramFrame): ProgramFrame {
    const { view, frame } = framed;
    const follow = (): void => {
      const window = view.picture!.window();
      if (!window || window.isActive || windows.active !== frame || this.run.hasEnded) return;
      if (window.isBlocked) this.raiseActive();
      else view.act!({ kind: 'window', name: window.name });
    };
    // Later, since closing one window passes the keys through another on their way to the active one.
    view.element.addEventListener('focusin', () => queueMicrotask(follow));
    return framed;
  }
}
