import type { Language, Phrase } from 'pc2005/base';
import { type Box, Drawing, Graph, type Point, type Surface } from 'pc2005/graphabc';
import { Clock } from './clock.ts';
import { ConsolePicture } from './console-picture.ts';
import { Console } from './console.ts';
import { shared } from './shared.ts';
import { Disk } from './disk.ts';
import type { FileRequest } from './file-request.ts';
import { Input, type InputEvent } from './input.ts';
import type { Pace } from './pace.ts';
import { Random } from './random.ts';

shared(Drawing.prototype);

export type Options = Readonly<Record<string, string>>;

export interface ButtonInfo {
  readonly name: string;
  readonly caption: string;
  readonly box: Box;
  /** False while it is disabled or behind a message box. */
  readonly enabled: boolean;
  /** Pressing and releasing it each do something, so a click cannot stand for the two. */
  readonly isHeld?: boolean;
}

/** A control that takes text now. */
export interface FieldInfo {
  readonly box: Box;
  readonly isFocused: boolean;
  readonly isMultiline: boolean;
}

/** One of a program's windows. */
export interface WindowInfo {
  /** No other open window has it. */
  readonly name: string;
  readonly title: string;
  /** It gets the input, and is the machine's frame. */
  readonly isActive: boolean;
  /** A modal window is in front of it. */
  readonly isBlocked: boolean;
  readonly isResizable: boolean;
  frame(): Surface;
  buttons(): ButtonInfo[];
}

/** By its name or else its title, whatever the letter case. */
export function windowNamed<Window extends Pick<WindowInfo, 'name' | 'title'>>(
  windows: readonly Window[],
  name: string,
): Window | undefined {
  const isWanted = (text: string): boolean => text.toLowerCase() === name.toLowerCase();
  return windows.find((window) => isWanted(window.name)) ?? windows.find((window) => isWanted(window.title));
}

/** A screen of controls, which is painted only when somebody looks. */
export interface View {
  paint(graph: Graph): void;
  buttons(): ButtonInfo[];
  fields?(): FieldInfo[];
  /** The strings that it shows other than through `Graph.TextOut`. */
  texts?(): string[];
  /** What the program has put under a pixel of the frame, for a view that can tell without painting. */
  contentAt?(x: number, y: number): number | undefined;
  /** Whether moving the mouse there would change anything, as over a menu. */
  heedsMove?(point: Point): boolean;
  /** The mouse pointer's shape there, as CSS names it. */
  cursorAt?(point: Point): string;
  /** In the order of their opening. */
  windows?(): WindowInfo[];
}

/** Something that lies over the drawing or beside it, and is painted only when somebody looks. */
export interface Layer {
  /** What is seen with it. The picture below stays as it is. */
  over(picture: Surface): Surface;
  visibleText(): string[];
}

/** Everything that a program can touch. */
export class Machine {
  readonly clock = new Clock();
  readonly input = new Input();
  readonly console = new Console();
  readonly graph = new Graph();
  readonly random: Random;
  /** Every message box and game result so far. */
  readonly messages: string[] = [];
  /** How an executor has done on the task in a file with this text. Without a shortfall, the task is done. */
  fieldVerdict?: { readonly source: string; readonly shortfall?: Phrase };
  /** Which of the two screens is the program's picture. */
  display: 'graph' | 'console' = 'graph';
  title = '';
  /** What the program is asking its host, whose answer comes as input. */
  question?: unknown;
  /** Set while a file dialog wants the host's own, which shows the whole disk. */
  fileRequest?: FileRequest;
  /** What has been copied within the program. The host passes it on to its own clipboard. */
  clipboard = '';
  /** The PC speaker's frequency in hertz; 0 is silence. */
  tone = 0;
  view?: View;
  /** A program without one always keeps step with real time. */
  pace?: Pace;
  /** From the lowest up. */
  readonly layers: Layer[] = [];
  /** The files that the program has written. */
  readonly disk = new Disk();
  /** Remarks for the programmer that do not stop the program. */
  readonly notes: Phrase[] = [];
  describer?: { describe(): string[] };
  private consolePicture?: ConsolePicture;

  constructor(
    seed = 0,
    public options: Options = {},
  ) {
    this.random = new Random(seed);
  }

  get language(): Language {
    return this.options.lang === 'en' ? 'en' : 'ru';
  }

  /** Shown in place of the drawing, between `LockDrawing` and `UnlockDrawing`. */
  get lockedFrame(): Surface | undefined {
    return this.graph.heldSurface;
  }

  set lockedFrame(frame: Surface | undefined) {
    this.graph.heldSurface = frame;
  }

  /** The board in words, for those who cannot see the pixels. */
  describe(): string[] {
    return this.describer?.describe() ?? [];
  }

  say(words: Phrase): string {
    return words[this.language];
  }

  /** A changed setting takes effect when it is read, in order with the keys around it. */
  readEvent(): InputEvent | undefined {
    const event = this.input.take();
    if (event?.kind === 'set' && event.name !== 'answer' && event.name !== 'command')
      this.options = { ...this.options, [event.name]: event.value };
    return event;
  }

  /** The picture as it is now. */
  frame(): Surface {
    if (this.display === 'console') {
      (this.consolePicture ??= new ConsolePicture()).update(this.console);
      return this.consolePicture.graph.surface;
    }
    this.view?.paint(this.graph);
    return this.layers.reduce(
      (picture, layer) => layer.over(picture),
      this.lockedFrame ?? this.graph.surface,
    );
  }

  /** The lines that can be read on either screen. */
  visibleText(): string[] {
    this.view?.paint(this.graph);
    const drawn = [...this.graph.visibleText(), ...(this.view?.texts?.() ?? [])];
    const onLayers = this.layers.flatMap((layer) => layer.visibleText());
    return [...drawn, ...onLayers, ...this.console.text().split('\n')].filter(Boolean);
  }
}
