import webColors from 'color-name';
import { clBlue } from 'pc2005/graphabc';
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { errorsOf, folderWithTexts, outputOf } from '../../testing/run.ts';
import { GRAPH_WPF_EXAMPLES } from './testing/examples.ts';
import { IN_DOT_NET, drawing } from './testing/pictures.ts';

const started = (source) =>
  new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source })), 0, IN_DOT_NET.options);

function writtenAfter(body, act) {
  const run = started(drawing(body));
  run.runUntil(50);
  act(run.machine.input);
  run.wake();
  run.runUntil(100);
  expect(run.failure).toBeUndefined();
  return run.machine.console.written;
}

testExamples(GRAPH_WPF_EXAMPLES);

it("has the web's colours, as WPF does", () => {
  const names = Object.keys(webColors).filter((name) => !/grey|rebecca/.test(name));
  const printing = `foreach var c in |${names.map((name) => `Colors.${name}`)}| do Print(c.A, c.R, c.G, c.B)`;
  expect(outputOf(drawing(printing)).trim().split(/\s+/).map(Number)).toEqual(
    names.flatMap((name) => [255, ...webColors[name]]),
  );
});

it('names the keys', () => {
  const codes = ['ArrowLeft', 'KeyW', 'Digit1', 'Numpad5', 'F12', 'Enter', 'Escape', 'Slash', 'NumpadDivide'];
  const written = writtenAfter('OnKeyDown := k -> Print(k)', (input) =>
    codes.forEach((code) => input.key('down', code)),
  );
  expect(written).toBe('Left W D1 NumPad5 F12 Return Escape OemQuestion Divide ');
});

it('tells of typed characters and released keys', () => {
  const body = `OnKeyPress := ch -> Print(ch); OnKeyUp += k -> begin case k of Key.F: Print('up') end end`;
  const written = writtenAfter(body, (input) => {
    input.key('down', 'KeyF', 'а');
    input.key('up', 'KeyF');
  });
  expect(written).toBe('а up ');
});

it("gives the mouse's place in the program's coordinates, and the button that is held", () => {
  const body = `SetMathematicCoords; OnMouseDown := (x, y, mb) -> Print(x, y, mb);
    OnMouseMove := OnMouseDown; OnMouseUp := OnMouseDown; OnMouseWheel := delta -> Print(delta)`;
  const written = writtenAfter(body, (input) => {
    input.mouse('mousedown', 440, 220, 'right');
    input.mouse('mousemove', 380, 320);
    input.mouse('mouseup', 380, 320, 'right');
    input.offer({ kind: 'wheel', x: 0, y: 0, notches: 1 });
  });
  expect(written).toBe('1 2 2 -0.5 -0.5 2 -0.5 -0.5 0 -120 ');
});

it.each([
  ['False', '300 closed '],
  ['True', 'closed '],
])('follows its frame when IsFixedSize is %s', (isFixed, wanted) => {
  const body = `OnResize += () -> Print(Window.Width); OnClose := () -> Print('closed'); Window.IsFixedSize := ${isFixed}`;
  const written = writtenAfter(body, (input) => {
    input.offer({ kind: 'resize', width: 300, height: 200 });
    input.offer({ kind: 'close' });
  });
  expect(written).toBe(wanted);
});

const SLOW_FRAME = 'Sleep(5); FillRectangle(0, 0, 9, 9)';

it.each([
  `OnDrawFrame := dt -> begin ${SLOW_FRAME} end`,
  `while True do Redraw(() -> begin Window.Clear; ${SLOW_FRAME} end)`,
  'while True do begin Window.Clear; FillRectangle(0, 0, 9, 9); Sleep(3) end',
])('never shows a blank frame of %s', (body) => {
  const run = started(drawing(`Window.SetSize(20, 20); ${body}`));
  const seen = new Set();
  for (let ms = 50; ms < 150; ms++) {
    run.runUntil(ms + 0.5);
    seen.add(run.machine.frame().get(1, 1));
  }
  expect([...seen]).toEqual([clBlue]);
});

it("runs frames beside a program's own timer", () => {
  const run = started(`uses GraphWPF, Timers; var beats, frames: integer;
    begin CreateTimerAndStart(100, () -> begin beats += 1 end); BeginFrameBasedAnimation(() -> begin frames += 1 end, 20) end.`);
  run.runUntil(1040);
  expect(run.process.state()).toEqual({ beats: 10, frames: 20 });
});

it.each([
  ["uses GraphWPF; begin DrawVideo(0, 0, 9, 9, 'a.avi') end.", 'DrawVideo'],
  ['uses GraphWPF; begin FastDraw(dc -> begin end) end.', 'FastDraw'],
  ['uses Controls, GraphWPF; begin end.', 'the unit Controls'],
  ['uses GraphWPF, WPFObjects; begin end.', 'the unit WPFObjects'],
])('names what it lacks in %s', (source, lacked) =>
  expect(errorsOf(source)[0]).toContain(`not supported: ${lacked}`),
);

const ODD_CALLS = [
  'Line(a, b, b, 9)',
  'Arrow(a, 5, b, 9)',
  'Rectangle(a, 1, b, b)',
  'Ellipse(5, a, b, 9)',
  'Sector(5, 5, a, b, 90)',
  'Polygon(|Pnt(a, 0), Pnt(9, b), Pnt(b, a)|)',
  'Polygon(new Point[0])',
  'PolyLine(nil)',
  'SetPixel(a, b, Colors.Red)',
  "DrawImage(a, 0, b, b, 'a.bmp')",
  "DrawText(a, 0, b, 9, 'a', Center, b)",
  "TextOut(5, 5, 'a', Font.WithSize(a), Center, b)",
  'TextOut(a, b, nil)',
  'DrawGraph(x -> x * a, 0, b)',
  'DrawGraph(Sin, 0, 1, a, b)',
  'DrawGraph(Sin, Rect(a, a, 90, b))',
  'DrawGraph(Sin, 0, 1, 0, 1, Window.ClientRect, a, b)',
  'Pen.Width := a; Circle(9, 9, b); Line(1, 1, b, 9)',
  'SetMathematicCoords(a, b); Circle(0, 0, 1); TextOut(0, 0, 1)',
  'SetMathematicCoords(0, a, b)',
  'SetStandardCoords(a, b); Circle(0, 0, 1); TextOut(0, 0, 1)',
  'Window.SetSize(a, b)',
];

it.each(ODD_CALLS)('gives a result or a Pascal error for any reals in %s', (call) => {
  const run = started(`uses GraphWPF; var tried: integer;
    begin
      var zero := 0.0;
      var odd := |0.0, -1.5, 90.0, 1e10, -1e308, 1e308, 1e-320, 1 / zero, zero / zero|;
      Window.SetSize(100, 80); Window.Save('a.bmp');
      foreach var a in odd do
        foreach var b in odd do
        begin
          SetStandardCoords; Pen.Width := 1;
          try ${call} except end;
          Window.Save('b.bmp'); tried += 1;
        end
    end.`);
  run.runUntil(60_000);
  expect([run.failure, run.process.state().tried]).toEqual([undefined, 81]);
});
