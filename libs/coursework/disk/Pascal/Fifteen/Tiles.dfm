object TilesForm: TTilesForm
  Caption = #1055#1103#1090#1085#1072#1096#1082#1080
  ClientWidth = 276
  ClientHeight = 340
  Font.Height = -13
  KeyPreview = True
  OnCreate = FormCreate
  OnKeyDown = FormKeyDown
  object Button1: TButton
    Left = 8
    Top = 280
    Width = 124
    Height = 29
    Caption = #1053#1086#1074#1072#1103' '#1080#1075#1088#1072
    TabStop = False
    OnClick = Button1Click
  end
  object Button2: TButton
    Left = 144
    Top = 280
    Width = 124
    Height = 29
    Caption = #1042#1099#1093#1086#1076
    TabStop = False
    OnClick = Button2Click
  end
  object MovesLabel: TLabel
    Left = 8
    Top = 317
  end
end
