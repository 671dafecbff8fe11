unit PageControls;

{ Tabs with a page for each: a part of ComCtrls. }

interface

uses Classes, Forms, TabControls, Widgets;

type
  TPageControl = class;

  TTabSheet = class(TControl)
  private
    function GetPageControl: TPageControl;
    procedure SetPageControl(value: TPageControl);
    function GetPageIndex: integer;
    procedure SetPageIndex(value: integer);
  public
    ImageIndex: integer;
    OnShow, OnHide: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Show; override;
    property PageControl: TPageControl read GetPageControl write SetPageControl;
    property PageIndex: integer read GetPageIndex write SetPageIndex;
    property TabVisible: boolean index 'tabVisible' read GetInteger write SetInteger;
  end;

  TPageControl = class(TCustomTabControl)
  private
    procedure Choose(i: integer); override;
    function GetPage(i: integer): TTabSheet;
    function GetActivePageIndex: integer;
    function GetActivePage: TTabSheet;
    procedure SetActivePage(value: TTabSheet);
  public
    constructor Create(AOwner: TComponent); override;
    procedure SelectNextPage(forwards: boolean);
    property PageCount: integer read GetControlCount;
    property Pages[i: integer]: TTabSheet read GetPage;
    property ActivePage: TTabSheet read GetActivePage write SetActivePage;
    property ActivePageIndex: integer read GetActivePageIndex write Choose;
  end;

implementation

function NewPageControl: TWidget; external;
function NewTabSheet: TWidget; external;

{ TTabSheet }

constructor TTabSheet.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewTabSheet, 0, 0);
end;

function TTabSheet.GetPageControl: TPageControl;
begin
  Result := Parent as TPageControl;
end;

procedure TTabSheet.SetPageControl(value: TPageControl);
begin
  Parent := value;
end;

function TTabSheet.GetPageIndex: integer;
begin
  Result := PlaceOf(FWidget);
end;

procedure TTabSheet.SetPageIndex(value: integer);
begin
  OrderWidget(FWidget, value);
end;

procedure TTabSheet.Show;
begin
  if PageControl <> nil then
    PageControl.ActivePage := Self;
end;

{ TPageControl }

constructor TPageControl.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewPageControl, 289, 193);
end;

procedure TPageControl.Choose(i: integer);
var
  former: TTabSheet;
begin
  former := ActivePage;
  inherited Choose(i);
  if ActivePage = former then
    Exit;
  if former <> nil then
    former.Fire(former.OnHide);
  if ActivePage <> nil then
    ActivePage.Fire(ActivePage.OnShow);
end;

function TPageControl.GetPage(i: integer): TTabSheet;
begin
  Result := Controls[i] as TTabSheet;
end;

{ -1 if there are no pages. }
function TPageControl.GetActivePageIndex: integer;
begin
  Result := Min(TabIndex, PageCount - 1);
end;

function TPageControl.GetActivePage: TTabSheet;
begin
  if PageCount > 0 then
    Result := Pages[ActivePageIndex]
  else
    Result := nil;
end;

procedure TPageControl.SetActivePage(value: TTabSheet);
begin
  if value <> nil then
    Choose(value.PageIndex);
end;

procedure TPageControl.SelectNextPage(forwards: boolean);
begin
  if PageCount = 0 then
    Exit;
  Choose((ActivePageIndex + PageCount + 2 * Ord(forwards) - 1) mod PageCount);
  Fire(OnChange);
end;

end.
