import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { inEnglish, solving } from '../../executors/testing/tasks.ts';

const CORNER = `Закрасьте клетку.
  en: Paint the cell.
  +---+---+
  | R | F |
  +   +   +
  | *   # |
  +---+---+`;

const TWO_CORRIDORS = `+---+---+
  | R   F |
  +---+---+

  // A longer one
  +---+---+---+
  | R       F |
  +---+---+---+`;

const judges = (rule, task, body, ...messages) =>
  inEnglish(rule, solving('Robot', task, `Task('t'); ${body}`), ({ machine }) =>
    expect(machine.messages).toEqual(messages),
  );

const NOT_DONE = 'The task is not done.';

export const ROBOT_EXAMPLES = [
  judges(
    'a task is done at the flag, with its cells painted',
    CORNER,
    'Down; Paint; Right; Paint; Up',
    'The task is done',
  ),
  judges('a cell must not be left', CORNER, 'Down; Right; Up', `${NOT_DONE} Cells left to paint: 1`),
  judges(
    'nor another painted',
    CORNER,
    'Paint; Down; Paint; Right; Up',
    `${NOT_DONE} Cells painted by mistake: 1`,
  ),
  judges(
    'the flag must be reached',
    CORNER,
    'Down; Paint; Right; Left',
    `${NOT_DONE} The Robot is not at the flag`,
  ),
  judges(
    'each field gets its line',
    TWO_CORRIDORS,
    'while FreeFromRight do Right',
    'Field 1: done',
    'Field 2: done',
    'The task is done',
  ),
  judges(
    'a field that is not on the screen may loop for ever',
    TWO_CORRIDORS,
    "Task('t', 1); Right; while FreeFromRight do",
    'Field 1: done',
    'Field 2: the program does not stop',
    `${NOT_DONE} Field 2: the program does not stop`,
  ),
  inEnglish(
    'the field on which the program fails is the one shown',
    solving('Robot', TWO_CORRIDORS, "Task('t'); Right; Write(FreeFromRight)"),
    prints('True'),
  ),
  example(
    'a crash names its line, and cannot be caught',
    solving('Робот', CORNER, "Задание('t');\ntry\nВправо except end"),
    ({ machine, process }) =>
      expect([process.failure.line, machine.messages, machine.visibleText()[0]]).toEqual([
        5,
        ['Задание не выполнено. Робот врезался в стену справа (строка 5)'],
        'Закрасьте клетку.',
      ]),
  ),
  example(
    'the Robot feels walls and paint',
    `{$mode abc} uses Robot; begin Start; Stop; StandardField; Field(2, 1); Speed(10);
    Write(FreeFromRight, FreeFromLeft, FreeFromUp, FreeFromDown, WallFromRight, WallFromLeft, WallFromUp, WallFromDown, CellIsFree);
    Paint; Write(CellIsPainted, Milliseconds) end.`,
    prints('FalseTrueFalseFalseTrueFalseTrueTrueTrueTrue0'),
  ),
  example(
    'and understands Russian',
    `uses Робот; begin СтандартноеПоле; Поле(2, 2); Скорость(9); Вверх; Влево; Вниз; Закрасить;
    Write(СправаСвободно, СлеваСвободно, СверхуСвободно, СнизуСвободно, СправаСтена, СлеваСтена, СверхуСтена, СнизуСтена, ' ',
      КлеткаЗакрашена, ЯчейкаЗакрашена, КлеткаНеЗакрашена, ЯчейкаНеЗакрашена) end.`,
    prints('TrueFalseTrueFalseFalseTrueFalseTrue TrueTrueFalseFalse'),
  ),
  example('no task is built in', "uses Robot; begin Task('a1') end.", ({ process }) =>
    expect(process.failure.phrase.en).toContain('a1.field is not beside the program; no tasks are built in'),
  ),
];
