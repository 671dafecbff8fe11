import { type LibraryUnit, formula, pascal } from './definition.ts';
import { keyConstants } from './graph-constants.ts';

/** Lists, points and key codes: the parts of Classes, Types and Windows that need no form. */
export const classesSource = (): LibraryUnit => pascal`unit Classes;
interface
${keyConstants()}
type
  TNotifyEvent = procedure(Sender: TObject) of object;
  TShiftState = set of (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TPoint = record X, Y: integer end;
  TRect = record Left, Top, Right, Bottom: integer end;
  EStringListError = EListError;
  TList = class
  private
    all: array of Pointer;
    size: integer;
    function Get(i: integer): Pointer; begin Check(i); Result := all[i] end;
    procedure Put(i: integer; item: Pointer); begin Check(i); all[i] := item end;
    procedure Check(i: integer); begin if (i < 0) or (i >= size) then raise EListError.CreateFmt('List index out of bounds (%d)', [i]) end;
  public
    function Add(item: Pointer): integer;
    begin
      if size = Length(all) then SetLength(all, size * 2 + 8);
      all[size] := item; Result := size; Inc(size)
    end;
    procedure Delete(i: integer); begin Check(i); Dec(size); for var k := i to size - 1 do all[k] := all[k + 1] end;
    function IndexOf(item: Pointer): integer; begin Result := size - 1; while (Result >= 0) and (all[Result] <> item) do Dec(Result) end;
    procedure Clear; begin size := 0 end;
    property Count: integer read size;
    property Items[i: integer]: Pointer read Get write Put; default;
  end;
  TStrings = class
  private
    all: array of string;
    size: integer;
    procedure Check(i, limit: integer); begin if (i < 0) or (i >= limit) then raise EListError.CreateFmt('List index out of bounds (%d)', [i]) end;
    function Get(i: integer): string; begin Check(i, size); Result := all[i] end;
    procedure Put(i: integer; s: string); begin Check(i, size); all[i] := s; Changed end;
    procedure Push(s: string); begin if size = Length(all) then SetLength(all, size * 2 + 8); all[size] := s; Inc(size) end;
    function GetText: string; begin for var i := 0 to size - 1 do Result += all[i] + #10 end;
    procedure SetText(s: string); begin Parse(s); Changed end;
  protected
    procedure Changed; virtual; begin end;
    procedure Added(s: string); virtual; begin end;
    procedure Parse(s: string);
    begin
      size := 0;
      var line := '';
      for var i := 1 to Length(s) do
        if (s[i] = #10) or (s[i] = #13) and (s[i + 1] <> #10) then begin Push(line); line := '' end
        else if s[i] <> #13 then line += s[i];
      if line <> '' then Push(line)
    end;
  public
    function Add(s: string): integer; begin Result := size; Push(s); Added(s) end;
    procedure Append(s: string); begin Add(s) end;
    procedure Insert(i: integer; s: string); begin Check(i, size + 1); Push(s); for var k := size - 1 downto i + 1 do all[k] := all[k - 1]; Put(i, s) end;
    procedure Delete(i: integer); begin Check(i, size); Dec(size); for var k := i to size - 1 do all[k] := all[k + 1]; Changed end;
    procedure Clear; begin size := 0; Changed end;
    procedure Assign(source: TStrings); begin SetText(source.GetText) end;
    procedure AddStrings(source: TStrings); begin SetText(GetText + source.GetText) end;
    function IndexOf(s: string): integer;
    begin
      for var i := 0 to size - 1 do if UpperCase(all[i]) = UpperCase(s) then Exit(i);
      Result := -1
    end;
    procedure Sort;
    begin
      var gap := size div 2;
      while gap > 0 do
      begin
        for var i := gap to size - 1 do
        begin
          var k := i;
          while (k >= gap) and (UpperCase(all[k - gap]) > UpperCase(all[k])) do begin Swap(all[k], all[k - gap]); k -= gap end
        end;
        gap := gap div 2
      end;
      Changed
    end;
    procedure BeginUpdate; begin end;
    procedure EndUpdate; begin end;
    procedure LoadFromFile(name: string);
    var f: TextFile; line: string;
    begin Reset(f, name); size := 0; while not Eof(f) do begin ReadLn(f, line); Push(line) end; CloseFile(f); Changed end;
    procedure SaveToFile(name: string); var f: TextFile; begin Rewrite(f, name); Write(f, GetText); CloseFile(f) end;
    property Count: integer read size;
    property Text: string read GetText write SetText;
    property Strings[i: integer]: string read Get write Put; default;
  end;
  TStringList = class(TStrings);
  TComponent = class
  private
    owned: TList;
    function GetCount: integer; begin Result := owned.Count end;
    function GetComponent(i: integer): TComponent; begin Result := TComponent(owned[i]) end;
  protected
    ownName: string;
    procedure SetName(value: string); virtual; begin ownName := value end;
  public
    Owner: TComponent;
    Tag: integer;
    constructor Create(AOwner: TComponent); virtual; begin owned := TList.Create; Owner := AOwner; if Owner <> nil then Owner.owned.Add(Self) end;
    function FindComponent(wanted: string): TComponent;
    begin
      for var i := 0 to owned.Count - 1 do if UpperCase(GetComponent(i).ownName) = UpperCase(wanted) then Exit(GetComponent(i));
      Result := nil
    end;
    property Name: string read ownName write SetName;
    property ComponentCount: integer read GetCount;
    property Components[i: integer]: TComponent read GetComponent;
  end;
${[
  formula('function Point(x, y: integer): TPoint', 'A point.', (...coordinates) => coordinates),
  formula('function Rect(left, top, right, bottom: integer): TRect', 'A rectangle.', (...sides) => sides),
  formula(
    'function Bounds(left, top, width, height: integer): TRect',
    'A rectangle by its size.',
    (left: number, top: number, width, height) => [left, top, left + width, top + height],
  ),
].map((known) => ({ ...known, pure: false }))}
implementation
end.`;
