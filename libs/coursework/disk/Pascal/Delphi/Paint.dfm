object PaintForm: TPaintForm
  Caption = #1056#1080#1089#1086#1074#1072#1085#1080#1077
  ClientWidth = 420
  ClientHeight = 320
  Font.Height = -13
  object Red: TRadioButton
    Left = 10
    Top = 12
    Width = 90
    Height = 20
    Caption = #1050#1088#1072#1089#1085#1099#1081
    Checked = True
  end
  object Blue: TRadioButton
    Left = 110
    Top = 12
    Width = 90
    Height = 20
    Caption = #1057#1080#1085#1080#1081
  end
  object Clear: TButton
    Left = 310
    Top = 8
    Width = 100
    Height = 28
    Caption = #1054#1095#1080#1089#1090#1080#1090#1100
    OnClick = SheetPaint
  end
  object Sheet: TPaintBox
    Left = 10
    Top = 44
    Width = 400
    Height = 266
    OnPaint = SheetPaint
    OnMouseDown = SheetMouseDown
    OnMouseMove = SheetMouseMove
  end
end
