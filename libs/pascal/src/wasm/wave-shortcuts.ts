// Half of the time of a `Sin` that comes by way of `compute` goes in finding the function, so these two are imports of their own.
import { F64 } from './instructions.ts';
import { knownOr } from './known-results.ts';
import { askHost } from './module.ts';
import { giveComputed } from './pure-calls.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import { asReal } from './values.ts';

function wave(name: 'sine' | 'cosine'): Shortcut {
  return (call) => (site) => {
    const angle = site.body.keep(F64, asReal(argumentsOf(site, call)[0]));
    giveComputed(site, call, knownOr(site, [angle], askHost(name, angle)));
  };
}

export const WAVE_SHORTCUTS: Shortcuts = { sine: wave('sine'), cosine: wave('cosine') };
