import { expect, it } from 'vitest';
import { startFiles } from './testing/project.ts';

const start = (source) =>
  startFiles('U.pas', {
    'U.pas': `unit U; interface uses Classes, SysUtils, Forms;
      type TMain = class(TForm) A: TLabel; P: TPanel;
        procedure Down(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
        procedure Over(Sender, Source: TObject; X, Y: Integer; State: TDragState; var Accept: Boolean);
        procedure Take(Sender, Source: TObject; X, Y: Integer);
        procedure Done(Sender, Target: TObject; X, Y: Integer);
      end;
      var s: string;
      implementation {$R *.dfm}
      procedure TMain.Down; begin A.BeginDrag(True) end;
      procedure TMain.Over; begin Accept := X < 50 end;
      procedure TMain.Take; begin s := Format('%s at %d %d; ', [TControl(Source).Name, X, Y]) end;
      procedure TMain.Done; begin s := s + BoolToStr(Target = P, True) end;
      end.`,
    'U.dfm': `object Main: TMain ClientWidth = 300 ClientHeight = 200
      object A: TLabel Caption = 'piece' ${source} OnEndDrag = Done end
      object P: TPanel Left = 100 Top = 50 OnDragOver = Over OnDragDrop = Take end end`,
  });

it.each(['DragMode = dmAutomatic', 'OnMouseDown = Down'])('drops a control with %s on another', (source) =>
  expect(start(source).drag(5, 5, 110, 70).state.s).toBe('A at 10 20; True'),
);

it.each([
  ['that refuses it', 170],
  ['without a handler', 50],
])('drops nothing at a place %s', (_, x) =>
  expect(start('DragMode = dmAutomatic').drag(5, 5, x, 70).state.s).toBe('False'),
);
