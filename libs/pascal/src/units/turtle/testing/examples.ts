import { RGB, clBlue, clRed, clWhite } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example } from '../../../testing/examples.ts';
import { inEnglish, solving } from '../../executors/testing/tasks.ts';

const leaves = (rule, body, ...expected) =>
  example(rule, `uses Turtle; begin ${body} end.`, ({ machine, process }) =>
    expect([process.failure, ...expected.map(([x, y]) => machine.frame().get(x, y))]).toEqual([
      undefined,
      ...expected.map((each) => each[2]),
    ]),
  );

const judges = (rule, body, message) =>
  inEnglish(
    rule,
    solving('Turtle', 'start 10,10\nline 10,10 60,10 60,60', `Task('t'); ${body}`),
    ({ machine }) => expect(machine.messages).toEqual([message]),
  );

export const TURTLE_EXAMPLES = [
  leaves(
    'the Turtle starts facing right with its tail up, and turns clockwise',
    'SetColor(Colors.Red); Forw(50); Down; Turn(90); Forw(50); TurnLeft(90); SetColor(RGB(1, 2, 3)); SetWidth(5); Back(50); Up; Hide',
    [425, 300, clWhite],
    [450, 325, clRed],
    [425, 352, RGB(1, 2, 3)],
    [400, 357, clWhite],
  ),
  leaves(
    'ToPoint leaves no line',
    "SetSpeed(10); SetColor(RandomColor); Down; MoveTo(0, 300); ToPoint(100, 300); SetColor(clBlue); TurnRight(90); Forw(50); Show; Save('a.bmp')",
    [50, 300, clWhite],
    [100, 320, clBlue],
  ),
  leaves(
    'the Turtle understands Russian',
    'Скорость(10); КТочке(9, 9); Цвет(clRed); Толщина(3); ОпуститьХвост; Вперед(20); Направо(90); Вперёд(20); Налево(45); Поворот(45); ПоднятьХвост; Назад(-50)',
    [19, 10, clRed],
    [29, 20, clRed],
    [29, 50, clWhite],
  ),
  example(
    'a long walk ends soon',
    'uses Turtle; begin Down; loop 5000 do begin Forw(3); Turn(17) end end.',
    (run) => expect(run.status).toBe('exited'),
  ),
  judges('its drawing is judged', 'Down; Forw(50); Turn(90); Forw(50)', 'The task is done'),
  judges(
    'and a wrong turn is seen',
    "Задание('t'); Down; Forw(50); Turn(80); Forw(50)",
    'The task is not done. The line (60, 10) — (69, 59) is not wanted',
  ),
];
