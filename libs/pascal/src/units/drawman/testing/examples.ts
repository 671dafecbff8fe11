import { expect } from 'vitest';
import { example } from '../../../testing/examples.ts';
import { inEnglish, solving } from '../../executors/testing/tasks.ts';

const ANGLE = 'size 4,4\nline 1,1 3,1 3,3';
const NOT_DONE = 'The task is not done.';

const judges = (rule, body, message) =>
  inEnglish(rule, solving('Drawman', ANGLE, `Task('t'); ${body}`), ({ machine }) =>
    expect(machine.messages).toEqual([message]),
  );
const misreads = (task, message) =>
  example(`a sketch is refused with "${message}"`, solving('Drawman', task, "Task('t')"), ({ process }) =>
    expect(process.failure.phrase.en).toBe(`t.field:${message}`),
  );

const BACKWARDS = 'ToPoint(3, 3); PenDown; OnVector(0, -1); OnVector(0, -1); ToPoint(1, 1);';

export const DRAWMAN_EXAMPLES = [
  judges(
    'lines may be drawn backwards and in pieces',
    `SetDrawmanWidth(5); ${BACKWARDS} PenUp; ToPoint(0, 0)`,
    'The task is done',
  ),
  judges('the pen must be lifted', BACKWARDS, `${NOT_DONE} The pen is still down`),
  judges('the Drawman must come back', `${BACKWARDS} PenUp`, `${NOT_DONE} The Drawman is not back at (0, 0)`),
  judges(
    'no line may be added',
    `${BACKWARDS} ToPoint(0, 0); PenUp`,
    `${NOT_DONE} The line (1, 1) — (0, 0) is not wanted`,
  ),
  judges(
    'nor any left short',
    'ToPoint(1, 1); PenDown; ToPoint(3, 1); ToPoint(3, 2)',
    `${NOT_DONE} The line (3, 1) — (3, 3) is missing`,
  ),
  judges(
    'the field has an edge',
    'Start; Stop; StandardField; Field(2, 2); Speed(10); OnVector(3, 0)',
    "the point (3, 0) is beyond the field's edge (line 3)",
  ),
  example(
    'the Drawman understands Russian',
    solving(
      'Чертежник',
      'line 1,1 2,3',
      "СтандартноеПоле; Поле(3, 3); Задание('t'); Скорость(9); КТочке(1, 1); ОпуститьПеро; НаВектор(1, 2); ПоднятьПеро; КТочке(0, 0)",
    ),
    ({ machine }) => expect(machine.messages).toEqual(['Задание выполнено']),
  ),
  misreads('line 1,1 2;3', '1:10: expected a point such as 3,4, not "2;3"'),
  misreads('size 4,4\nlien 1,1 2,3', '2:1: expected size, start or line, not "lien"'),
  misreads('size 4,4\nline 1,1 5,3', '2:10: the point 5,3 is not a corner of a cell of this field'),
  misreads('size 4,400', '1:1: a field has 1 to 50 cells a side'),
];
