import { it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { ABC_OBJECTS_EXAMPLES } from './testing/examples.ts';
import { STRIP, withObjects } from './testing/programs.ts';

testExamples(ABC_OBJECTS_EXAMPLES);

it('rewinds objects, their pictures and what is drawn over them', () =>
  expectRewinds(
    withObjects(`${STRIP} a := new PictureABC(0, 0, strip); a.Scale(30);
      Brush.Style := bsHatch;
      while True do
      begin
        b := new StarABC(Random(200), Random(200), 30, 10, 5, ARGB(99, clRandom));
        strip.SetPixel(Random(3), 0, clRandom);
        Coordinate.Rotate(5);
        Circle(Random(200), Random(200), 20);
        if ObjectsCount > 9 then Objects[1].Destroy;
        a.MoveOn(3, 2);
        Sleep(20)
      end`),
    300,
  ));
