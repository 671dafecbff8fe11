unit ActnList;

{ Commands that several buttons and menu items share. }

interface

uses Classes, Forms;

type
  TAction = class(TCustomAction);

  { It only holds the actions that a form file lists. Each button and menu has its own images. }
  TActionList = class(TComponent)
    Images: TImageList;
  end;

implementation

end.
