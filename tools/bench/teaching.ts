import { Debugger } from 'pc2005/debugger';
import {
  type FigurePage,
  figureFile,
  figurePages,
  flowchartSvg,
  layOutRoutine,
  routinesOf,
} from 'pc2005/flowchart';
import { pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { medianTime, rounded, show, timed } from './measure.ts';
import { inMemory } from './pascal.ts';
import { measureInBrowser } from './teaching-browser.ts';

const STATEMENTS = 10_000_000;

export function run(): Promise<void> {
  const source =
    'uses GraphABC; var a: array[0..999] of integer; i: integer; begin while True do begin Inc(i); a[i mod 1000] := i; if i mod 500 = 0 then Line(0, 0, i mod 640, 479) end end.';
  const session = new Debugger(pascalProgram('main.pas', inMemory(source), { traced: true }), {
    program: 'main.pas',
    seed: 0,
    options: {},
  });
  const forward = timed(() => finish(session.seek(STATEMENTS)));
  const steps = Array.from({ length: 200 }, (_, index) => {
    finish(session.seek(STATEMENTS - index * 49_999));
    return timed(() => [finish(session.seek(session.position - 1)), session.execution.machine.frame()]);
  });
  show('slowest step back in 10 million statements', Math.max(...steps), 'ms', {
    atMost: 50,
    baseline: `replaying from the start: ${rounded(forward)} ms`,
  });

  const text = `begin ${'for i := 1 to 9 do if a[i] > 0 then Write(i) else x := x + 1;'.repeat(50)} end.`;
  const [routine] = routinesOf(text, 'main.pas');
  show(
    'laying out 200 statements',
    medianTime(() => flowchartSvg(layOutRoutine(routine, 'ru'))),
    'ms',
    { atMost: 50, baseline: `parsing them: ${rounded(medianTime(() => routinesOf(text, '')))} ms` },
  );
  const pagesOf = (): FigurePage[] => figurePages(routine, { language: 'ru', numbered: true }, 1);
  const pages = pagesOf();
  show(`cutting them into ${pages.length} A4 pages`, medianTime(pagesOf), 'ms', { atMost: 100 });
  show(
    'one of those pages as PNG',
    medianTime(() => figureFile(pages[0], 'png')),
    'ms',
    { atMost: 150 },
  );
  return measureInBrowser();
}
