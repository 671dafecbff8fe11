import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { withSprite } from './programs.ts';

const STATES = "s.AddState('стоит', 1); s.AddState('идёт', 2);";

export const ABC_SPRITES_EXAMPLES = [
  example(
    "a sprite plays its state's frames in a loop",
    withSprite(
      `${STATES} s.StateName := 'идёт'; StartSprites; Sleep(25); loop 4 do begin Write(s.CurrentPicture); Sleep(47) end; StopSprites`,
    ),
    prints('2323'),
  ),
  example(
    'a sprite comes back from its .spinf file',
    withSprite(
      `${STATES} s.SaveWithInfo('b.bmp'); s := new SpriteABC(0, 0, 'b.spinf'); s.State := 2; Write(s.StateName, s.FrameCount, s.Speed); StopSprites`,
    ),
    prints('идёт210'),
  ),
  example(
    'the states must use all the frames',
    withSprite("s.AddState('a', 2); s.CheckStates"),
    ({ process }) =>
      expect(process.failure.phrase.en).toContain('the states have 2 frames, but the picture has 3'),
  ),
];
