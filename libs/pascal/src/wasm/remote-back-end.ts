// For the browser, `tools/build/units-on-demand.ts` gives a run this file in place of `back-end.ts`,
// which is downloaded when a program first has something hot. Until it comes, or if it never does, all is interpreted.
import type * as BackEnd from './back-end.ts';

/** After so many rounds, a program may be worth the download. */
const FIRST_HOT = 1000;

let backEnd: typeof BackEnd | undefined;
let download: Promise<unknown> | undefined;

export const fetchBackEnd: typeof BackEnd.fetchBackEnd = () => {
  download ??= import('./back-end.ts').then(
    (loaded) => (backEnd = loaded),
    () => undefined,
  );
};

export const hotnessFor: typeof BackEnd.hotnessFor = (vm, budget) => {
  if (backEnd) return backEnd.hotnessFor(vm, budget);
  return download ? undefined : FIRST_HOT;
};

export const runCompiled: typeof BackEnd.runCompiled = (...args) => {
  if (backEnd) return backEnd.runCompiled(...args);
  fetchBackEnd();
  void download?.then(() => backEnd?.waitFrom(args[0], 0));
  return undefined;
};

export const compileAhead: typeof BackEnd.compileAhead = (...args) => !!backEnd?.compileAhead(...args);
