unit Figures;

{ What ABCObjects keeps on the screen. A figure is a list of drawing calls, a place, and the figures
  that it holds. The window shows the figures over whatever GraphABC has drawn.
  Only the library can use this unit. }

interface

const
  { The holders of all other figures; buttons lie over the rest. }
  AllFigures = -1;
  AllControls = -2;

function NewFigure(holder: integer): integer; external;
{ With all that it holds }
procedure DropFigure(figure: integer); external;

{ Between these two, GraphABC's calls are kept for a figure instead of being drawn. }
procedure BeginLook; external;
procedure EndLook(figure: integer); external;

{ From the corner of its holder }
procedure PlaceFigure(figure, x, y, width, height: integer; visible: boolean); external;
{ Puts it first or last in a holder, which may be the one that it had. }
procedure HoldFigure(figure, holder: integer; inFront: boolean); external;
function CountHeld(holder: integer): integer; external;
{ From 0, back to front; 0 if there is none }
function HeldFigure(holder, index: integer): integer; external;

{ Whether both paint some pixel in a colour other than white }
function FiguresOverlap(first, second: integer): boolean; external;
{ From the figure's own corner }
function FigureCovers(figure, x, y: integer): boolean; external;

{ While it is locked, the window shows the figures as ShowFigures last found them. }
procedure LockFigures(locked: boolean); external;
procedure ShowFigures; external;

{ Objects[i] counts from 1 in Pascal ABC, and from 0 in PascalABC.NET. }
function FirstIndex: integer; external;
{ HeldFigure, counting from FirstIndex }
function IndexedFigure(holder, index: integer): integer; external;
{ Raises an exception, in the language of the run. }
procedure Refuse(russian, english: string); external;

implementation

end.
