import {
  type Box,
  type Point,
  RGB,
  clBtnFace,
  clWhite,
  fsBold,
  textHeight,
  textWidth,
} from 'pc2005/graphabc';
import { type InputEvent, isEnter } from 'pc2005/machine';
import { inset, isInside } from '../core/geometry.ts';
import { widest, wrap } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { paintButtonFace } from '../core/parts.ts';
import { DEFAULT_FONT } from '../core/theme.ts';

export interface MessageBox {
  readonly title: string;
  readonly text: string;
  readonly buttons: readonly string[];
  /** Paints it from the painter's corner. */
  readonly icon?: (painter: Painter) => void;
}

interface MessageLayout {
  /** The window's picture, grown to hold the box. */
  readonly screen: Box;
  readonly frame: Box;
  readonly buttons: readonly Box[];
  readonly lines: readonly string[];
  /** How far the icon moves the text. */
  readonly indent: Point;
}

/** Recordings of the first release show these boxes too. */
const FONT = { ...DEFAULT_FONT, size: 10, isEven: false };
const TITLE_HEIGHT = 26;
const MARGIN = 16;
const MOST = { lines: 25, characters: 4000 };
/** The text is wrapped to the form's width, within these. */
const WRAPPING = { least: 276, most: 520 };
const CONTENT_WIDTH = { least: 110, most: 800 };
/** What an icon takes, with the gap after it. */
const ICON = { width: 44, height: 32 };
const NO_ICON = { width: 0, height: 0 };
const BUTTON = { width: 76, height: 24, gap: 6 };

/** `room` is the form's size. */
export function layOut({ title, text, buttons, icon }: MessageBox, room: Box): MessageLayout {
  const beside = icon ? ICON : NO_ICON;
  const longest =
    Math.min(Math.max(room.right, WRAPPING.least), WRAPPING.most) - 2 * MARGIN - 8 - beside.width;
  const lines = wrap(FONT, text.slice(0, MOST.characters), longest).slice(0, MOST.lines);
  const row = buttons.length * (BUTTON.width + BUTTON.gap) - BUTTON.gap;
  const content = Math.max(
    CONTENT_WIDTH.least,
    row,
    textWidth(FONT, title) + title.length,
    widest(FONT, lines) + beside.width,
  );
  const width = Math.min(content, CONTENT_WIDTH.most) + 2 * MARGIN;
  const spare = Math.max(beside.height - lines.length * textHeight(FONT), 0);
  const height = TITLE_HEIGHT + lines.length * textHeight(FONT) + spare + BUTTON.height + 3 * MARGIN;
  const screen = { ...room, right: Math.max(room.right, width), bottom: Math.max(room.bottom, height) };
  const left = (screen.right - width) >> 1;
  const top = (screen.bottom - height) >> 1;
  const bottom = top + height - MARGIN + 2;
  const boxes = buttons.map((_, index) => {
    const start = left + ((width - row) >> 1) + index * (BUTTON.width + BUTTON.gap);
    return { left: start, top: bottom - BUTTON.height, right: start + BUTTON.width, bottom };
  });
  const indent = { x: beside.width, y: spare >> 1 };
  return {
    screen,
    frame: { left, top, right: left + width, bottom: top + height },
    buttons: boxes,
    lines,
    indent,
  };
}

/** The button that an input presses, or -1. The window's × is as Escape. */
export function answerTo(input: InputEvent, message: MessageBox, room: Box, focused: number): number {
  if (input.kind === 'mouseup') return layOut(message, room).buttons.findIndex((box) => isInside(input, box));
  const code = input.kind === 'down' ? input.code : '';
  if (input.kind === 'close' || code === 'Escape') return message.buttons.length - 1;
  return isEnter(code) || code === 'Space' ? focused : -1;
}

/** Which button has the focus after an input. */
export function focusAfter(input: InputEvent, { buttons }: MessageBox, focused: number): number {
  if (input.kind !== 'down') return focused;
  const step = { ArrowLeft: -1, ArrowRight: 1, Tab: input.shift ? -1 : 1 }[input.code] ?? 0;
  return (focused + step + buttons.length) % buttons.length;
}

/** Drawn into the program's own picture, so that replays and exports show it. */
export function paintMessageBox(painter: Painter, message: MessageBox, room: Box, focused: number): void {
  const { frame, buttons, lines, indent } = layOut(message, room);
  const titleBar = { ...inset(frame, 1), bottom: frame.top + TITLE_HEIGHT };
  painter.font = FONT;
  painter.fill(inset(frame, 1), RGB(0, 85, 229));
  painter.gradient({ ...titleBar, bottom: frame.top + 8 }, RGB(61, 149, 255), RGB(0, 85, 229));
  painter.outline(frame, RGB(0, 25, 150), 6);
  painter.fill({ ...inset(frame, 3), top: titleBar.bottom }, clBtnFace);
  const corner = { x: frame.left + MARGIN, y: titleBar.bottom + MARGIN };
  message.icon?.(painter.from(corner));
  painter.lines(corner.x + indent.x, corner.y + indent.y, lines);
  buttons.forEach((box, index) => {
    paintButtonFace(painter, box, index === focused);
    painter.caption(box, message.buttons[index], Alignment.centre);
  });
  painter.font = { ...FONT, color: clWhite, style: fsBold };
  painter.text(frame.left + 8, frame.top + 6, message.title);
}
