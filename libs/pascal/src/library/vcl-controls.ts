import { type ControlKind, colorOf, setChecked } from 'pc2005/forms';
import { Pictures } from '../runtime/pictures.ts';
import { Widgets } from '../runtime/widgets.ts';
import { limitedText } from '../values/operations.ts';
import { type NativeRoutine, internal } from './definition.ts';
import { setTimerRoutine } from './timers.ts';

/** Delphi's properties that are fields of a `Control`: its field, and the Pascal type. */
const PROPERTIES = {
  Left: ['left', 'integer'],
  Top: ['top', 'integer'],
  Width: ['width', 'integer'],
  Height: ['height', 'integer'],
  TabOrder: ['tabOrder', 'integer'],
  MaxLength: ['maxLength', 'integer'],
  SelStart: ['position', 'integer'],
  ItemIndex: ['position', 'integer'],
  Color: ['color', 'integer'],
  Enabled: ['enabled', 'boolean'],
  Visible: ['visible', 'boolean'],
  TabStop: ['tabStop', 'boolean'],
  ReadOnly: ['readOnly', 'boolean'],
  WordWrap: ['wordWrap', 'boolean'],
  AutoSize: ['autoSize', 'boolean'],
  Stretch: ['stretch', 'boolean'],
  Center: ['center', 'boolean'],
  Transparent: ['transparent', 'boolean'],
  Default: ['isDefault', 'boolean'],
  Cancel: ['isCancel', 'boolean'],
  Flat: ['flat', 'boolean'],
  Alignment: ['alignment', 'TAlignment'],
  PasswordChar: ['passwordChar', 'char'],
} as const;
const NAMES = Object.keys(PROPERTIES) as (keyof typeof PROPERTIES)[];
const TYPES = ['integer', 'boolean', 'TAlignment', 'char'];

function published(names: string): string {
  const declare = (name: keyof typeof PROPERTIES): string => {
    const type = PROPERTIES[name][1];
    return `property ${name}: ${type} index ${NAMES.indexOf(name)} read Get${type} write Set${type};\n`;
  };
  return (names.split(' ') as typeof NAMES).map(declare).join('');
}

const onControl = (
  heading: string,
  run: (widgets: Widgets, number: number, ...args: never[]) => unknown,
): NativeRoutine => internal(heading, (vm, number, ...args) => run(vm.use(Widgets), number, ...args));

export const controlNatives = (): NativeRoutine[] => [
  internal('function NewControl(kind: string): integer', (vm, kind) => vm.use(Widgets).create(kind)),
  onControl('function ReadProperty(h, i: integer): integer', ({ controls }, number, index) =>
    NAMES[index] === 'Color'
      ? colorOf(controls[number])
      : Number(controls[number][PROPERTIES[NAMES[index]][0]] ?? 0),
  ),
  onControl('procedure WriteProperty(h, i, value: integer)', (widgets, number, index, value) => {
    const [field, type] = PROPERTIES[NAMES[index]];
    widgets.change(number, { [field]: type === 'boolean' ? !!value : value });
  }),
  onControl('function ReadText(h: integer): string', ({ controls }, number) => controls[number].caption),
  onControl('procedure WriteText(h: integer; s: string)', (widgets, number, caption: string) => {
    const { kind, position } = widgets.controls[number];
    const kept =
      kind === 'list'
        ? position < caption.split('\n').length - 1
          ? position
          : -1
        : kind === 'edit'
          ? caption.length
          : 0;
    widgets.change(number, { caption, position: kept, allSelected: false });
  }),
  onControl('procedure AddLine(h: integer; s: string)', (widgets, number, line: string) => {
    const { caption, kind, position } = widgets.controls[number];
    const joined = limitedText(`${caption}${line}\n`);
    widgets.change(number, { caption: joined, position: kind === 'list' ? position : joined.length - 1 });
  }),
  onControl('procedure NameControl(h: integer; name: string)', (widgets, number, name) =>
    widgets.change(number, { name }),
  ),
  onControl('procedure PlaceIn(h, parent: integer)', (widgets, number, parent) =>
    widgets.setParent(number, widgets.controls[parent]),
  ),
  onControl(
    'procedure WriteFont(h, color, size, style: integer; name: string)',
    (widgets, number, color, size, style, name) =>
      widgets.change(number, { font: { color, size, style, name } }),
  ),
  onControl('function IsChecked(h: integer): boolean', ({ controls }, number) => !!controls[number].checked),
  onControl('procedure Check(h: integer; value: boolean)', (widgets, number, value) => {
    setChecked(widgets.controls, widgets.controls[number], value);
    widgets.change(number, {});
  }),
  onControl('procedure FocusControl(h: integer)', (widgets, number) =>
    widgets.formOf(number)?.focus(widgets.controls[number]),
  ),
  onControl(
    'function HasFocus(h: integer): boolean',
    (widgets, number) => widgets.formOf(number)?.focused === widgets.controls[number],
  ),
  internal('procedure ShowPicture(h, n: integer)', (vm, number, picture) =>
    vm.use(Widgets).change(number, { picture: picture ? vm.use(Pictures).at(picture).graph : undefined }),
  ),
  setTimerRoutine(),
];

const creating = (kind: ControlKind, width: number, height: number, more = ''): string =>
  `constructor Create(AOwner: TComponent); override; begin Setup(AOwner, '${kind}', ${width}, ${height}); ${more} end;`;

/** Delphi's Controls, StdCtrls and ExtCtrls, as a part of Forms. */
export const controlDeclarations = (): string => `
var Known: array of TComponent;
type
  TMouseButton = (mbLeft, mbRight, mbMiddle);
  TAlign = (alNone, alTop, alBottom, alLeft, alRight, alClient);
  TBevelCut = (bvNone, bvLowered, bvRaised, bvSpace);
  TKeyEvent = procedure(Sender: TObject; var Key: Word; Shift: TShiftState) of object;
  TKeyPressEvent = procedure(Sender: TObject; var Key: Char) of object;
  TMouseEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer) of object;
  TMouseMoveEvent = procedure(Sender: TObject; Shift: TShiftState; X, Y: Integer) of object;
  TControl = class(TComponent)
  private
    h: integer;
    ownParent: TControl;
    ownFont: TFont;
    ${TYPES.map(
      (type) => `function Get${type}(i: integer): ${type}; begin Result := ${type}(ReadProperty(h, i)) end;
      procedure Set${type}(i: integer; value: ${type}); begin WriteProperty(h, i, Ord(value)) end;`,
    ).join('\n')}
    function GetText: string; begin Result := ReadText(h) end;
    procedure SetParent(value: TControl); begin if value = nil then PlaceIn(h, -1) else PlaceIn(h, value.h); ownParent := value end;
    procedure FontChanged(Sender: TObject); begin WriteFont(h, ownFont.Color, ownFont.Size, ownFont.Bits, ownFont.Name) end;
    function GetFont: TFont;
    begin
      if ownFont = nil then
      begin
        ownFont := TFont.Create;
        if Parent <> nil then ownFont.Assign(Parent.Font);
        ownFont.OnChange := FontChanged
      end;
      Result := ownFont
    end;
    procedure SetFont(value: TFont); begin GetFont.Assign(value) end;
    function GetClientRect: TRect; begin Result := Rect(0, 0, Width, Height) end;
    procedure Setup(AOwner: TComponent; kind: string; w, tall: integer);
    begin
      inherited Create(AOwner);
      h := NewControl(kind);
      SetLength(Known, h + 1);
      Known[h] := Self;
      SetBounds(0, 0, w, tall)
    end;
  protected
    procedure SetName(value: string); override; begin ownName := value; NameControl(h, value) end;
    procedure SetText(s: string); virtual; begin WriteText(h, s) end;
    procedure Edited; virtual; begin end;
    procedure Fire(handler: TNotifyEvent); begin if Assigned(handler) then handler(Self) end;
  public
    Align: TAlign;
    Hint: string;
    OnClick, OnDblClick: TNotifyEvent;
    OnKeyDown, OnKeyUp: TKeyEvent;
    OnKeyPress: TKeyPressEvent;
    OnMouseDown, OnMouseUp: TMouseEvent;
    OnMouseMove: TMouseMoveEvent;
    destructor Destroy; override; begin SetParent(nil) end;
    procedure SetBounds(l, t, w, tall: integer); begin Left := l; Top := t; Width := w; Height := tall end;
    procedure Click; virtual; begin Fire(OnClick) end;
    procedure Show; virtual; begin Visible := True end;
    procedure Hide; virtual; begin Visible := False end;
    procedure Repaint; virtual; begin end;
    procedure Refresh; begin Repaint end;
    procedure Invalidate; begin Repaint end;
    procedure Update; begin end;
    procedure SetFocus; begin FocusControl(h) end;
    function Focused: boolean; begin Result := HasFocus(h) end;
    ${published('Left Top Width Height Color Enabled Visible TabOrder TabStop')}
    property ClientWidth: integer index 2 read Getinteger write Setinteger;
    property ClientHeight: integer index 3 read Getinteger write Setinteger;
    property ClientRect: TRect read GetClientRect;
    property Caption: string read GetText write SetText;
    property Parent: TControl read ownParent write SetParent;
    property Font: TFont read GetFont write SetFont;
  end;
  TWinControl = TControl;
  TLabel = class(TControl) ${creating('label', 65, 13, 'AutoSize := True')} ${published('Alignment AutoSize WordWrap Transparent')} end;
  TStaticText = class(TLabel);
  TPanel = class(TControl)
    ${creating('panel', 185, 41, 'Alignment := taCenter')} ${published('Alignment Flat')}
    procedure SetBevel(value: TBevelCut); begin Flat := value = bvNone end;
    property BevelOuter: TBevelCut write SetBevel;
  end;
  TGroupBox = class(TControl) ${creating('group', 185, 105)} end;
  TCheckBox = class(TControl)
    ${creating('checkbox', 97, 17)}
    function GetChecked: boolean; begin Result := IsChecked(h) end;
    procedure SetChecked(value: boolean); begin if value <> Checked then begin Check(h, value); Click end end;
    property Checked: boolean read GetChecked write SetChecked;
  end;
  TRadioButton = class(TCheckBox) ${creating('radio', 113, 17)} end;
  TEdit = class(TControl)
    OnChange: TNotifyEvent;
    ${creating('edit', 121, 21)} ${published('ReadOnly MaxLength SelStart Alignment PasswordChar')}
    procedure SetText(s: string); override; begin if s <> GetText then begin WriteText(h, s); Edited end end;
    procedure Edited; override; begin Fire(OnChange) end;
    procedure Clear; begin SetText('') end;
    property Text: string read GetText write SetText;
  end;
  TControlLines = class(TStrings)
    control: TControl;
    constructor Create(owner: TControl); begin control := owner end;
    procedure Changed; override; begin WriteText(control.h, Text) end;
    procedure Added(s: string); override; begin if (Count > 1) and (RightStr(control.GetText, 1) <> #10) or (Count = 1) then Changed else AddLine(control.h, s) end;
  end;
  TMemo = class(TEdit)
  private
    ownLines: TControlLines;
    function GetLines: TStrings; begin Result := ownLines end;
    procedure SetLines(value: TStrings); begin ownLines.Assign(value) end;
  public
    ${creating('memo', 185, 89, 'ownLines := TControlLines.Create(Self)')} ${published('WordWrap')}
    procedure Edited; override; begin ownLines.Parse(GetText); inherited end;
    property Lines: TStrings read GetLines write SetLines;
  end;
  TListBox = class(TControl)
    Items: TStrings;
    ${creating('list', 121, 97, 'Items := TControlLines.Create(Self)')} ${published('ItemIndex')}
    procedure Clear; begin Items.Clear end;
    function Count: integer; begin Result := Items.Count end;
  end;
  TImage = class(TControl)
  private
    ownPicture: TPicture;
    procedure PictureChanged(Sender: TObject);
    begin
      ShowPicture(h, Picture.Canvas.n * Ord(Picture.filled));
      if AutoSize and Picture.filled then SetBounds(Left, Top, Picture.Width, Picture.Height)
    end;
    procedure SetPicture(value: TPicture); begin Picture.Assign(value) end;
    function GetCanvas: TCanvas; begin if not Picture.filled then Picture.SetSize(Width, Height); Result := Picture.Canvas end;
  public
    ${creating('image', 105, 105, 'ownPicture := TPicture.Create; ownPicture.OnChange := PictureChanged')} ${published('AutoSize Stretch Center Transparent')}
    property Picture: TPicture read ownPicture write SetPicture;
    property Canvas: TCanvas read GetCanvas;
  end;
  TPaintBox = class(TControl)
  private
    ownCanvas: TCanvas;
    function GetCanvas: TCanvas;
    begin
      if ownCanvas = nil then begin ownCanvas := TCanvas.Create; ownCanvas.Brush.Color := Color; ownCanvas.Font.Assign(Font); ShowPicture(h, ownCanvas.n) end;
      Result := ownCanvas;
      if (SideOf(Result.n, True) <> Max(Width, 1)) or (SideOf(Result.n, False) <> Max(Height, 1)) then begin ResizePicture(Result.n, Width, Height); Wipe(Result.n, Color) end
    end;
  public
    OnPaint: TNotifyEvent;
    ${creating('paintbox', 105, 105)}
    procedure Repaint; override; begin if ownCanvas <> nil then Wipe(Canvas.n, Color); Fire(OnPaint) end;
    property Canvas: TCanvas read GetCanvas;
  end;
var Timers: array of TComponent;
type
  TTimer = class(TComponent)
  private
    number, ms: integer;
    running: boolean;
    procedure SetEnabled(value: boolean); begin if value <> running then begin running := value; SetInterval(ms) end end;
    procedure SetInterval(value: integer); begin ms := value; SetTimer(number, ms, running and (ms > 0)) end;
  public
    OnTimer: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    begin inherited; number := Length(Timers); SetLength(Timers, number + 1); Timers[number] := Self; running := True; SetInterval(1000) end;
    destructor Destroy; override; begin SetEnabled(False) end;
    property Enabled: boolean read running write SetEnabled;
    property Interval: integer read ms write SetInterval;
  end;
  TXPManifest = class(TComponent);
  TButton = class(TControl)
    ModalResult: integer;
    ${creating('button', 75, 25)} ${published('Default Cancel')}
    procedure Click; override;
  end;
  TBitBtn = class(TButton);
  TSpeedButton = class(TButton) ${creating('button', 23, 22, 'TabStop := False')} end;`;
