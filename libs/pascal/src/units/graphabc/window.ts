import { type Color, Surface, bsSolid, clWhite, encodeBmp } from 'pc2005/graphabc';
import { ConsoleMirror } from '../../runtime/console-mirror.ts';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Files } from '../../runtime/files.ts';
import { checkSides } from '../../runtime/pictures.ts';
import { beat } from '../../runtime/rhythm.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Elements } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { Canvas, WINDOW } from './canvas.ts';
import { type PointRecord, onGraph } from './drawing.ts';
import { Footer } from './footer.ts';
import { imageInFile } from './gallery.ts';
import { IDENTITY, shift } from './matrix.ts';
import { imageDrawing, layImage } from './pixels.ts';

/** Shows the picture as it is now, and goes on showing that while the program draws. */
function holdFrame(vm: Vm): void {
  beat(vm).spend(DRAWING_COST.window).machine.graph.hold();
}

function releaseFrame(vm: Vm): void {
  beat(vm).spend(DRAWING_COST.window).machine.lockedFrame = undefined;
}

function resizeWindow(vm: Vm, width: number, height: number): void {
  checkSides(width, height);
  vm.spend(DRAWING_COST.window).spendOn(width * height);
  vm.machine.graph.SetWindowSize(width, height);
  if (vm.machine.graph.isHeld) holdFrame(vm);
}

/** In .NET a translucent colour only dims what is there. */
function clearWindow(vm: Vm, color: Color): void {
  const canvas = vm.spend(DRAWING_COST.window).use(Canvas);
  const dims = vm.traits.isDotNet && color !== (color & clWhite);
  canvas.draw(
    ({ graph }) =>
      dims ? graph.FillRect(0, 0, graph.WindowWidth(), graph.WindowHeight()) : graph.ClearWindow(color),
    { brush: { color, style: bsSolid } },
  );
  if (canvas.target === WINDOW) vm.use(Terminal).mirror?.forget();
}

function loadWindow(vm: Vm, name: string): void {
  const image = imageInFile(vm, name);
  const { width, height, bounds } = image.surface;
  if (vm.traits.isDotNet && vm.hasSecondRules) resizeWindow(vm, width, height);
  vm.use(Canvas).draw(({ graph }) => graph.defer(imageDrawing(image, bounds, IDENTITY)));
}

/** One row of tiles is laid first, so that a tiny picture does not take a step for each pixel. */
function fillWindow(vm: Vm, name: string): void {
  const { surface: tile, isTranslucent } = imageInFile(vm, name);
  if (vm.hasSecondRules) vm.spend(DRAWING_COST.window);
  vm.use(Canvas).draw(({ graph: { surface } }) => {
    const row = new Surface(surface.width, tile.height);
    for (let left = 0; left < row.width; left += tile.width)
      row.blit(tile, tile.bounds, { ...tile.bounds, left, right: left + tile.width });
    for (let top = 0; top < surface.height; top += row.height)
      layImage(surface, { surface: row, isTranslucent }, row.bounds, shift(0, top));
  });
}

function showConsoleIn(vm: Vm, place: 'drawing' | 'footer'): void {
  const terminal = vm.use(Terminal);
  vm.use(Footer).hasConsole = place === 'footer';
  terminal.mirror = place === 'drawing' ? (terminal.mirror ?? new ConsoleMirror(vm.machine)) : undefined;
}

export const WINDOW_NATIVES = {
  OpenWindow: native((vm) => {
    vm.use(Terminal).mirror = new ConsoleMirror(vm.machine);
  }),
  SetConsoleIO: native((vm) => showConsoleIn(vm, 'footer')),
  SetGraphABCIO: native((vm) => showConsoleIn(vm, 'drawing')),
  ShowPanels: native((vm, panels: Elements<string>) => {
    vm.use(Footer).panels = panels.all();
  }),
  ListenToFrame: native(({ machine: { input } }, close: boolean, resize: boolean) => {
    Object.assign(input.listens, { close, resize });
  }),
  // A script of the first release ends with its main block, as it always did.
  AwaitsFrame: native(
    ({ hasSecondRules, machine: { input } }) =>
      hasSecondRules && (input.listens.close || input.listens.resize),
  ),
  ClearWindow: native(clearWindow),
  SetWindowSize: native(resizeWindow),
  SetWindowWidth: native((vm, width: number) => resizeWindow(vm, width, vm.machine.graph.WindowHeight())),
  SetWindowHeight: native((vm, height: number) => resizeWindow(vm, vm.machine.graph.WindowWidth(), height)),
  WindowWidth: onGraph((graph) => graph.WindowWidth()),
  WindowHeight: onGraph((graph) => graph.WindowHeight()),
  WindowCenter: onGraph((graph): PointRecord => [graph.WindowWidth() >> 1, graph.WindowHeight() >> 1]),
  SetWindowCaption: native(({ machine }, title: string) => {
    machine.title = title;
  }),
  WindowCaption: native(({ machine }) => machine.title),
  CloseWindow: native((vm) => {
    vm.halted = true;
  }),
  LockDrawing: native((vm) => {
    if (!vm.machine.graph.isHeld) holdFrame(vm);
  }),
  UnlockDrawing: native(releaseFrame),
  Redraw: native((vm) => (vm.machine.graph.isHeld ? holdFrame(vm) : releaseFrame(vm))),
  SaveWindow: native((vm, name: string) => vm.use(Files).write(name, encodeBmp(vm.machine.graph.surface))),
  LoadWindow: native(loadWindow),
  FillWindow: native(fillWindow),
};
