import type { Machine } from 'pc2005/machine';
import { isCompact, isTouch } from '../kit/device.ts';
import type { AppWindow } from '../shell/window.ts';
import type { RunView } from './canvas-view.ts';

const MAX_SIDE = 4096;

/** Tells a program what the user does to the frame of one of its windows: its edges, and its ×. */
export class ProgramFrame {
  /** The user has pressed its ×. */
  isClosing = false;
  /** The picture's size before the window was maximised. */
  private restored?: { readonly width: number; readonly height: number };

  constructor(
    readonly frame: AppWindow,
    readonly view: RunView,
    private readonly machine: Machine,
    private readonly hasEnded: () => boolean,
  ) {
    const observer = new ResizeObserver(() => this.followSize());
    observer.observe(view.element);
    frame.onClose(() => observer.disconnect());
    frame.mayClose = async () => this.mayClose();
  }

  private get isResizable(): boolean {
    const listens = this.view.picture!.window()?.isResizable ?? this.machine.input.listens.resize;
    return listens && !this.hasEnded() && !isCompact() && !isTouch();
  }

  show(): void {
    this.frame.placement.mayShrink = this.isResizable;
    this.view.element.classList.toggle('of-form', !!this.view.picture!.window());
  }

  /** A program that has not come to the first × is ended by the second. */
  private mayClose(): boolean {
    const { input, view } = this.machine;
    const isDeaf = this.isClosing && !!input.peek();
    const hasNoWindow = view?.windows?.().length === 0 && view.buttons().length === 0;
    if (this.hasEnded() || !input.listens.close || isDeaf || hasNoWindow) return true;
    this.isClosing = true;
    this.view.act!({ kind: 'close' });
    return false;
  }

  private followSize(): void {
    const { frame, view } = this;
    const { canvas } = view.picture!.screen;
    const room = view.element.getBoundingClientRect();
    if (!this.isResizable || room.width === 0) return;
    const pixel = Math.max(Math.round(devicePixelRatio), 1) / devicePixelRatio;
    const side = (length: number): number => Math.min(Math.max(Math.floor(length / pixel), 1), MAX_SIDE);
    const size = frame.isSizedByUser ? { width: side(room.width), height: side(room.height) } : this.restored;
    this.restored = frame.isMaximised
      ? (this.restored ?? { width: canvas.width, height: canvas.height })
      : undefined;
    if (size && (size.width !== canvas.width || size.height !== canvas.height))
      view.act!({ kind: 'resize', ...size });
  }
}
