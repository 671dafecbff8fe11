{ Картинки на кнопках. Каждая буква - точка своего цвета: их можно перерисовать прямо здесь.
  The pictures on the buttons. Each letter is a dot of its colour, so they can be redrawn right here. }
unit ToolIcons;

interface

uses
  Types, Graphics, Tools;

procedure DrawToolIcon(icon: TBitmap; tool: TTool);
procedure DrawThicknessIcon(icon: TBitmap; thickness: TThickness);
procedure DrawFillingIcon(icon: TBitmap; filling: TFilling);

implementation

const
  { Цвет левого нижнего угла картинки кнопка не рисует. A button leaves out the colour of its picture's bottom left corner. }
  Unseen = clFuchsia;
  IconWidth = 16;
  IconHeight = 13;
  SampleWidth = 41;
  SampleHeight = 13;

  Icons: array[TTool, 1..IconHeight] of string = (
    { tlPencil }
    ('..........###...',
     '.........#rrr#..',
     '........#wwrr#..',
     '.......#yyww#...',
     '......#yyyo#....',
     '.....#yyyo#.....',
     '....#yyyo#......',
     '...#yyyo#.......',
     '..#yyyo#........',
     '..#wyo#.........',
     '.#www#..........',
     '.####...........',
     '.##.............'),
    { tlBrush }
    ('............##..',
     '...........#oo#.',
     '..........#oo#..',
     '.........#oo#...',
     '........#oo#....',
     '.......#oo#.....',
     '......#ss#......',
     '....###s#.......',
     '...#bbb#........',
     '..#bbbb#........',
     '..#bbb#.........',
     '.#bbb#..........',
     '.####...........'),
    { tlEraser }
    ('................',
     '................',
     '.......########.',
     '......#yyyyyy##.',
     '.....#yyyyyy#o#.',
     '....#yyyyyy#oo#.',
     '...#yyyyyy#oo#..',
     '..#yyyyyy#oo#...',
     '.########oo#....',
     '.#wwwwww#o#.....',
     '.#wwwwww##......',
     '.########.......',
     '................'),
    { tlFill }
    ('......##........',
     '.....#..#.......',
     '.....#.###......',
     '.....##ww##.....',
     '...bb#www#s#....',
     '..bb#wwww#ss#...',
     '.bb#wwww###ss#..',
     '.bb#wwwwwssss#..',
     '.bb.#wwwssss#...',
     '.bb..#wssss#....',
     '.b....#sss#.....',
     '.b.....#s#......',
     '........#.......'),
    { tlSpray }
    ('.b.b............',
     'b.b.b.b..##.....',
     '.b.b.b.b.##.....',
     'b.b.b...####....',
     '.b.....#wsss#...',
     'b......######...',
     '.......#wrrr#...',
     '.......#wrrr#...',
     '.......#wyyr#...',
     '.......#wyyr#...',
     '.......#wrrr#...',
     '.......#wrrr#...',
     '.......######...'),
    { tlPicker }
    ('...........###..',
     '..........#####.',
     '........#######.',
     '.........#####..',
     '........#w###...',
     '.......#wws##...',
     '......#wws#.....',
     '.....#wws#......',
     '....#bbb#.......',
     '...#bbb#........',
     '..#bbb#.........',
     '..#b##..........',
     '.###............'),
    { tlLine }
    ('.............##.',
     '............##..',
     '...........##...',
     '..........##....',
     '.........##.....',
     '........##......',
     '.......##.......',
     '......##........',
     '.....##.........',
     '....##..........',
     '...##...........',
     '..##............',
     '.##.............'),
    { tlText }
    ('.......##.......',
     '.......##.......',
     '......####......',
     '......#.##......',
     '.....##.###.....',
     '.....#...##.....',
     '....##...###....',
     '....########....',
     '...##.....###...',
     '...#.......##...',
     '..##.......###..',
     '.####.....#####.',
     '................'),
    { tlRectangle }
    ('................',
     '.##############.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.##############.',
     '................'),
    { tlEllipse }
    ('................',
     '.....######.....',
     '...##......##...',
     '..#..........#..',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '.#............#.',
     '..#..........#..',
     '...##......##...',
     '.....######.....',
     '................'));

function ColorOf(letter: char): TColor;
const
  Orange = $2080D0;
begin
  case letter of
    '#': Result := clBlack;
    'w': Result := clWhite;
    's': Result := clSilver;
    'r': Result := clRed;
    'o': Result := Orange;
    'y': Result := clYellow;
    'b': Result := clBlue;
  else
    Result := Unseen;
  end;
end;

procedure StartIcon(icon: TBitmap; width, height: integer);
begin
  icon.Width := width;
  icon.Height := height;
  icon.Canvas.Brush.Color := Unseen;
  icon.Canvas.FillRect(Rect(0, 0, width, height));
end;

procedure DrawToolIcon(icon: TBitmap; tool: TTool);
var
  x, y: integer;
begin
  StartIcon(icon, IconWidth, IconHeight);
  for y := 1 to IconHeight do
    for x := 1 to IconWidth do
      icon.Canvas.Pixels[x - 1, y - 1] := ColorOf(Icons[tool, y][x]);
end;

procedure DrawThicknessIcon(icon: TBitmap; thickness: TThickness);
var
  width: integer;
begin
  width := LineWidths[thickness];
  StartIcon(icon, SampleWidth, SampleHeight);
  icon.Canvas.Brush.Color := clBlack;
  icon.Canvas.FillRect(Bounds(1, (SampleHeight - width) div 2, SampleWidth - 2, width));
end;

procedure DrawFillingIcon(icon: TBitmap; filling: TFilling);
const
  Insides: array[TFilling] of TColor = (Unseen, clSilver, clBlack);
begin
  StartIcon(icon, SampleWidth, SampleHeight);
  icon.Canvas.Brush.Color := Insides[filling];
  icon.Canvas.Rectangle(1, 1, SampleWidth - 1, SampleHeight - 1);
end;

end.
