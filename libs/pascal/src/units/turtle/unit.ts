import { phrase } from 'pc2005/base';
import type { Color, Point } from 'pc2005/graphabc';
import { hypot } from '../../values/elementary.ts';
import type { Vm } from '../../vm/vm.ts';
import Colors from '../colors/Colors.pas?raw';
import { type TypedNative, type UnitDefinition, native } from '../definition.ts';
import { SKETCH_OPENING, SKETCH_SAMPLE } from '../executors/sketch.ts';
import { Stage } from '../executors/stage.ts';
import { readTaskFile } from '../executors/task-file.ts';
import TurtleUnit from './Turtle.pas?raw';
import { Turtle, turtleFor } from './turtle.ts';

/** Pixels walked, or degrees turned, in the time of a usual move. */
const USUAL_MOVE = 60;
const LONGEST_MOVE = 5;
/** Unless it was given a speed, it hurries more and more from about this move on, so that a fractal ends soon. */
const MOVES_AT_EASE = 30;
const FARTHEST = 1e9;
const WIDEST_PEN = 200;
const LINE_MICROSECONDS = 10;

const turtleOf = (vm: Vm): Turtle => vm.use(Stage).commanding(Turtle, () => new Turtle());

function onTurtle<Args extends unknown[]>(
  run: (turtle: Turtle, ...args: Args) => void,
): TypedNative<Args, void> {
  return native((vm, ...args: Args) => run(turtleOf(vm), ...args));
}

function begin(vm: Vm, place: Point, degrees: number, draws: boolean): void {
  const stage = vm.use(Stage);
  const turtle = turtleOf(vm);
  if (![place.x, place.y, degrees].every((value) => Math.abs(value) <= FARTHEST))
    stage.refuse(phrase('для Черепахи это слишком большое число', 'this number is too large for the Turtle'));
  const effort = hypot(place.x - turtle.place.x, place.y - turtle.place.y) + Math.abs(degrees) / 2;
  const haste = stage.speed === undefined ? turtle.moves / MOVES_AT_EASE : 0;
  stage.moveLength = Math.min(effort / USUAL_MOVE, LONGEST_MOVE) / (1 + haste * haste);
  turtle.begin(place, turtle.heading + degrees, draws);
}

export const TURTLE = {
  name: 'Turtle',
  aliases: ['TurtleWPF', 'Черепаха'],
  sources: [Colors, TurtleUnit],
  natives: {
    Task: native((vm, name: string, field: number) =>
      vm.use(Stage).setTask(readTaskFile(vm, name, SKETCH_OPENING, SKETCH_SAMPLE), field, turtleFor),
    ),
    BeginWalk: native((vm, distance: number) =>
      begin(vm, turtleOf(vm).ahead(distance), 0, turtleOf(vm).isPenDown),
    ),
    BeginTurn: native((vm, degrees: number) => begin(vm, turtleOf(vm).place, degrees, false)),
    BeginJump: native((vm, x: number, y: number) => begin(vm, { x, y }, 0, false)),
    Arrive: native((vm) => turtleOf(vm.spend(LINE_MICROSECONDS)).arrive(vm.machine.graph)),
    SetPen: onTurtle((turtle, isDown: boolean) => {
      turtle.isPenDown = isDown;
    }),
    SetShown: onTurtle((turtle, isShown: boolean) => {
      turtle.isShown = isShown;
    }),
    SetWidth: onTurtle((turtle, width: number) => {
      turtle.pen = {
        ...turtle.pen,
        width: Math.min(Math.round(width) > 1 ? Math.round(width) : 1, WIDEST_PEN),
      };
    }),
    SetColor: onTurtle((turtle, color: Color) => {
      turtle.pen = { ...turtle.pen, color };
    }),
  },
} satisfies UnitDefinition;
