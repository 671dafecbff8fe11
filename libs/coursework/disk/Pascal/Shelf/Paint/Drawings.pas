{ Рисунок, его файл и его прошлое. Об окне здесь ничего не известно.
  A picture, its file and its past. It knows nothing of the window. }
unit Drawings;

interface

uses
  Types, SysUtils, Classes, Graphics;

const
  MaxSide = 2000;

type
  TDrawing = class
  private
    { Копии рисунка для отмены и для повтора; ближайшая - последняя.
      Copies of the picture, to undo and to redo; the nearest is the last. }
    past, future: TList;
    procedure Replace(newBitmap: TBitmap; newName: string);
    procedure Travel(source, target: TList);
    function Area: TRect;
  public
    bitmap: TBitmap;
    fileName: string;
    isModified: boolean;
    constructor Create(width, height: integer);
    procedure StartNew(width, height: integer);
    procedure Load(name: string);
    procedure Save(name: string);
    { Вызывается перед каждым изменением. It is called before each change. }
    procedure Remember;
    { Рисунок, каким он был при последнем Remember. The picture as it was at the last Remember. }
    function Remembered: TBitmap;
    function CanUndo: boolean;
    function CanRedo: boolean;
    procedure Undo;
    procedure Redo;
    procedure Clear(color: TColor);
    procedure Resize(width, height: integer; color: TColor);
    procedure Mirror;
    procedure Flip;
    procedure Invert;
  end;

implementation

uses
  Math;

const
  MaxUndoSteps = 20;
  { У большого рисунка шагов меньше, чтобы хватило памяти. A large picture has fewer steps, to spare the memory. }
  MaxUndoPixels = 2 * MaxSide * MaxSide;

function NewSheet(width, height: integer; color: TColor): TBitmap;
begin
  Result := TBitmap.Create;
  Result.PixelFormat := pf24bit;
  Result.Width := EnsureRange(width, 1, MaxSide);
  Result.Height := EnsureRange(height, 1, MaxSide);
  Result.Canvas.Brush.Color := color;
  Result.Canvas.FillRect(Rect(0, 0, Result.Width, Result.Height));
end;

function CopyOf(source: TBitmap): TBitmap;
begin
  Result := NewSheet(source.Width, source.Height, clWhite);
  Result.Canvas.Draw(0, 0, source);
end;

function PixelsIn(copies: TList): integer;
var
  i: integer;
begin
  Result := 0;
  for i := 0 to copies.Count - 1 do
    Inc(Result, TBitmap(copies[i]).Width * TBitmap(copies[i]).Height);
end;

procedure DropOldest(copies: TList);
begin
  TBitmap(copies[0]).Free;
  copies.Delete(0);
end;

procedure DropAll(copies: TList);
begin
  while copies.Count > 0 do
    DropOldest(copies);
end;

constructor TDrawing.Create(width, height: integer);
begin
  inherited Create;
  past := TList.Create;
  future := TList.Create;
  StartNew(width, height);
end;

function TDrawing.Area: TRect;
begin
  Result := Rect(0, 0, bitmap.Width, bitmap.Height);
end;

{ Файл. The file. }

procedure TDrawing.Replace(newBitmap: TBitmap; newName: string);
begin
  DropAll(past);
  DropAll(future);
  bitmap.Free;
  bitmap := newBitmap;
  fileName := newName;
  isModified := False;
end;

procedure TDrawing.StartNew(width, height: integer);
begin
  Replace(NewSheet(width, height, clWhite), '');
end;

{ Если файл не читается, прежний рисунок остаётся. If the file cannot be read, the former picture stays. }
procedure TDrawing.Load(name: string);
var
  loaded: TBitmap;
begin
  loaded := TBitmap.Create;
  try
    loaded.LoadFromFile(name);
    if Max(loaded.Width, loaded.Height) > MaxSide then
      raise Exception.CreateFmt('Сторона рисунка больше %d точек.', [MaxSide]);
    Replace(CopyOf(loaded), name);
  finally
    loaded.Free;
  end;
end;

procedure TDrawing.Save(name: string);
begin
  bitmap.SaveToFile(name);
  fileName := name;
  isModified := False;
end;

{ Отмена. Undoing. }

procedure TDrawing.Remember;
begin
  DropAll(future);
  past.Add(CopyOf(bitmap));
  while (past.Count > MaxUndoSteps) or (PixelsIn(past) > MaxUndoPixels) do
    DropOldest(past);
  isModified := True;
end;

function TDrawing.Remembered: TBitmap;
begin
  Result := TBitmap(past.Last);
end;

function TDrawing.CanUndo: boolean;
begin
  Result := past.Count > 0;
end;

function TDrawing.CanRedo: boolean;
begin
  Result := future.Count > 0;
end;

procedure TDrawing.Travel(source, target: TList);
begin
  if source.Count = 0 then
    Exit;
  target.Add(bitmap);
  bitmap := TBitmap(source.Last);
  source.Delete(source.Count - 1);
  isModified := True;
end;

procedure TDrawing.Undo;
begin
  Travel(past, future);
end;

procedure TDrawing.Redo;
begin
  Travel(future, past);
end;

{ Весь рисунок сразу. The whole picture at once. }

procedure TDrawing.Clear(color: TColor);
begin
  Remember;
  bitmap.Canvas.Brush.Color := color;
  bitmap.Canvas.FillRect(Area);
end;

procedure TDrawing.Resize(width, height: integer; color: TColor);
begin
  Remember;
  bitmap.Free;
  bitmap := NewSheet(width, height, color);
  bitmap.Canvas.Draw(0, 0, Remembered);
end;

{ Если у прямоугольника поменять стороны местами, копия выйдет зеркальной.
  If a rectangle's sides change places, the copy comes out mirrored. }
procedure TDrawing.Mirror;
begin
  Remember;
  bitmap.Canvas.CopyRect(Rect(bitmap.Width - 1, 0, -1, bitmap.Height), Remembered.Canvas, Area);
end;

procedure TDrawing.Flip;
begin
  Remember;
  bitmap.Canvas.CopyRect(Rect(0, bitmap.Height - 1, bitmap.Width, -1), Remembered.Canvas, Area);
end;

procedure TDrawing.Invert;
begin
  Remember;
  bitmap.Canvas.CopyMode := cmNotSrcCopy;
  bitmap.Canvas.CopyRect(Area, Remembered.Canvas, Area);
  bitmap.Canvas.CopyMode := cmSrcCopy;
end;

end.
