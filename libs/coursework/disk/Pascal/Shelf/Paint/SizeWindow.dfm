object SizeForm: TSizeForm
  Left = 200
  Top = 120
  BorderStyle = bsDialog
  Caption = #1056#1072#1079#1084#1077#1088' '#1088#1080#1089#1091#1085#1082#1072
  ClientHeight = 80
  ClientWidth = 264
  Color = clBtnFace
  Font.Charset = RUSSIAN_CHARSET
  Font.Color = clWindowText
  Font.Height = -11
  Font.Name = 'Tahoma'
  Font.Style = []
  OldCreateOrder = False
  Position = poMainFormCenter
  PixelsPerInch = 96
  TextHeight = 13
  object WidthLabel: TLabel
    Left = 12
    Top = 17
    Width = 94
    Height = 13
    Caption = '&'#1064#1080#1088#1080#1085#1072', '#1090#1086#1095#1077#1082':'
    FocusControl = WidthEdit
  end
  object HeightLabel: TLabel
    Left = 12
    Top = 47
    Width = 94
    Height = 13
    Caption = '&'#1042#1099#1089#1086#1090#1072', '#1090#1086#1095#1077#1082':'
    FocusControl = HeightEdit
  end
  object WidthEdit: TEdit
    Left = 110
    Top = 14
    Width = 50
    Height = 21
    MaxLength = 4
    TabOrder = 0
  end
  object HeightEdit: TEdit
    Left = 110
    Top = 44
    Width = 50
    Height = 21
    MaxLength = 4
    TabOrder = 1
  end
  object OkButton: TButton
    Left = 177
    Top = 12
    Width = 75
    Height = 25
    Caption = 'OK'
    Default = True
    OnClick = OkButtonClick
    TabOrder = 2
  end
  object CancelButton: TButton
    Left = 177
    Top = 43
    Width = 75
    Height = 25
    Cancel = True
    Caption = #1054#1090#1084#1077#1085#1072
    ModalResult = 2
    TabOrder = 3
  end
end
