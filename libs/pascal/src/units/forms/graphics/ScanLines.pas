unit ScanLines;

{ A bitmap's pixels as bytes, which a program reads and writes through ScanLine: a part of Forms. }

interface

uses Classes, Surfaces;

type
  TRGBTriple = packed record
    rgbtBlue, rgbtGreen, rgbtRed: byte;
  end;
  PRGBTriple = ^TRGBTriple;
  RGBTriple = TRGBTriple;

  TRGBQuad = packed record
    rgbBlue, rgbGreen, rgbRed, rgbReserved: byte;
  end;
  PRGBQuad = ^TRGBQuad;

  { The bytes are a copy of the picture, and Merge makes the two agree. }
  TScanLines = class
  private
    FSurface: TSurface;
    FSize: TRect;
    FDepth, FStride: integer;
    { The rows, and after them the same as they were at the last merge }
    FBytes: array of byte;
    { A row has been given out since the whole was merged. }
    FIsLent: boolean;
    function Fits: boolean;
    function Row(y, depth: integer): Pointer;
    procedure Merge(area: TRect);
    procedure MergeAll;
  end;

implementation

const
  RowAlignment = 4;

function TScanLines.Fits: boolean;
begin
  Result := (FSize.Right = SurfaceWidth(FSurface)) and (FSize.Bottom = SurfaceHeight(FSurface));
end;

function TScanLines.Row(y, depth: integer): Pointer;
begin
  if (depth <> FDepth) or not Fits then
  begin
    MergeAll;
    FSize := Rect(0, 0, SurfaceWidth(FSurface), SurfaceHeight(FSurface));
    FDepth := depth;
    FStride := (FSize.Right * depth + RowAlignment - 1) div RowAlignment * RowAlignment;
    FBytes := nil;
    SetLength(FBytes, 2 * FStride * FSize.Bottom);
  end;
  { A program may walk from one row into the others. }
  if not FIsLent then
    MergeAll;
  FIsLent := True;
  Result := @FBytes[(FSize.Bottom - 1 - y) * FStride];
end;

procedure TScanLines.Merge(area: TRect);
begin
  if Fits then
    MergeRows(FSurface, FBytes[0], Length(FBytes), FDepth, area);
end;

procedure TScanLines.MergeAll;
begin
  Merge(FSize);
  FIsLent := False;
end;

end.
