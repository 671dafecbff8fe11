import { type Color, Surface, encodeBmp } from 'pc2005/graphabc';
import { ConsoleMirror } from '../../runtime/console-mirror.ts';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Files } from '../../runtime/files.ts';
import { decodePicture } from '../../runtime/picture-formats.ts';
import { checkSides } from '../../runtime/pictures.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { type PointRecord, onGraph } from './drawing.ts';

const MAXIMIZED = { width: 1024, height: 700 };

/** Shows the picture as it is now, and goes on showing that while the program draws. */
function holdFrame(vm: Vm): void {
  const { machine } = vm.spend(DRAWING_COST.window);
  const { surface } = machine.graph;
  const held = machine.lockedFrame;
  const fits = held?.width === surface.width && held.height === surface.height;
  machine.lockedFrame = fits ? held : new Surface(surface.width, surface.height);
  machine.lockedFrame.blit(surface, surface.bounds, surface.bounds);
}

function releaseFrame(vm: Vm): void {
  vm.spend(DRAWING_COST.window).machine.lockedFrame = undefined;
}

function resizeWindow(vm: Vm, width: number, height: number): void {
  checkSides(width, height);
  vm.spend(DRAWING_COST.window).spendOn(width * height);
  vm.machine.graph.SetWindowSize(width, height);
  if (vm.machine.lockedFrame) holdFrame(vm);
}

function loadWindow(vm: Vm, name: string): void {
  const picture = decodePicture(name, vm.use(Files).read(name));
  if (vm.traits.isDotNet && vm.hasSecondRules) resizeWindow(vm, picture.width, picture.height);
  vm.machine.graph.Draw(0, 0, picture);
}

/** One row of tiles is laid first, so that a tiny picture does not take a step for each pixel. */
function fillWindow(vm: Vm, name: string): void {
  const tile = decodePicture(name, vm.use(Files).read(name));
  const { graph } = vm.machine;
  const row = new Surface(graph.WindowWidth(), tile.height);
  if (vm.hasSecondRules) vm.spend(DRAWING_COST.window);
  for (let left = 0; left < row.width; left += tile.width)
    row.blit(tile, tile.bounds, { ...tile.bounds, left, right: left + tile.width });
  for (let top = 0; top < graph.WindowHeight(); top += row.height) graph.Draw(0, top, row);
}

export const WINDOW_NATIVES = {
  OpenWindow: native((vm) => {
    vm.use(Terminal).mirror = new ConsoleMirror(vm.machine);
  }),
  ClearWindow: native((vm, color: Color) => {
    vm.spend(DRAWING_COST.window).machine.graph.ClearWindow(color);
    vm.use(Terminal).mirror?.forget();
  }),
  SetWindowSize: native(resizeWindow),
  SetWindowWidth: native((vm, width: number) => resizeWindow(vm, width, vm.machine.graph.WindowHeight())),
  SetWindowHeight: native((vm, height: number) => resizeWindow(vm, vm.machine.graph.WindowWidth(), height)),
  MaximizeWindow: native((vm) => resizeWindow(vm, MAXIMIZED.width, MAXIMIZED.height)),
  WindowWidth: onGraph('setting', (graph) => graph.WindowWidth()),
  WindowHeight: onGraph('setting', (graph) => graph.WindowHeight()),
  WindowCenter: onGraph('setting', (graph): PointRecord => [
    graph.WindowWidth() >> 1,
    graph.WindowHeight() >> 1,
  ]),
  SetWindowCaption: native(({ machine }, title: string) => {
    machine.title = title;
  }),
  WindowCaption: native(({ machine }) => machine.title),
  CloseWindow: native((vm) => {
    vm.halted = true;
  }),
  LockDrawing: native((vm) => {
    if (!vm.machine.lockedFrame) holdFrame(vm);
  }),
  UnlockDrawing: native(releaseFrame),
  Redraw: native((vm) => (vm.machine.lockedFrame ? holdFrame(vm) : releaseFrame(vm))),
  SaveWindow: native((vm, name: string) => vm.use(Files).write(name, encodeBmp(vm.machine.graph.surface))),
  LoadWindow: native(loadWindow),
  FillWindow: native(fillWindow),
};
