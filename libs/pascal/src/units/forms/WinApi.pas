unit WinApi;

{ The few calls to Windows that forms' programs make: a part of Forms. }

interface

uses Classes, Controls, Surfaces, Widgets;

const
  { The flags of MessageBox: its buttons, an icon, and a manner, which changes nothing }
  MB_OK = 0;
  MB_OKCANCEL = 1;
  MB_ABORTRETRYIGNORE = 2;
  MB_YESNOCANCEL = 3;
  MB_YESNO = 4;
  MB_RETRYCANCEL = 5;
  MB_ICONERROR = 16;
  MB_ICONSTOP = MB_ICONERROR;
  MB_ICONHAND = MB_ICONERROR;
  MB_ICONQUESTION = 32;
  MB_ICONWARNING = 48;
  MB_ICONEXCLAMATION = MB_ICONWARNING;
  MB_ICONINFORMATION = 64;
  MB_ICONASTERISK = MB_ICONINFORMATION;
  MB_DEFBUTTON1 = 0;
  MB_DEFBUTTON2 = $100;
  MB_DEFBUTTON3 = $200;
  MB_APPLMODAL = 0;
  MB_SYSTEMMODAL = $1000;
  MB_TASKMODAL = $2000;

  { Its answers }
  IDOK = mrOk;
  IDCANCEL = mrCancel;
  IDABORT = mrAbort;
  IDRETRY = mrRetry;
  IDIGNORE = mrIgnore;
  IDYES = mrYes;
  IDNO = mrNo;
  ID_OK = IDOK;
  ID_CANCEL = IDCANCEL;
  ID_YES = IDYES;
  ID_NO = IDNO;

  { The mouse's buttons, for GetKeyState }
  VK_LButton = 1;
  VK_RButton = 2;

  { What GetSystemMetrics is asked }
  SM_CXSCREEN = 0;
  SM_CYSCREEN = 1;

  { How BitBlt joins its source to its target }
  SRCCOPY = cmSrcCopy;
  SRCAND = cmSrcAnd;
  SRCPAINT = cmSrcPaint;
  SRCINVERT = cmSrcInvert;

  { How DrawText lays its text out }
  DT_TOP = 0;
  DT_LEFT = 0;
  DT_CENTER = 1;
  DT_RIGHT = 2;
  DT_VCENTER = 4;
  DT_BOTTOM = 8;
  DT_WORDBREAK = $10;
  DT_SINGLELINE = $20;
  DT_EXPANDTABS = $40;
  DT_NOCLIP = $100;
  DT_CALCRECT = $400;
  DT_NOPREFIX = $800;
  DT_EDITCONTROL = $2000;
  DT_END_ELLIPSIS = $8000;

/// Shows a message with the buttons that the flags name, and returns the answer.
/// Показывает сообщение с кнопками, заданными во flags, и возвращает ответ.
function MessageBox(window: integer; text, caption: string; flags: integer): integer;

/// Accepted; it makes no sound.
/// Ничего не делает: звука нет.
procedure Beep;

/// Below zero while a key or a mouse button is held, as far as the program has taken its events.
/// Меньше нуля, пока нажата клавиша или кнопка мыши; учитывает уже обработанные события.
function GetKeyState(key: integer): integer; external;

/// The same as GetKeyState.
/// То же, что GetKeyState.
function GetAsyncKeyState(key: integer): integer; external name 'GetKeyState';

/// Where the mouse was last seen, on the screen.
/// Где мышь была в последний раз, в координатах экрана.
function GetCursorPos(var place: TPoint): boolean;

/// The screen's width or height; 0 for anything else.
/// Ширина или высота экрана; для остального 0.
function GetSystemMetrics(which: integer): integer;

/// Copies a rectangle between two canvases, given by their Handle.
/// Копирует прямоугольник с одного холста на другой; холсты заданы своими Handle.
function BitBlt(target, x, y, width, height, source, fromX, fromY, mode: integer): boolean;

/// Writes count characters, or all for -1, in a rectangle of the canvas with this Handle, and gives their height.
/// Пишет count знаков, а при -1 весь текст, в прямоугольнике на холсте с этим Handle и даёт высоту текста.
function DrawText(canvas: integer; text: string; count: integer; var r: TRect; flags: integer): integer;

implementation

uses Applications;

function AskWithFlags(text, caption: string; flags: integer): integer;
const
  ButtonFlags = 7;
  IconFlags = $70;
var
  icon: TMessageIcon;
begin
  case flags and IconFlags of
    MB_ICONERROR: icon := miError;
    MB_ICONQUESTION: icon := miQuestion;
    MB_ICONWARNING: icon := miWarning;
    MB_ICONINFORMATION: icon := miInformation;
  else
    icon := miNone;
  end;
  case flags and ButtonFlags of
    MB_OKCANCEL: Result := Ask(caption, text, [IDOK, IDCANCEL], icon);
    MB_ABORTRETRYIGNORE: Result := Ask(caption, text, [IDABORT, IDRETRY, IDIGNORE], icon);
    MB_YESNOCANCEL: Result := Ask(caption, text, [IDYES, IDNO, IDCANCEL], icon);
    MB_YESNO: Result := Ask(caption, text, [IDYES, IDNO], icon);
    MB_RETRYCANCEL: Result := Ask(caption, text, [IDRETRY, IDCANCEL], icon);
  else
    Result := Ask(caption, text, [IDOK], icon);
  end;
end;

function MessageBox(window: integer; text, caption: string; flags: integer): integer;
begin
  Result := AskWithFlags(text, caption, flags);
end;

procedure Beep;
begin
end;

function GetCursorPos(var place: TPoint): boolean;
begin
  place := Mouse.CursorPos;
  Result := True;
end;

function GetSystemMetrics(which: integer): integer;
begin
  case which of
    SM_CXSCREEN: Result := Screen.Width;
    SM_CYSCREEN: Result := Screen.Height;
  else
    Result := 0;
  end;
end;

function BitBlt(target, x, y, width, height, source, fromX, fromY, mode: integer): boolean;
begin
  CopySurface(target, Bounds(x, y, width, height), source, Bounds(fromX, fromY, width, height), mode);
  Result := True;
end;

function DrawText(canvas: integer; text: string; count: integer; var r: TRect; flags: integer): integer;
begin
  if count >= 0 then
    text := Copy(text, 1, count);
  Result := DrawTextInBox(canvas, text, r, flags);
end;

end.
