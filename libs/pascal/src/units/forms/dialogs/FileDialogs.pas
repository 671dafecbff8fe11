unit FileDialogs;

{ The dialogs that open and save a file: a part of Forms. They show the program's own folder, which is all that it can reach.
  For any other file they call on the desktop's dialog, which lends the file and types its name here. }

interface

uses Classes, ComboBoxes, DialogForms, Edits, Forms, Labels, ListBoxes;

type
  TOpenOption = (ofReadOnly, ofOverwritePrompt, ofHideReadOnly, ofNoChangeDir, ofShowHelp, ofNoValidate,
    ofAllowMultiSelect, ofExtensionDifferent, ofPathMustExist, ofFileMustExist, ofCreatePrompt, ofShareAware,
    ofNoReadOnlyReturn, ofNoTestFileCreate, ofNoNetworkButton, ofNoLongNames, ofOldStyleDialog,
    ofNoDereferenceLinks, ofEnableIncludeNotify, ofEnableSizing, ofDontAddToRecent, ofForceShowHidden);
  TOpenOptions = set of TOpenOption;

  TOpenDialog = class(TCommonDialog)
  private
    FForm: TForm;
    FPlace: TLabel;
    FList: TListBox;
    FName: TEdit;
    FKinds: TComboBox;
    { One for each of FKinds, such as *.bmp;*.jpg }
    FMasks: TStrings;
    { Within the program's folder: empty, or ending with a backslash }
    FFolder: string;
    function Saves: boolean; virtual;
    procedure Build;
    procedure ReadFilter;
    procedure ListMatches(masks: string; folders: boolean);
    procedure ShowFolder(Sender: TObject);
    procedure ItemChosen(Sender: TObject);
    procedure Browse(Sender: TObject);
    procedure Accept(Sender: TObject);
    function MayUse(path: string): boolean;
  public
    FileName, Filter, DefaultExt, InitialDir, Title: string;
    FilterIndex: integer;
    Options: TOpenOptions;
    { It has FileName alone: one file is chosen at a time. }
    Files: TStrings;
    constructor Create(AOwner: TComponent); override;
    function Execute: boolean; override;
  end;

  TSaveDialog = class(TOpenDialog)
  private
    function Saves: boolean; override;
  end;

  TOpenPictureDialog = class(TOpenDialog)
    constructor Create(AOwner: TComponent); override;
  end;

  TSavePictureDialog = class(TSaveDialog)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

uses Buttons, Dialogs, SysUtils, Widgets;

const
  ParentFolder = '..\';

procedure RequestFile(saves: boolean; name: string); external;
procedure RequestKind(caption, masks: string); external;
procedure WithdrawRequest; external;
function IsLent(name: string): boolean; external;

{ Takes what stands before a separator off a list. }
function TakeUpTo(separator: char; var list: string): string;
begin
  Result := Copy(list, 1, Pos(separator, list + separator) - 1);
  Delete(list, 1, Length(Result) + 1);
  Result := Trim(Result);
end;

function IsFolder(name: string): boolean;
begin
  Result := Copy(name, Length(name), 1) = '\';
end;

{ TOpenDialog }

constructor TOpenDialog.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FilterIndex := 1;
  Files := TStringList.Create;
end;

function TOpenDialog.Saves: boolean;
begin
  Result := False;
end;

procedure TOpenDialog.Build;
var
  verb: string;
begin
  if Saves then
    verb := Say('Сохранить', 'Save')
  else
    verb := Say('Открыть', 'Open');
  FForm := NewDialog('FileDialog', verb, 420, 290);
  if Title <> '' then
    FForm.Caption := Title;
  FPlace := PlaceLabel(FForm, '', DialogMargin, DialogMargin);
  FPlace.ShowAccelChar := False;
  PlaceLabel(FForm, Say('Имя файла:', 'File name:'), DialogMargin, 202);
  FName := TEdit(PlaceOn(FForm, TEdit, 'FileName', 90, 198, 320, 21));
  if IsLent(FileName) then
    FName.Text := FileName
  else
    FName.Text := ExtractFileName(FileName);
  PlaceLabel(FForm, Say('Тип файлов:', 'File type:'), DialogMargin, 229);
  FKinds := TComboBox(PlaceOn(FForm, TComboBox, 'FileType', 90, 225, 320, 21));
  FKinds.Style := csDropDownList;
  FKinds.OnChange := ShowFolder;
  with PlaceAnswers(FForm, 250, 255) do
  begin
    Caption := verb;
    ModalResult := mrNone;
    OnClick := Accept;
  end;
  with TButton(PlaceOn(FForm, TButton, 'Browse', DialogMargin, 255, 120, AnswerHeight)) do
  begin
    Caption := Say('Другая папка...', 'Another folder...');
    OnClick := Browse;
  end;
  FList := TListBox(PlaceOn(FForm, TListBox, 'Files', DialogMargin, 28, 400, 162));
  FList.OnClick := ItemChosen;
  FList.OnDblClick := Accept;
end;

{ A filter is written as in Texts|*.txt|Pictures|*.bmp;*.jpg }
procedure TOpenDialog.ReadFilter;
var
  rest, mask: string;
begin
  FMasks := TStringList.Create;
  rest := Filter;
  while rest <> '' do
  begin
    Charge(1, 1);
    FKinds.Items.Add(TakeUpTo('|', rest));
    mask := TakeUpTo('|', rest);
    if mask = '' then
      mask := '*';
    FMasks.Add(mask);
  end;
  if FMasks.Count = 0 then
  begin
    FKinds.Items.Add(Say('Все файлы', 'All files'));
    FMasks.Add('*');
  end;
  FKinds.ItemIndex := Max(Min(FilterIndex, FMasks.Count), 1) - 1;
end;

procedure TOpenDialog.ListMatches(masks: string; folders: boolean);
var
  names: TStringList;
  found: TSearchRec;
  status: integer;
begin
  names := TStringList.Create;
  names.Sorted := True;
  while masks <> '' do
  begin
    status := FindFirst(FFolder + TakeUpTo(';', masks), faAnyFile, found);
    while status = 0 do
    begin
      Charge(1, 1);
      if (found.Attr and faDirectory = 0) and not folders then
        names.Add(found.Name)
      else if (found.Attr and faDirectory <> 0) and folders and (found.Name[1] <> '.') then
        names.Add(found.Name + '\');
      status := FindNext(found);
    end;
    FindClose(found);
  end;
  FList.Items.AddStrings(names);
end;

procedure TOpenDialog.ShowFolder(Sender: TObject);
begin
  FPlace.Caption := Say('Папка программы', 'The program''s folder') + '\' + FFolder;
  FList.Clear;
  if FFolder <> '' then
    FList.Items.Add(ParentFolder);
  ListMatches('*', True);
  ListMatches(FMasks[FKinds.ItemIndex], False);
end;

procedure TOpenDialog.ItemChosen(Sender: TObject);
begin
  if FList.ItemIndex >= 0 then
    FName.Text := FList.Items[FList.ItemIndex];
end;

procedure TOpenDialog.Browse(Sender: TObject);
var
  i: integer;
begin
  FFolder := '';
  ShowFolder(Sender);
  FName.SetFocus;
  FName.SelectAll;
  RequestFile(Saves, ExtractFileName(FName.Text));
  Charge(FMasks.Count, 1);
  for i := FKinds.ItemIndex to FKinds.ItemIndex + FMasks.Count - 1 do
    RequestKind(FKinds.Items[i mod FMasks.Count], FMasks[i mod FMasks.Count]);
end;

function TOpenDialog.MayUse(path: string): boolean;
begin
  Result := Saves or FileExists(path);
  if not Result then
    Ask(FForm.Caption, Say('Нет файла ', 'There is no file ') + path, [mrOk])
  else if Saves and (ofOverwritePrompt in Options) and not IsLent(path) and FileExists(path) then
    Result := Ask(FForm.Caption, path + Say(' уже есть. Заменить его?', ' exists. Replace it?'), [mrYes, mrNo]) = mrYes;
end;

{ A folder's name leads into it, and a file's ends the dialog. }
procedure TOpenDialog.Accept(Sender: TObject);
var
  name: string;
begin
  name := Trim(FName.Text);
  if name = '' then
    Exit;
  if IsFolder(name) then
  begin
    if name = ParentFolder then
      FFolder := ExtractFilePath(Copy(FFolder, 1, Length(FFolder) - 1))
    else if DirectoryExists(FFolder + name) then
      FFolder := FFolder + name;
    FName.Clear;
    ShowFolder(Sender);
    Exit;
  end;
  if IsLent(name) then
    FFolder := ''
  else if (ExtractFileExt(name) = '') and (DefaultExt <> '') then
    name := name + ExtractFileExt(name + '.' + DefaultExt);
  if not MayUse(FFolder + name) then
    Exit;
  FileName := FFolder + name;
  FilterIndex := FKinds.ItemIndex + 1;
  Files.Text := FileName;
  FForm.ModalResult := mrOk;
end;

function TOpenDialog.Execute: boolean;
begin
  Build;
  ReadFilter;
  ShowFolder(Self);
  Result := Agrees(Self, FForm);
  WithdrawRequest;
  FForm.Free;
end;

{ The others }

function TSaveDialog.Saves: boolean;
begin
  Result := True;
end;

constructor TOpenPictureDialog.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  Filter := 'BMP, JPEG, PNG|*.bmp;*.jpg;*.jpeg;*.png';
end;

constructor TSavePictureDialog.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  Filter := 'BMP|*.bmp';
  DefaultExt := 'bmp';
end;

end.
