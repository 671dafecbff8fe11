unit IniFile;

{ PascalABC.NET's settings files. Unlike Delphi's, they are written only by Save. }

interface

uses IniFiles;

type
  TIniFile = class(TMemIniFile)
    function ReadBoolean(section, name: string; fallback: boolean): boolean;
    procedure WriteBoolean(section, name: string; value: boolean);
    procedure Save;
  end;

implementation

const
  Truths: array[boolean] of string = ('False', 'True');

function TIniFile.ReadBoolean(section, name: string; fallback: boolean): boolean;
begin
  Result := UpperCase(ReadString(section, name, Truths[fallback])) = UpperCase(Truths[True]);
end;

procedure TIniFile.WriteBoolean(section, name: string; value: boolean);
begin
  WriteString(section, name, Truths[value]);
end;

procedure TIniFile.Save;
begin
  UpdateFile;
end;

end.
