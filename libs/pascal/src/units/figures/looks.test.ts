import fc from 'fast-check';
import { deepCopy } from 'pc2005/machine';
import { afterEach, expect, it, vi } from 'vitest';
import { expectSameDrawn, startRun } from '../../testing/tiers.ts';
import { Easel } from '../graphabc/easel.ts';

const program = (draw, eachFrame = '', end = '') => `uses GraphABC, ABCObjects;
  var frame: integer; sheet: Picture; other: CircleABC;
  type Thing = class(ObjectABC) procedure Draw(x, y: integer); override; begin ${draw} end; end;
  begin
    sheet := new Picture(40, 40); other := new CircleABC(200, 200, 9, clBlue);
    var thing := new Thing(20, 20, 90, 90);
    while frame < 60 do begin frame += 1; thing.Redraw; thing.MoveOn(1, 1); ${eachFrame} end;
    ${end}
  end.`;

const BALL = 'Brush.Color := RGB(frame, 0, 0); Ellipse(x, y, x + frame, y + 30)';

afterEach(() => vi.restoreAllMocks());

it('makes no strokes for the looks that nobody sees', () => {
  const tools = vi.spyOn(Easel.prototype, 'tools');
  const run = startRun(program(BALL), 'at once', { dialect: 'pabcnet' });
  run.runUntil(1000);
  const made = tools.mock.calls.length;
  expect(made).toBeLessThan(10);
  run.machine.frame();
  run.machine.frame();
  expect(tools.mock.calls.length).toBe(made + 1);
});

it('paints a look with the tools that it was made with', () => {
  const before = 'Pen.Width := 5; Brush.Style := bsHatch; Brush.Hatch := bhWave';
  const run = expectSameDrawn(
    program(BALL, before, 'Pen.Width := 0; Brush.Style := bsClear; Brush.Hatch := bhCross'),
  );
  expect(run.machine.frame().hash()).not.toBe(expectSameDrawn(program(BALL)).machine.frame().hash());
});

it("gives the pen's colour back after a look, but leaves the pen where it has gone", () => {
  const source = program(
    'Pen.Color := clRed; GraphABC.MoveTo(1, 2); LineRel(frame, 5)',
    '',
    'Print(PenX, PenY, PenColor = clBlack)',
  );
  expect(expectSameDrawn(source).machine.console.transcript.trim()).toBe('61 7 True');
});

it('makes no strokes for unseen looks that move the pen', () => {
  const tools = vi.spyOn(Easel.prototype, 'tools');
  startRun(program('LineTo(frame, 9); MoveRel(1, 1)'), 'at once', { dialect: 'pabcnet' }).runUntil(1000);
  expect(tools.mock.calls.length).toBeLessThan(10);
});

it('starts a line of a look where the last look has left the pen', () => {
  const run = expectSameDrawn(program('LineRel(1, 0); MoveRel(0, 1)', '', 'Print(PenX, PenY)'));
  expect(run.machine.console.transcript.trim()).toBe('61 61');
});

it('keeps the look that a locked scene shows, however often the figure is drawn anew', () => {
  const shownAt = (frame) => `if frame = ${frame} then begin LockDrawingObjects; RedrawObjects end`;
  const stopping = `${shownAt(40)}; if frame = 40 then Break`;
  const pictureOf = (source) => expectSameDrawn(source).machine.frame().hash();
  expect(pictureOf(program(BALL, shownAt(40)))).toBe(pictureOf(program(BALL, stopping)));
});

it('leaves a copy of the run its own looks', () => {
  const run = startRun(program(BALL, 'Sleep(10)'), 'at once', { dialect: 'pabcnet' });
  run.runUntil(300);
  const copy = deepCopy(run).value;
  const picture = deepCopy(run).value.machine.frame().hash();
  run.runUntil(500);
  expect(run.machine.frame().hash()).not.toBe(picture);
  expect(copy.machine.frame().hash()).toBe(picture);
});

it("draws a figure anew by the original's InternalDraw", () => {
  const pictureBy = (routine) =>
    expectSameDrawn(
      program(BALL)
        .replace('end; end;', `end; procedure Renew := ${routine}; end;`)
        .replace('thing.Redraw', 'thing.Renew'),
    )
      .machine.frame()
      .hash();
  expect(pictureBy('InternalDraw')).toBe(pictureBy('Redraw'));
});

it('draws on a picture at once, even in a look', () => {
  const source = program(BALL, 'SetDrawingSurface(sheet)', 'Write(sheet.GetPixel(20, 15) = RGB(60, 0, 0))');
  expect(expectSameDrawn(source).machine.console.transcript).toBe('True');
});

const IN_LOOK = [
  BALL,
  'Pen.Color := ARGB(99, clRandom)',
  'Pen.Style := psDash',
  'Brush.Style := bsGradient',
  'Brush.Color := Brush.Color + 999',
  'Font.Size := 9 + frame mod 5',
  "TextOut(x, y, 'Ab')",
  'SetPixel(frame, 3, clGreen)',
  'FillPolygon([Pnt(0, 0), Pnt(frame, 9), Pnt(20, 50)])',
  'Curve([Pnt(0, 0), Pnt(frame, 40), Pnt(70, 10)])',
  'FillPie(40, 40, 30, frame, 180)',
  'LineTo(frame, 60)',
  'LineRel(1, -1, clRed)',
  'GraphABC.MoveTo(9, frame)',
  'other.MoveOn(1, 0)',
  'other.Color := clRandom',
];
const BETWEEN = [
  'Pen.Width := frame mod 4',
  'Brush.Color := clRandom',
  'Circle(frame * 3, 90, 12)',
  'if thing.Intersect(other) then Print(frame)',
  'if frame mod 7 = 0 then LockDrawingObjects',
  'if frame mod 11 = 0 then UnlockDrawingObjects',
  'RedrawObjects',
  'Sleep(3)',
];

it('shows any looks as the interpreter does', () => {
  const some = (statements) =>
    fc.array(fc.constantFrom(...statements), { maxLength: 4 }).map((picked) => picked.join('; '));
  fc.assert(
    fc.property(
      some(IN_LOOK),
      some(BETWEEN),
      (draw, between) => void expectSameDrawn(program(draw, between)),
    ),
    { numRuns: 12 },
  );
});
