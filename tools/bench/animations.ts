/** Programs that move by themselves, as pupils write them. */

const BALLS = `const N = 12;
var x, y, dx, dy, r: array[1..N] of integer; c: array[1..N] of Color; i, frame: integer;
procedure Deal;
begin
  for var k := 1 to N do
  begin
    r[k] := 10 + Random(15); x[k] := 50 + Random(500); y[k] := 50 + Random(350);
    dx[k] := 1 + Random(5); dy[k] := 1 + Random(5); c[k] := RGB(Random(256), Random(256), Random(256));
  end;
end;
procedure Move(k: integer);
begin
  x[k] += dx[k]; y[k] += dy[k];
  if (x[k] < r[k]) or (x[k] > WindowWidth - r[k]) then dx[k] := -dx[k];
  if (y[k] < r[k]) or (y[k] > WindowHeight - r[k]) then dy[k] := -dy[k];
end;`;

/** Each frame is drawn anew behind `LockDrawing`. */
export const REDRAWN_BALLS = `uses GraphABC;
${BALLS}
begin
  Deal;
  LockDrawing;
  while true do
  begin
    ClearWindow(clSkyBlue);
    for i := 1 to N do
    begin
      Move(i);
      SetBrushColor(c[i]);
      Circle(x[i], y[i], r[i]);
    end;
    frame += 1;
    SetBrushColor(clSkyBlue);
    TextOut(10, 10, 'Frame ' + IntToStr(frame));
    Redraw;
    Sleep(20);
  end;
end.`;

/** The same with a sky and a lawn painted over the last frame, and no `ClearWindow`. */
export const PAINTED_BALLS = REDRAWN_BALLS.replace(
  'ClearWindow(clSkyBlue);',
  `SetBrushColor(clSkyBlue); FillRectangle(0, 0, WindowWidth, 350);
    SetBrushColor(clGreen); FillRectangle(0, 350, WindowWidth, WindowHeight);`,
);

/** The same with trails: a translucent box dims the last frame, so no frame can be left out. */
export const FADING_BALLS = REDRAWN_BALLS.replace(
  'ClearWindow(clSkyBlue);',
  'SetBrushColor(ARGB(20, clSkyBlue)); FillRectangle(0, 0, WindowWidth, WindowHeight);',
);

/** The same with a picture for the background, and another for the balls. */
export const SPRITE_BALLS = REDRAWN_BALLS.replace(
  'LockDrawing;',
  `SetBrushColor(clRed); Circle(20, 20, 19);
  var ball := new Picture(new System.Drawing.Rectangle(0, 0, 40, 40));
  ball.Transparent := true;
  ClearWindow(clSkyBlue);
  var sky := new Picture(new System.Drawing.Rectangle(0, 0, WindowWidth, WindowHeight));
  LockDrawing;`,
)
  .replace('ClearWindow(clSkyBlue);\n    for', 'sky.Draw(0, 0);\n    for')
  .replace('Circle(x[i], y[i], r[i]);', 'ball.Draw(x[i] - 20, y[i] - 20);');

/** The same with a picture that is drawn on in each frame. */
export const CHANGING_BALLS = SPRITE_BALLS.replace(
  'frame += 1;',
  'frame += 1; ball.SetPixel(10 + frame mod 20, 20, RGB(frame mod 256, 0, 0));',
);

/** The first, with single pixels, a pie, and a wave of lines that is flooded. */
export const STARRY_BALLS = REDRAWN_BALLS.replace(
  'frame += 1;',
  `frame += 1;
    for i := 1 to 100 do SetPixel((i * i + frame) mod 640, i * 53 mod 480, clWhite);
    MoveTo(0, 440);
    for i := 1 to 32 do LineTo(20 * i, 440 + Round(20 * Sin((frame + 5 * i) / 9)));
    Pie(580, 60, 40, 0, frame mod 360);
    FloodFill(5, 475, clTeal);`,
);

/** Each ball is rubbed out in white and drawn at its next place. */
export const ERASED_BALLS = `uses GraphABC;
${BALLS}
begin
  Deal;
  while true do
  begin
    for i := 1 to N do
    begin
      SetPenColor(clWhite); SetBrushColor(clWhite);
      Circle(x[i], y[i], r[i]);
      Move(i);
      SetPenColor(clBlack); SetBrushColor(c[i]);
      Circle(x[i], y[i], r[i]);
    end;
    Sleep(20);
  end;
end.`;
