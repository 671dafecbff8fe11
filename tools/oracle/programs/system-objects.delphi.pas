//// FreeAndNil, and Exit with a result
uses SysUtils;
type TNoisy = class destructor Destroy; override; end;
destructor TNoisy.Destroy; begin Write('gone ') end;
function SignOf(n: integer): string; begin if n < 0 then Exit('minus'); Result := 'plus' end;
var thing: TNoisy;
begin thing := TNoisy.Create; FreeAndNil(thing); FreeAndNil(thing); WriteLn(Assigned(thing), SignOf(-1), SignOf(1)) end.
//// what every object knows
uses SysUtils;
var error: TObject;
begin
  error := EDivByZero.Create('oops');
  WriteLn(error.ClassName, ' ', error.ClassParent.ClassName, ' ', error.ClassType = EDivByZero, TObject.ClassParent = nil);
  WriteLn(error.InheritsFrom(Exception), error.InheritsFrom(EMathError), ' ', TObject.Create.ToString, ' ', error.ToString);
  error.Free
end.
//// the exceptions of the library
{$C+} uses SysUtils;
begin
  try Abort except on e: EAbort do WriteLn(e.Message) end;
  try StrToInt('x') except on e: EConvertError do WriteLn(e.Message) end;
  try StrToFloat('') except on e: EConvertError do WriteLn(e.Message) end;
  try EncodeTime(24, 1, 0, 0) except on e: EConvertError do WriteLn(e.Message) end;
  try Assert(ParamCount > 0) except on e: EAssertionFailed do WriteLn(e.ClassName) end;
  try Format('%d', ['text']) except on e: EConvertError do WriteLn(e.ClassName) end;
  try Format('%d %d', [1]) except on e: EConvertError do WriteLn(e.ClassName) end
end.
//// AssignFile and CloseFile
var f: TextFile; line: string;
begin AssignFile(f, 'a.txt'); Rewrite(f); Write(f, 'ёж'); CloseFile(f); Reset(f); Read(f, line); CloseFile(f); WriteLn(line) end.
