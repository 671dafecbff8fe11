import { windows } from './window-manager.ts';
import type { AppWindow } from './window.ts';

/** For what has one window at most: asking again brings that one to the front. */
export function singleWindow<Given extends unknown[], Shown extends { readonly frame: AppWindow }>(
  create: (...given: Given) => Shown,
): (...given: Given) => Shown {
  let current: Shown | undefined;
  return (...given) => {
    if (!current) {
      current = create(...given);
      current.frame.onClose(() => (current = undefined));
    }
    windows.activate(current.frame);
    current.frame.focus();
    return current;
  };
}
