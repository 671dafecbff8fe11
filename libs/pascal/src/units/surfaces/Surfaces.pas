unit Surfaces;

{ The machine's pictures, over which Forms builds TCanvas and TBitmap. Only the library can use this unit. }

interface

uses Classes;

type
  TSurface = integer;

function NewSurface: TSurface; external;
procedure FreeSurface(surface: TSurface); external;
procedure ResizeSurface(surface: TSurface; width, height: integer); external;
{ The same, at no cost if the size stays; what is added has a colour. }
procedure StretchSurface(surface: TSurface; width, height, color: integer); external;
function SurfaceWidth(surface: TSurface): integer; external;
function SurfaceHeight(surface: TSurface): integer; external;
procedure LoadSurface(surface: TSurface; name: string); external;
procedure UnpackSurface(surface: TSurface; name, base64: string); external;
{ Reads an image list as a form file stores it, into one picture. Gives the number of images and their size. }
function UnpackImages(surface: TSurface; name, base64: string; var size: TPoint): integer; external;
procedure DuplicateSurface(surface, source: TSurface); external;
{ Whether a colour is left out where it is drawn: this one, or that of the bottom left pixel. }
procedure LeaveOut(surface: TSurface; transparent, hasColor: boolean; color: integer); external;
procedure SaveSurface(surface: TSurface; name: string); external;
{ Makes an area of the picture and its copy in bytes agree; depth is the bytes of a pixel. }
procedure MergeRows(surface: TSurface; var first: byte; size, depth: integer; area: TRect); external;

procedure UseTools(surface: TSurface; penColor, penWidth, penStyle, penMode, brushColor, brushStyle: integer);
  external;
procedure UseFont(surface: TSurface; color, size, style: integer; name: string); external;

procedure Wipe(surface: TSurface; color: integer); external;
function PixelAt(surface: TSurface; x, y: integer): integer; external;
procedure DrawPixel(surface: TSurface; x, y, color: integer); external;
procedure MovePen(surface: TSurface; x, y: integer); external;
function PenPlace(surface: TSurface): TPoint; external;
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
procedure DrawBezier(surface: TSurface; const points: array of TPoint); external;
procedure Flood(surface: TSurface; x, y, color: integer; toBorder: boolean); external;
{ A width or a height of 0 is the source's own. }
procedure DrawSurface(surface, source: TSurface; x, y, width, height: integer); external;
procedure CopySurface(surface: TSurface; target: TRect; source: TSurface; part: TRect; mode: integer); external;

procedure DrawTextAt(surface: TSurface; x, y: integer; s: string); external;
procedure DrawTextWithin(surface: TSurface; r: TRect; x, y: integer; s: string); external;
{ Windows' DrawText, with its flags. }
function DrawTextInBox(surface: TSurface; s: string; var r: TRect; flags: integer): integer; external;
function WidthOfText(surface: TSurface; s: string): integer; external;
function HeightOfText(surface: TSurface; s: string): integer; external;

implementation

end.
