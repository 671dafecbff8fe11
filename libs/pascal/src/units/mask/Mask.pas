unit Mask;

{ An edit whose text has a fixed shape, such as a date's. }

interface

uses Classes, Forms, Widgets;

type
  TMaskEdit = class(TCustomEdit)
    constructor Create(AOwner: TComponent); override;
    property EditMask: string index 'editMask' read GetString write SetString;
    { As it is shown, blanks and all }
    property EditText: string index 'caption' read GetString;
  end;

implementation

function NewMaskEdit: TWidget; external;

constructor TMaskEdit.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewMaskEdit, 121, 21);
end;

end.
