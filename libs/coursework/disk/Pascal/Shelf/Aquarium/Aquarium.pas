{ Аквариум. Щелчок бросает корм, Esc закрывает окно.
  An aquarium. A click drops some food; Esc closes the window. }
program Aquarium;

uses GraphABC, ABCObjects, Timers;

const
  TankWidth = 720;
  TankHeight = 480;
  Seabed = 430;
  FrameMs = 40;

var
  Surface := RGB(40, 160, 200);
  Deep := RGB(6, 34, 74);
  Sand := RGB(210, 180, 120);
  { Кадры от начала. Frames since the start. }
  Time: integer;
  { Сколько крошек съедено. How many crumbs have been eaten. }
  Eaten: integer;

function Between(a, b: real) := a + Random * (b - a);

{ Цвет на пути от a к b. The colour a share of the way from a to b. }
function Blend(a, b: Color; share: real): Color;
begin
  Result := RGB(Round(a.R + (b.R - a.R) * share), Round(a.G + (b.G - a.G) * share),
    Round(a.B + (b.B - a.B) * share));
end;

type
  { Всё, что шевелится. Anything that moves. }
  Dweller = class(ObjectABC)
    px, py, phase: real;

    procedure Live; virtual; abstract;

    constructor Create(x, y, w, h: integer; c: GColor);
    begin
      (px, py, phase) := (x, y, Between(0, 2 * Pi));
      inherited Create(x - w div 2, y - h div 2, w, h, c);
    end;
  end;

  Weed = class(Dweller)
    procedure Draw(x, y: integer); override;
    const
      Joints = 14;
    var
      edge: array[1..2 * Joints] of Point;
    begin
      for var i := 1 to Joints do
      begin
        var rise := (i - 1) / (Joints - 1);
        var sway := 16 * rise * Sin(Time / 22 + phase - 4 * rise);
        var half := 1.5 + 6 * Sin(Pi * Sqrt(rise));
        edge[i] := Pnt(Round(x + Width / 2 + sway - half), Round(y + Height * (1 - rise)));
        edge[2 * Joints + 1 - i] := Pnt(Round(x + Width / 2 + sway + half), edge[i].y);
      end;
      Brush.Color := Color;
      FillPolygon(edge);
    end;

    procedure Live; override;
    begin
      Redraw;
    end;
  end;

  Bubble = class(Dweller)
    procedure Draw(x, y: integer); override;
    begin
      Pen.Color := ARGB(150, clWhite);
      Brush.Color := ARGB(40, clWhite);
      Ellipse(x, y, x + Width, y + Height);
      SetPixel(x + Width div 3, y + Height div 3, clWhite);
    end;

    procedure Live; override;
    begin
      py -= 1 + Width / 6;
      if py < -Height then
        py := Seabed;
      Center := Pnt(Round(px + (Seabed - py) / 30 * Sin(py / 25 + phase)), Round(py));
    end;
  end;

  Jellyfish = class(Dweller)
    procedure Draw(x, y: integer); override;
    begin
      var middle := x + Width div 2;
      var r := Round(Width * (0.4 + 0.06 * Sin(Time / 9 + phase)));
      var rim := y + Width div 2;
      Pen.Color := ARGB(130, Color);
      for var arm := -2 to 2 do
      begin
        GraphABC.MoveTo(middle + arm * r div 3, rim);
        for var i := 1 to 5 do
          LineTo(Round(middle + arm * r / 3 + i * Sin(Time / 9 - i + arm)), rim + i * (y + Height - rim) div 5);
      end;
      Brush.Color := ARGB(110, Color);
      FillPie(middle, rim, r, 0, 180);
      FillPie(middle, rim, 2 * r div 3, 0, 180);
    end;

    procedure Live; override;
    begin
      py -= 0.3 - 0.4 * Cos(Time / 9 + phase);
      if py < -Height then
        (px, py) := (Between(60, TankWidth - 60), TankHeight + Height);
      Center := Pnt(Round(px + 20 * Sin(Time / 90 + phase)), Round(py));
      Redraw;
    end;
  end;

  Crumb = class(Dweller)
    procedure Draw(x, y: integer); override;
    begin
      Brush.Color := Color;
      FillEllipse(x, y, x + Width, y + Height);
    end;

    procedure Live; override;
    begin
      py += 0.7;
      Center := Pnt(Round(px + 4 * Sin(py / 12 + phase)), Round(py));
      Visible := Visible and (py < Seabed);
    end;
  end;

  Fish = class(Dweller)
    vx, vy, goalX, goalY: real;
    Stripes: GColor;
    { Рыбка из стайки плывёт за вожаком. One of a shoal follows its leader. }
    Leader: Fish;
    { Её место в стайке. Its place in the shoal. }
    asideX, asideY: real;

    procedure Draw(x, y: integer); override;
    var
      facing, wag: real;

      { Точка рыбы: от хвоста (-1) до носа (1). A point of the fish, from its tail (-1) to its nose (1). }
      function At(along, across: real) :=
        Pnt(Round(x + Width / 2 * (1 + along * facing)), Round(y + Height / 2 * (1 + across)));

    begin
      { На повороте рыба видна с носа, и потому уже. A turning fish is seen from the front, so it narrows. }
      facing := Min(Max(Abs(vx) * 2.5, 0.3), 1.0) * (vx < 0 ? -1 : 1);
      wag := 0.1 * Sin(phase);
      Brush.Color := Blend(Color, Stripes, 0.4);
      FillPolygon([At(-0.4, 0), At(-0.9 + wag, -0.7), At(-0.75 + wag, 0), At(-0.9 + wag, 0.7)]);
      FillPolygon([At(0.5, -0.5), At(-0.15 + wag / 2, -1), At(-0.3, 0), At(0, 0.9), At(0.35, 0.5)]);
      Brush.Color := Color;
      FillClosedCurve([At(1, 0.05), At(0.55, -0.55), At(0, -0.55), At(-0.55, 0), At(0, 0.55), At(0.55, 0.55)]);
      Brush.Color := Stripes;
      if Leader <> nil then
        FillPolygon([At(0.6, -0.3), At(-0.5, -0.15), At(-0.5, 0.1), At(0.6, 0.1)])
      else
        for var i := 0 to 1 do
          FillClosedCurve([At(0.4 - i * 0.4, -0.58), At(0.42 - i * 0.4, 0), At(0.4 - i * 0.4, 0.58), At(0.26 - i * 0.4, 0)]);
      var eye := At(0.7, -0.12);
      Brush.Color := clWhite;
      FillCircle(eye.x, eye.y, Width div 22);
      Brush.Color := clBlack;
      FillCircle(eye.x, eye.y, Width div 44);
    end;

    { Плывёт к корму, если он близко, и съедает его. Heads for food that is near, and eats it. }
    function Feeds: boolean;
    begin
      Result := False;
      foreach var item in Objects do
        if (item is Crumb) and item.Visible and (Abs(item.Left - px) + Abs(item.Top - py) < 260) then
        begin
          (goalX, goalY) := (item.Left, item.Top);
          if PtInside(item.Left, item.Top) then
          begin
            item.Visible := False;
            Eaten += 1;
          end;
          Exit(True);
        end;
    end;

    procedure Live; override;
    begin
      var effort := 0.035;
      if Leader <> nil then
        (goalX, goalY, effort) := (Leader.px + asideX, Leader.py + asideY, 0.05)
      else if Feeds then
        effort := 0.1
      else if (goalY = 0) or (Abs(goalX - px) < 30) then
        (goalX, goalY) := (Between(-40, TankWidth + 40), Between(40, Seabed - 40));
      var distance := Sqrt(Sqr(goalX - px) + Sqr(goalY - py)) + 1;
      vx := 0.975 * vx + effort * (goalX - px) / distance;
      vy := 0.95 * vy + effort * (goalY - py) / distance;
      (px, py) := (px + vx, py + vy);
      phase += 0.15 + 0.12 * Abs(vx);
      Center := Pnt(Round(px), Round(py));
      Redraw;
    end;
  end;

{ Вода, лучи, песок и камни рисуются один раз. The water, the rays, the sand and the stones are drawn once. }
procedure DrawTank;
begin
  for var y := 0 to TankHeight do
    Line(0, y, TankWidth, y, Blend(Surface, Deep, Sqrt(y / TankHeight)));
  Brush.Color := ARGB(9, clWhite);
  loop 22 do
  begin
    var x := Random(TankWidth);
    var reach := Random(200, Seabed);
    FillPolygon([Pnt(x, 0), Pnt(x + Random(15, 60), 0), Pnt(x - reach div 3, reach)]);
  end;
  for var x := 0 to TankWidth do
  begin
    Line(x, Round(Seabed - 45 + 22 * Sin(x / 95) + 8 * Sin(x / 31)), x, TankHeight, Blend(Deep, clBlack, 0.2));
    Line(x, Round(Seabed + 9 * Sin(x / 70 + 2)), x, TankHeight, Blend(Sand, Deep, 0.35));
  end;
  loop 2500 do
    SetPixel(Random(TankWidth), Random(Seabed + 10, TankHeight), Blend(Sand, Deep, Between(0.1, 0.6)));
  loop 26 do
  begin
    var (x, y, r) := (Random(TankWidth), Random(Seabed + 12, TankHeight), Random(4, 15));
    var stone := Blend(clRosyBrown, Deep, Between(0.3, 0.7));
    Brush.Color := stone;
    FillEllipse(x - 2 * r, y - r, x + 2 * r, y + r);
    Brush.Color := Blend(stone, clWhite, 0.12);
    FillEllipse(x - r, y - r + 1, x + 3 * r div 2, y);
  end;
end;

{ Дальнее меньше и тонет в синеве. What is far (haze 1) is smaller, and fades into the blue. }
procedure AddWeeds(count: integer; haze: real);
begin
  loop count do
  begin
    var height := Random(90, 230);
    var root := TankHeight - Round(65 * haze);
    new Weed(Random(TankWidth), root - height div 2, 50, height, Blend(RGB(Random(90), Random(130, 200), 70), Deep, haze));
  end;
end;

procedure AddBubbles(count: integer);
begin
  loop count do
  begin
    var size := Random(4, 10);
    new Bubble(Random(560, 580), Random(Seabed), size, size, clWhite);
  end;
end;

function NewFish(length: integer; body, stripes: Color; haze: real): Fish;
begin
  length := Round(length * (1 - haze));
  Result := new Fish(Random(TankWidth), Random(60, Seabed - 60), length, length * 3 div 5, Blend(body, Deep, haze));
  Result.Stripes := Blend(stripes, Deep, haze);
end;

procedure AddShoal(count: integer);
begin
  var first := NewFish(36, clCrimson, clAqua, 0.1);
  loop count do
    with NewFish(30, clCrimson, clAqua, Between(0, 0.25)) do
      (Leader, asideX, asideY) := (first, Between(-70, 70), Between(-45, 45));
end;

procedure NextFrame;
begin
  Time += 1;
  for var i := ObjectsCount - 1 downto 0 do
    if Objects[i].Visible then
      Dweller(Objects[i]).Live
    else
      Objects[i].Destroy;
  RedrawObjects;
end;

procedure DropFood(x, y, button: integer);
const
  Crowded = 120;
begin
  if ObjectsCount < Crowded then
    loop 5 do
      new Crumb(x + Random(-20, 20), y + Random(-15, 15), 5, 5, clKhaki);
end;

procedure KeyDown(key: integer);
begin
  if key = VK_Escape then
    Window.Close;
end;

begin
  Randomize;
  Window.Title := 'Аквариум';
  Window.SetSize(TankWidth, TankHeight);
  LockDrawing;
  DrawTank;
  UnlockDrawing;
  LockDrawingObjects;
  AddWeeds(9, 0.7);
  NewFish(90, clGold, clBlack, 0.5);
  NewFish(90, clOrchid, clWhite, 0.45);
  new Jellyfish(Random(100, TankWidth - 100), 330, 60, 95, clPink);
  AddWeeds(6, 0.4);
  AddBubbles(14);
  AddShoal(11);
  NewFish(84, clDodgerBlue, clYellow, 0.15);
  NewFish(76, clOrangeRed, clWhite, 0.1);
  NewFish(96, clGold, clBlack, 0);
  NewFish(70, clDarkOrange, clWhite, 0);
  AddWeeds(4, 0.05);
  OnMouseDown := DropFood;
  OnKeyDown := KeyDown;
  CreateTimerAndStart(FrameMs, NextFrame);
end.
