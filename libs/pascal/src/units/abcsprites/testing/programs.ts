import { STRIP, withObjects } from '../../abcobjects/testing/programs.ts';

export const withSprite = (body) =>
  withObjects(
    `${STRIP} var s := new SpriteABC(0, 90, 1, strip); s.Speed := 10; ${body}`,
    'pabcnet',
    ', ABCSprites',
  );
