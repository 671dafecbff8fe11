unit Surfaces;

{ The machine's pictures, over which Forms builds TCanvas and TBitmap. Only the library can use this unit. }

interface

uses Classes;

type
  TSurface = integer;

function NewSurface: TSurface; external;
procedure FreeSurface(surface: TSurface); external;
procedure ResizeSurface(surface: TSurface; width, height: integer); external;
function SurfaceWidth(surface: TSurface): integer; external;
function SurfaceHeight(surface: TSurface): integer; external;
procedure LoadSurface(surface: TSurface; name: string); external;
procedure UnpackSurface(surface: TSurface; name, base64: string); external;
procedure SaveSurface(surface: TSurface; name: string); external;

procedure UseTools(surface: TSurface; penColor, penWidth, penStyle, brushColor, brushStyle: integer); external;
procedure UseFont(surface: TSurface; color, size, style: integer; name: string); external;

procedure Wipe(surface: TSurface; color: integer); external;
function PixelAt(surface: TSurface; x, y: integer): integer; external;
procedure DrawPixel(surface: TSurface; x, y, color: integer); external;
procedure MovePen(surface: TSurface; x, y: integer); external;
procedure DrawLineTo(surface: TSurface; x, y: integer); external;
procedure DrawRectangle(surface: TSurface; x1, y1, x2, y2: integer); external;
procedure FillRectangle(surface: TSurface; x1, y1, x2, y2: integer); external;
procedure DrawRoundRect(surface: TSurface; x1, y1, x2, y2, width, height: integer); external;
procedure DrawEllipse(surface: TSurface; x1, y1, x2, y2: integer); external;
procedure DrawArc(surface: TSurface; x1, y1, x2, y2, x3, y3, x4, y4: integer); external;
procedure DrawChord(surface: TSurface; x1, y1, x2, y2, x3, y3, x4, y4: integer); external;
procedure DrawPie(surface: TSurface; x1, y1, x2, y2, x3, y3, x4, y4: integer); external;
procedure DrawPolygon(surface: TSurface; const points: array of TPoint); external;
procedure DrawPolyline(surface: TSurface; const points: array of TPoint); external;
procedure Flood(surface: TSurface; x, y, color: integer; toBorder: boolean); external;
{ A width or a height of 0 is the source's own. }
procedure DrawSurface(surface, source: TSurface; x, y, width, height: integer; transparent: boolean); external;

procedure DrawText(surface: TSurface; x, y: integer; s: string); external;
function WidthOfText(surface: TSurface; s: string): integer; external;
function HeightOfText(surface: TSurface; s: string): integer; external;

implementation

end.
