{ Все картинки игры. Файлов для них не нужно: они рисуются один раз, при запуске.
  All of the game's pictures. They need no files: they are drawn once, at the start. }
unit MineArt;

interface

uses
  Types, Graphics;

const
  CellSide = 24;

type
  { Первые девять - открытые клетки, по числу мин вокруг. The first nine are open cells, by the mines around them. }
  TTile = (tlEmpty, tl1, tl2, tl3, tl4, tl5, tl6, tl7, tl8, tlClosed, tlFlag, tlDoubt, tlMine, tlBlast, tlWrongFlag);
  TFace = (fcCalm, fcScared, fcWinner, fcDead);

var
  tiles: array[TTile] of TBitmap;
  faces: array[TFace] of TBitmap;
  spadeIcon, flagIcon: TBitmap;

procedure DrawBevel(canvas: TCanvas; box: TRect; depth: integer; upper, lower: TColor);
procedure DrawCounter(canvas: TCanvas; number: integer);

implementation

uses
  SysUtils, Math;

const
  { Цвет левого нижнего угла картинки кнопка не рисует. A button leaves out the colour of its picture's bottom left corner. }
  Unseen = clFuchsia;

procedure UseColors(canvas: TCanvas; line, filling: TColor);
begin
  canvas.Pen.Color := line;
  canvas.Brush.Color := filling;
end;

procedure FillBox(canvas: TCanvas; left, top, width, height: integer; color: TColor);
begin
  canvas.Brush.Color := color;
  canvas.FillRect(Bounds(left, top, width, height));
end;

procedure DrawCross(canvas: TCanvas; left, top, side: integer);
begin
  canvas.Polyline([Point(left, top), Point(left + side, top + side)]);
  canvas.Polyline([Point(left + side - 1, top), Point(left - 1, top + side)]);
end;

function NewPicture(background: TColor): TBitmap;
begin
  Result := TBitmap.Create;
  Result.Width := CellSide;
  Result.Height := CellSide;
  FillBox(Result.Canvas, 0, 0, CellSide, CellSide, background);
end;

{ Светлый верх и тёмный низ делают рамку выпуклой, а наоборот - вдавленной.
  A light top and a dark bottom raise a frame; the other way round, they sink it. }
procedure DrawBevel(canvas: TCanvas; box: TRect; depth: integer; upper, lower: TColor);
var
  i, width, height: integer;
begin
  for i := 0 to depth - 1 do
  begin
    width := box.Right - box.Left - 2 * i - 1;
    height := box.Bottom - box.Top - 2 * i - 1;
    FillBox(canvas, box.Left + i, box.Top + i, width, 1, upper);
    FillBox(canvas, box.Left + i, box.Top + i, 1, height, upper);
    FillBox(canvas, box.Left + i + 1, box.Bottom - i - 1, width, 1, lower);
    FillBox(canvas, box.Right - i - 1, box.Top + i + 1, 1, height, lower);
  end;
end;

{ Счётчики. The counters. }

procedure DrawDigit(canvas: TCanvas; left: integer; digit: char);
const
  { Семь полосок: a - верхняя, дальше по часовой стрелке, g - средняя.
    Seven bars: a is the top one, the next go clockwise, and g is the middle one. }
  Bars: array['a'..'g'] of TRect = (
    (Left: 3; Top: 2; Right: 12; Bottom: 5),
    (Left: 11; Top: 5; Right: 14; Bottom: 14),
    (Left: 11; Top: 17; Right: 14; Bottom: 26),
    (Left: 3; Top: 26; Right: 12; Bottom: 29),
    (Left: 1; Top: 17; Right: 4; Bottom: 26),
    (Left: 1; Top: 5; Right: 4; Bottom: 14),
    (Left: 3; Top: 14; Right: 12; Bottom: 17));
  DigitBars: array['0'..'9'] of string =
    ('abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg');
  MinusBars = 'g';
  Unlit = $000028;
var
  bar: char;
  lit: string;
  box: TRect;
begin
  if digit = '-' then
    lit := MinusBars
  else
    lit := DigitBars[digit];
  for bar := Low(Bars) to High(Bars) do
  begin
    if Pos(bar, lit) > 0 then
      canvas.Brush.Color := clRed
    else
      canvas.Brush.Color := Unlit;
    box := Bars[bar];
    OffsetRect(box, left, 0);
    canvas.FillRect(box);
  end;
end;

procedure DrawCounter(canvas: TCanvas; number: integer);
const
  DigitWidth = 16;
  DigitHeight = 31;
  Lowest = -99;
var
  digits: string;
  i: integer;
begin
  digits := Format('%.3d', [Abs(Max(number, Lowest))]);
  if number < 0 then
    digits[1] := '-';
  FillBox(canvas, 0, 0, Length(digits) * DigitWidth + 1, DigitHeight, clBlack);
  for i := 1 to Length(digits) do
    DrawDigit(canvas, 1 + (i - 1) * DigitWidth, digits[i]);
end;

{ Клетки. The cells. }

procedure DrawSign(canvas: TCanvas; sign: string; color: TColor);
begin
  canvas.Font.Name := 'Arial';
  canvas.Font.Size := 13;
  canvas.Font.Style := [fsBold];
  canvas.Font.Color := color;
  canvas.Brush.Style := bsClear;
  canvas.TextOut((CellSide + 1 - canvas.TextWidth(sign)) div 2, (CellSide + 1 - canvas.TextHeight(sign)) div 2, sign);
end;

procedure DrawMine(canvas: TCanvas);
begin
  UseColors(canvas, clBlack, clBlack);
  canvas.Ellipse(6, 6, 19, 19);
  DrawCross(canvas, 6, 6, 13);
  FillBox(canvas, 3, 12, 19, 1, clBlack);
  FillBox(canvas, 12, 3, 1, 19, clBlack);
  FillBox(canvas, 9, 9, 3, 3, clWhite);
end;

procedure DrawFlag(canvas: TCanvas);
begin
  UseColors(canvas, clRed, clRed);
  canvas.Polygon([Point(10, 4), Point(18, 8), Point(10, 12)]);
  FillBox(canvas, 8, 4, 2, 14, clBlack);
  FillBox(canvas, 5, 17, 9, 2, clBlack);
end;

procedure DrawSpade(canvas: TCanvas);
const
  Wood = $2060A0;
begin
  FillBox(canvas, 8, 2, 8, 2, Wood);
  FillBox(canvas, 11, 4, 2, 8, Wood);
  UseColors(canvas, clBlack, clSilver);
  canvas.Polygon([Point(7, 11), Point(16, 11), Point(16, 17), Point(12, 21), Point(11, 21), Point(7, 17)]);
end;

function NewTile(tile: TTile): TBitmap;
const
  NumberColors: array[tl1..tl8] of TColor = (clBlue, clGreen, clRed, clNavy, clMaroon, clTeal, clBlack, clGray);
begin
  if tile = tlBlast then
    Result := NewPicture(clRed)
  else
    Result := NewPicture(clSilver);
  if tile in [tlClosed, tlFlag, tlDoubt] then
    DrawBevel(Result.Canvas, Rect(0, 0, CellSide, CellSide), 3, clWhite, clGray)
  else
  begin
    FillBox(Result.Canvas, 0, 0, CellSide, 1, clGray);
    FillBox(Result.Canvas, 0, 0, 1, CellSide, clGray);
  end;
  case tile of
    tl1..tl8: DrawSign(Result.Canvas, IntToStr(Ord(tile)), NumberColors[tile]);
    tlFlag: DrawFlag(Result.Canvas);
    tlDoubt: DrawSign(Result.Canvas, '?', clBlack);
    tlMine, tlBlast, tlWrongFlag: DrawMine(Result.Canvas);
  end;
  if tile = tlWrongFlag then
  begin
    Result.Canvas.Pen.Color := clRed;
    Result.Canvas.Pen.Width := 2;
    DrawCross(Result.Canvas, 5, 4, 16);
  end;
end;

{ Рожица. The face. }

procedure DrawEyes(canvas: TCanvas; face: TFace);
begin
  UseColors(canvas, clBlack, clBlack);
  case face of
    fcCalm, fcScared:
      begin
        FillBox(canvas, 8, 8, 2, 3, clBlack);
        FillBox(canvas, 14, 8, 2, 3, clBlack);
      end;
    fcWinner:
      begin
        FillBox(canvas, 2, 8, 20, 1, clBlack);
        canvas.RoundRect(5, 8, 11, 13, 4, 4);
        canvas.RoundRect(13, 8, 19, 13, 4, 4);
      end;
    fcDead:
      begin
        DrawCross(canvas, 6, 7, 4);
        DrawCross(canvas, 14, 7, 4);
      end;
  end;
end;

procedure DrawMouth(canvas: TCanvas; face: TFace);
begin
  UseColors(canvas, clBlack, clMaroon);
  case face of
    fcCalm, fcWinner: canvas.Polyline([Point(7, 15), Point(10, 18), Point(13, 18), Point(17, 14)]);
    fcScared: canvas.Ellipse(9, 13, 15, 20);
    fcDead: canvas.Polyline([Point(7, 18), Point(10, 15), Point(13, 15), Point(17, 19)]);
  end;
end;

function NewFace(face: TFace): TBitmap;
begin
  Result := NewPicture(Unseen);
  UseColors(Result.Canvas, clBlack, clYellow);
  Result.Canvas.Ellipse(1, 1, CellSide - 1, CellSide - 1);
  DrawEyes(Result.Canvas, face);
  DrawMouth(Result.Canvas, face);
end;

procedure MakePictures;
var
  tile: TTile;
  face: TFace;
begin
  for tile := Low(TTile) to High(TTile) do
    tiles[tile] := NewTile(tile);
  for face := Low(TFace) to High(TFace) do
    faces[face] := NewFace(face);
  spadeIcon := NewPicture(Unseen);
  DrawSpade(spadeIcon.Canvas);
  flagIcon := NewPicture(Unseen);
  DrawFlag(flagIcon.Canvas);
end;

initialization
  MakePictures;
end.
