import { excerpt, phrase } from 'pc2005/base';
import { native } from '../definition.ts';

export const SOUNDS_NATIVES = {
  NoteSilence: native(({ machine }, name: string) => {
    machine.notes.push(
      phrase(
        `звуковые файлы здесь не играют, и ${excerpt(name)} не прозвучит`,
        `sound files are not played here, so ${excerpt(name)} is silent`,
      ),
    );
  }),
};
