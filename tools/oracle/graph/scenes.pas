program Scenes;

{ Draws small scenes and writes their pixels to scenes.txt. The one beside it is what Free Pascal's ptcgraph made of them:
  fpc -Mtp -dREAL -FE/tmp scenes.pas && xvfb-run /tmp/scenes }

uses {$ifdef REAL} cthreads, ptcgraph {$else} Graph {$endif};

const
  Digits: string[16] = '.123456789abcdef';
  Star: array[1..5] of PointType = ((X: 16; Y: 1), (X: 25; Y: 22), (X: 2; Y: 8), (X: 30; Y: 8), (X: 7; Y: 22));
  Checks: FillPatternType = ($F0, $F0, $F0, $F0, $0F, $0F, $0F, $01);

var
  driver, mode, style: integer;
  image: array[1..400] of byte;
  pixels: text;
  coords: ArcCoordsType;

procedure Show(name: string);
var
  x, y: integer;
begin
  SetViewPort(0, 0, GetMaxX, GetMaxY, ClipOn);
  WriteLn(pixels, '//// ', name);
  for y := 0 to 23 do
  begin
    for x := 0 to 31 do
      Write(pixels, Digits[GetPixel(x, y) + 1]);
    WriteLn(pixels);
  end;
  GraphDefaults;
  SetWriteMode(CopyPut);
  ClearDevice;
end;

{ The one letter whose shape is the same in both fonts }
procedure Blocks(direction, horizontal, vertical, color: word);
begin
  SetColor(color);
  SetTextStyle(DefaultFont, direction, 1);
  SetTextJustify(horizontal, vertical);
  OutTextXY(16, 12, #219);
end;

begin
  Assign(pixels, 'scenes.txt');
  Rewrite(pixels);
  driver := VGA;
  mode := VGAHi;
  InitGraph(driver, mode, '');

  Line(1, 1, 29, 8); Line(29, 12, 1, 5); Line(3, 22, 9, 10); Line(20, 10, 14, 22); Line(22, 14, 30, 22); Line(24, 12, 24, 12);
  Show('exact: lines');
  SetLineStyle(SolidLn, 0, ThickWidth); Line(2, 2, 28, 9); Line(4, 8, 9, 22); Line(14, 14, 28, 14); Line(20, 17, 20, 22);
  Show('exact: thick lines');
  for style := DottedLn to UserBitLn do
  begin
    SetLineStyle(style, $E4A1, NormWidth);
    Line(3, style * 2, 30, style * 2); Line(style * 2, 23, style * 2, 10); Line(12, 8 + style * 3, 31, 11 + style * 3);
  end;
  Show('exact: dashes');
  SetFillStyle(SolidFill, 3); Bar(2, 2, 15, 12); SetWriteMode(XORPut); SetColor(6); Rectangle(8, 6, 25, 18); Line(0, 0, 23, 23);
  Show('exact: XOR');
  MoveTo(3, 3); LineTo(20, 5); LineRel(5, 10); MoveRel(-10, 2); LineRel(-10, -3); DrawPoly(3, Star);
  Show('exact: the pen');
  for style := EmptyFill to CloseDotFill do
  begin
    SetFillStyle(style, style + 1);
    Bar(style mod 4 * 8 + 7, style div 4 * 8 + 7, style mod 4 * 8, style div 4 * 8);
  end;
  Show('exact: fill styles');
  SetFillStyle(SolidFill, 1); Bar(0, 0, 20, 20); SetFillPattern(Checks, 2); Bar(5, 3, 28, 17);
  Show('exact: own pattern');
  SetViewPort(5, 4, 20, 15, ClipOn); SetFillStyle(SolidFill, 2); Bar(-3, 5, 40, 8); Line(2, -9, 2, 40); PutPixel(9, 1, 4); PutPixel(30, 1, 4);
  Show('exact: viewport');
  SetFillStyle(SolidFill, 2); Bar(0, 0, 31, 23); SetViewPort(5, 4, 20, 15, ClipOff); ClearViewPort; Line(-3, 2, 24, 2);
  Show('exact: viewport without clipping');
  Rectangle(2, 2, 28, 20); Line(2, 20, 20, 2); SetColor(4); Line(20, 10, 20, 19); SetFillStyle(SolidFill, 1); FloodFill(25, 15, White);
  Show('exact: flood');
  SetFillStyle(SolidFill, 5); Bar3D(4, 6, 20, 20, 0, TopOn);
  Show('exact: flat bar');
  SetFillStyle(SolidFill, 6); Bar(0, 0, 2, 3); PutPixel(4, 1, 9); GetImage(0, 0, 4, 3, image);
  SetFillStyle(SolidFill, 3); Bar(0, 10, 31, 23);
  for style := CopyPut to NotPut do
    PutImage(style * 6, 8, image, style);
  Show('exact: images');
  Blocks(HorizDir, LeftText, TopText, 1); Blocks(HorizDir, RightText, BottomText, 2); Blocks(HorizDir, CenterText, CenterText, 3);
  Show('exact: justification');
  Blocks(VertDir, LeftText, TopText, 1); Blocks(VertDir, RightText, BottomText, 2); Blocks(VertDir, CenterText, CenterText, 3);
  Show('exact: upright text');

  Circle(12, 12, 11); Circle(12, 12, 5); Circle(27, 4, 2); Circle(27, 10, 1);
  Show('near: circles');
  Ellipse(15, 8, 0, 360, 14, 6); Ellipse(15, 20, 0, 180, 9, 3);
  Show('near: ellipses');
  Arc(15, 12, 30, 200, 10); GetArcCoords(coords); SetColor(2); Line(coords.Xstart, coords.Ystart, coords.Xend, coords.Yend);
  Show('near: arc');
  SetLineStyle(DottedLn, 0, ThickWidth); Circle(15, 12, 9); SetLineStyle(SolidLn, 0, ThickWidth); Rectangle(1, 1, 29, 22);
  Show('near: thick outlines');
  SetFillStyle(SolidFill, 2); FillEllipse(15, 11, 13, 8);
  Show('near: filled ellipse');
  SetFillStyle(SolidFill, 2); PieSlice(12, 12, 45, 270, 10);
  Show('near: pie');
  SetFillStyle(SolidFill, 2); Sector(16, 12, 270, 90, 14, 9);
  Show('near: sector with its angles swapped');
  SetFillStyle(SolidFill, 2); FillPoly(5, Star);
  Show('near: polygon');
  CloseGraph;
  Close(pixels);
end.
