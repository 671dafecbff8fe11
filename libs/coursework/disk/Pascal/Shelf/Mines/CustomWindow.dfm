object CustomFieldForm: TCustomFieldForm
  Left = 200
  Top = 120
  BorderStyle = bsDialog
  Caption = #1054#1089#1086#1073#1086#1077' '#1087#1086#1083#1077
  ClientHeight = 108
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
  object ColumnsLabel: TLabel
    Left = 12
    Top = 17
    Width = 94
    Height = 13
    Caption = '&'#1064#1080#1088#1080#1085#1072' (9-30):'
    FocusControl = ColumnsEdit
  end
  object RowsLabel: TLabel
    Left = 12
    Top = 47
    Width = 94
    Height = 13
    Caption = '&'#1042#1099#1089#1086#1090#1072' (9-24):'
    FocusControl = RowsEdit
  end
  object MinesLabel: TLabel
    Left = 12
    Top = 77
    Width = 94
    Height = 13
    Caption = '&'#1052#1080#1085#1099' ('#1086#1090' 10):'
    FocusControl = MinesEdit
  end
  object ColumnsEdit: TEdit
    Left = 110
    Top = 14
    Width = 50
    Height = 21
    MaxLength = 4
    TabOrder = 0
  end
  object RowsEdit: TEdit
    Left = 110
    Top = 44
    Width = 50
    Height = 21
    MaxLength = 4
    TabOrder = 1
  end
  object MinesEdit: TEdit
    Left = 110
    Top = 74
    Width = 50
    Height = 21
    MaxLength = 4
    TabOrder = 2
  end
  object OkButton: TButton
    Left = 177
    Top = 12
    Width = 75
    Height = 25
    Caption = 'OK'
    Default = True
    ModalResult = 1
    TabOrder = 3
  end
  object CancelButton: TButton
    Left = 177
    Top = 43
    Width = 75
    Height = 25
    Cancel = True
    Caption = #1054#1090#1084#1077#1085#1072
    ModalResult = 2
    TabOrder = 4
  end
end
