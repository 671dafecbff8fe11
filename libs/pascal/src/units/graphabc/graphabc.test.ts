import { encode } from 'fast-png';
import { RGB, Surface, clBlue, clRed, clWhite } from 'pc2005/graphabc';
import { Run } from 'pc2005/machine';
import { expect, it, vi } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { example, runExample, testExamples } from '../../testing/examples.ts';
import { folderWithTexts, runSource } from '../../testing/run.ts';
import { Gallery } from './gallery.ts';
import { GRAPH_ABC_EXAMPLES } from './testing/examples.ts';

testExamples(GRAPH_ABC_EXAMPLES);

it.each([
  ['Rectangle', [clRed, clBlue]],
  ['DrawRectangle', [clRed, clWhite]],
  ['FillRectangle', [clBlue, clBlue]],
])('gives %s its edge and its inside, and leaves the tools as they were', (name, colors) => {
  const { machine } = runSource(`uses GraphABC; begin Pen.Color := clRed; Brush.Color := clBlue;
    ${name}(2, 2, 12, 12); Rectangle(22, 2, 32, 12) end.`);
  expect([2, 6, 22, 26].map((x) => machine.frame().get(x, 6))).toEqual([...colors, clRed, clBlue]);
});

it.each(['Rect', 'Rectangle'])('takes %s for a type as well as for a routine', (type) => {
  const { machine } = runSource(`uses GraphABC, PointRect; var box: ${type};
    begin box := RectF(2, 2, 12, 12); SetBrushColor(clBlue); Rectangle(box.Left, box.Top, box.Right, box.Bottom) end.`);
  expect([6, 13].map((x) => machine.frame().get(x, 6))).toEqual([clBlue, clWhite]);
});

it('draws a polygon through the first n of its points', () => {
  const { machine } = runSource(`uses GraphABC; var p: array[1..4] of Point;
    begin p[2].x := 20; p[3].x := 20; p[3].y := 20; p[4].y := 20; Brush.Color := clBlue; Polygon(p, 3) end.`);
  expect([machine.frame().get(15, 5), machine.frame().get(5, 15)]).toEqual([clBlue, clWhite]);
});

it.each(['turbo', 'pabcnet'])("reads a polygon's points as they are at the call, in %s", (dialect) => {
  const source = `uses GraphABC; var p: array[1..3] of Point;
    begin p[1] := Pnt(-40000, 0); p[2] := Pnt(20, 0); p[3] := Pnt(20, 20);
    SetBrushColor(clBlue); FillPolygon(p); p[3].y := 40 end.`;
  const run = new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }), { dialect }));
  run.settle(100);
  expect([10, 30].map((y) => run.machine.frame().get(5, y))).toEqual([clBlue, clWhite]);
});

it('hands each kind of input to its own handler', () => {
  const run = runSource(`uses GraphABC; var log: string;
    procedure Down(key: integer); begin log += 'down' + IntToStr(key) end;
    procedure Up(key: integer); begin log += ' up' + IntToStr(key) end;
    procedure Press(c: char); begin log += ' ' + c end;
    procedure Mouse(x, y, button: integer); begin log += Format(' %d,%d,%d', [x, y, button]) end;
    begin OnKeyDown := Down; OnKeyUp := Up; OnKeyPress := Press; OnMouseDown := Mouse; OnMouseMove := Mouse end.`);
  const { input } = run.machine;
  input.key('down', 'KeyA');
  input.key('up', 'KeyA');
  input.mouse('mousemove', 1, 2);
  input.mouse('mousedown', 3, 4, 'right');
  run.wake();
  run.settle(100);
  expect(run.process.state().log).toBe('down65 a up65 1,2,0 3,4,2');
});

it('calls each handler that += has added, in order', () => {
  const run = runSource(`uses GraphABC; var log: string;
    procedure First(x, y, button: integer) := log += 'x' + x;
    begin OnMouseDown += First; OnMouseDown += (x, y, button) -> begin log += ' y' + y end end.`);
  run.machine.input.mouse('mousedown', 3, 4, 'left');
  run.wake();
  run.settle(100);
  expect(run.process.state().log).toBe('x3 y4');
});

it.each(['abc', 'pabcnet'])('draws ÷, π and √ as signs of their own in %s', (dialect) => {
  const frameOf = (sign) => {
    const source = new TextEncoder().encode(
      `{$mode ${dialect}} uses GraphABC; begin TextOut(0, 0, '${sign}') end.`,
    );
    return runSource(source).machine.frame().hash();
  };
  expect(new Set([...'?÷π√'].map(frameOf)).size).toBe(4);
});

it('holds no more for a file that is saved anew and loaded again', () => {
  const heldAfter = (rounds) =>
    runSource(`uses GraphABC; begin var p := new Picture(9, 9);
      loop ${rounds} do begin p.Save('a.bmp'); p.Load('a.bmp') end end.`).process.vm.use(Gallery).heldBytes;
  expect(heldAfter(5)).toBe(heldAfter(0));
});

const changingSprite = (side, eachFrame) => `uses GraphABC; begin var sprite := new Picture(${side}, ${side});
  for var frame := 1 to 200 do begin sprite.SetPixel(0, 0, RGB(frame, 0, 0)); ${eachFrame}; sprite.Draw(frame, 0) end end.`;

it.each([9, 250, 300])('shows a picture of side %i as it was each time that it was drawn', (side) => {
  const frame = runSource(changingSprite(side, '')).machine.frame();
  expect([1, 77, 200].map((x) => frame.get(x, 0))).toEqual([1, 77, 200].map((red) => RGB(red, 0, 0)));
});

it('paints no frame for the sake of a small picture that keeps changing', () => {
  const blit = vi.spyOn(Surface.prototype, 'blit');
  runSource(changingSprite(9, 'ClearWindow')).machine.frame();
  expect(blit.mock.calls.length).toBeLessThan(5);
  blit.mockRestore();
});

it('goes on without the sound of a SoundPlayer, and says so once', () => {
  const { machine } = runSource(`uses GraphABC; begin var music := new System.Media.SoundPlayer('a.wav');
    music.PlayLooping; music.Stop; music.SoundLocation := 'b.wav'; music.Play; Write('on') end.`);
  expect([machine.console.written, ...machine.notes.map(({ en }) => en)]).toEqual([
    'on',
    'sound files are not played here, so a.wav is silent',
  ]);
});

it.each([
  ['blends them', { dialect: 'abc' }, [RGB(255, 204, 204), RGB(255, 51, 51)]],
  ['an old script draws them whole or not at all', {}, [clWhite, clRed]],
])('a PNG has translucent pixels: %s', (_, options, colors) => {
  const folder = folderWithTexts({
    'a.pas': "uses GraphABC; begin DrawPicture(LoadPicture('a.png'), 0, 0) end.",
    'a.png': encode({ width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 51, 255, 0, 0, 204) }),
  });
  const run = new Run(pascalProgram('a.pas', folder), 0, options);
  run.settle(100);
  expect([0, 1].map((x) => run.machine.frame().get(x, 0))).toEqual(colors);
});

function afterFrameEvent(setUp, event) {
  const run = runExample(
    example(
      '',
      `uses GraphABC; var seen: integer; procedure Note; begin seen := WindowWidth end; begin ${setUp} end.`,
      undefined,
      {
        options: { dialect: 'pabcnet' },
      },
    ),
  );
  run.machine.input.offer(event);
  run.wake();
  run.settle(10_000);
  return [run.status, run.process.state().seen];
}

it('gives the window its new size before OnResize, unless the size is fixed', () => {
  const event = { kind: 'resize', width: 300, height: 200 };
  expect(afterFrameEvent('OnResize := Note', event)).toEqual(['waiting', 300]);
  expect(afterFrameEvent('OnResize := Note; Window.IsFixedSize := True', event)).toEqual(['exited', 0]);
});

it('calls OnClose, and then ends', () =>
  expect(afterFrameEvent('OnClose := Note', { kind: 'close' })).toEqual(['exited', 640]));
