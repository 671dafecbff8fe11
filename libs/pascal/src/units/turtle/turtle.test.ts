import { expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { runSource } from '../../testing/run.ts';
import { TURTLE_EXAMPLES } from './testing/examples.ts';

testExamples(TURTLE_EXAMPLES);

it('rewinds to the middle of a walk', () =>
  expectRewinds('uses Turtle; begin Down; loop 4 do begin Forw(90); Turn(90) end end.', 450));

it('draws the same under its Russian names', () => {
  const pixelsOf = (unit, body) =>
    runSource(`uses ${unit}; begin ${body} end.`).machine.frame().pixels.join();
  const russian = pixelsOf('Черепаха', 'ОпуститьХвост; Вперед(100); Поворот(90); Назад(50)');
  expect(russian === pixelsOf('Turtle', 'Down; Forw(100); Turn(90); Back(50)')).toBe(true);
  expect(russian === pixelsOf('Turtle', 'Forw(100); Turn(90); Back(50)')).toBe(false);
});
