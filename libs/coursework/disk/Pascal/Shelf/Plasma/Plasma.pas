{ Плазма. Узор рисуется один раз, а движется только палитра. Пробел - новый узор, Esc - выход.
  Plasma. A pattern is drawn once, and only the palette moves. Space brings a new one, Esc quits. }
program Plasma;
uses Dos, CRT;

const
  Width = 320;
  Height = 200;
  TextVideoMode = $03;
  GraphicsVideoMode = $13;
  { Экран обновляется 70 раз в секунду. The screen is drawn 70 times a second. }
  FramesPerPattern = 15 * 70;
  FullLight = 64;
  { Первые 16 цветов оставлены для текста. The first 16 colours are left for text. }
  FirstShade = 16;
  Shades = 256 - FirstShade;
  KeyEsc = #27;

  PaletteIndexPort = $3C8;
  PaletteDataPort = $3C9;
  StatusPort = $3DA;
  RetraceBit = 8;

var
  { Видеопамять: байт на пиксель. The video memory: a byte for each pixel. }
  screen: array[0..Height - 1, 0..Width - 1] of byte absolute $A000:0;
  wheel: array[0..Shades - 1, 1..3] of byte;
  turned, patterns: integer;
  quitting: boolean;

procedure SetVideoMode(mode: byte);
var
  regs: Registers;
begin
  regs.AH := 0;
  regs.AL := mode;
  Intr($10, regs);
end;

{ Палитру меняют, пока луч идёт обратно вверх, иначе картинка рвётся.
  The palette is changed while the beam goes back up, or the picture would tear. }
procedure WaitForRetrace;
begin
  while Port[StatusPort] and RetraceBit <> 0 do
    ;
  while Port[StatusPort] and RetraceBit = 0 do
    ;
end;

{ Красный, зелёный и синий - три волны, сдвинутые по кругу. Red, green and blue are three waves round a circle. }
procedure MixColors;
var
  shade, channel, crests: integer;
  start: real;
begin
  start := 2 * Pi * Random;
  for channel := 1 to 3 do
  begin
    crests := 1 + Random(4) div 3;
    start := start + 0.8 + 1.3 * Random;
    for shade := 0 to Shades - 1 do
      wheel[shade, channel] := Round(31.5 + 31.4 * Sin(start + 2 * Pi * crests * shade / Shades));
  end;
end;

{ Высота точки - сумма четырёх волн: вдоль, поперёк, наискось и кругами.
  A point's height is the sum of four waves: along, across, aslant and in rings. }
procedure DrawPattern;
var
  x, y, centerX, centerY: integer;
  along, across, aslant, rings, sum: real;
begin
  along := 18 + Random(30);
  across := 14 + Random(24);
  aslant := 24 + Random(40);
  rings := 12 + Random(18);
  centerX := Random(Width);
  centerY := Random(Height);
  for y := 0 to Height - 1 do
    for x := 0 to Width - 1 do
    begin
      sum := Sin(x / along) + Sin(y / across) + Sin((x + y) / aslant) +
        Sin(Sqrt(Sqr(longint(x - centerX)) + Sqr(longint(y - centerY))) / rings);
      screen[y, x] := FirstShade + Round((sum + 4) * 56) mod Shades;
    end;
end;

{ Один кадр: поворачивает круг цветов на шаг. One frame: turns the wheel of colours by a step. }
procedure ShowFrame(light: integer);
var
  shade, channel: integer;
begin
  turned := (turned + 1) mod Shades;
  WaitForRetrace;
  Port[PaletteIndexPort] := FirstShade;
  for shade := 0 to Shades - 1 do
    for channel := 1 to 3 do
      Port[PaletteDataPort] := wheel[(shade + turned) mod Shades, channel] * light div FullLight;
end;

procedure ShowPattern;
var
  frame, light: integer;
begin
  frame := 0;
  light := 0;
  while (frame < FramesPerPattern) and not KeyPressed do
  begin
    if light < FullLight then
      Inc(light, 2);
    ShowFrame(light);
    Inc(frame);
  end;
  while KeyPressed do
    if ReadKey = KeyEsc then
      quitting := True;
  while light > 0 do
  begin
    Dec(light, 2);
    ShowFrame(light);
  end;
end;

procedure ShowHint;
begin
  DirectVideo := False;
  GotoXY(15, 11);
  TextColor(Yellow);
  Write('П Л А З М А');
  GotoXY(4, 14);
  TextColor(LightGray);
  Write('Пробел - новый узор, Esc - выход');
  Delay(1200);
end;

begin
  Randomize;
  SetVideoMode(GraphicsVideoMode);
  ShowFrame(0);
  ShowHint;
  repeat
    MixColors;
    DrawPattern;
    Inc(patterns);
    ShowPattern;
  until quitting;
  SetVideoMode(TextVideoMode);
end.
