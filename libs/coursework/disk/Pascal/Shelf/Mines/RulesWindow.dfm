object RulesForm: TRulesForm
  Left = 200
  Top = 120
  BorderStyle = bsDialog
  Caption = #1050#1072#1082' '#1080#1075#1088#1072#1090#1100
  ClientHeight = 232
  ClientWidth = 320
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
  object TilesBox: TPaintBox
    Left = 14
    Top = 14
    Width = 24
    Height = 168
    OnPaint = TilesBoxPaint
  end
  object DigLabel: TLabel
    Left = 50
    Top = 4
    Width = 260
    Height = 44
    AutoSize = False
    Caption =
      #1054#1090#1082#1088#1086#1081#1090#1077' '#1074#1089#1077' '#1082#1083#1077#1090#1082#1080', '#1074' '#1082 +
      #1086#1090#1086#1088#1099#1093' '#1085#1077#1090' '#1084#1080#1085'. '#1055#1077#1088#1074#1099#1081' '#1097 +
      #1077#1083#1095#1086#1082' '#1074#1089#1077#1075#1076#1072' '#1073#1077#1079#1086#1087#1072#1089#1077#1085'.'
    Layout = tlCenter
    WordWrap = True
  end
  object NumberLabel: TLabel
    Left = 50
    Top = 52
    Width = 260
    Height = 44
    AutoSize = False
    Caption =
      #1063#1080#1089#1083#1086' '#1075#1086#1074#1086#1088#1080#1090', '#1089#1082#1086#1083#1100#1082#1086' '#1084 +
      #1080#1085' '#1074#1086#1082#1088#1091#1075'. '#1045#1089#1083#1080' '#1074#1089#1077' '#1086#1085#1080' ' +
      #1087#1086#1084#1077#1095#1077#1085#1099', '#1097#1077#1083#1095#1086#1082' '#1087#1086' '#1095#1080#1089#1083 +
      #1091' '#1086#1090#1082#1088#1086#1077#1090' '#1077#1075#1086' '#1089#1086#1089#1077#1076#1077#1081'.'
    Layout = tlCenter
    WordWrap = True
  end
  object FlagLabel: TLabel
    Left = 50
    Top = 100
    Width = 260
    Height = 44
    AutoSize = False
    Caption =
      #1052#1080#1085#1091' '#1087#1086#1084#1077#1095#1072#1077#1090' '#1087#1088#1072#1074#1072#1103' '#1082#1085#1086 +
      #1087#1082#1072', '#1072' '#1074' '#1088#1077#1078#1080#1084#1077' '#171#1060#1083#1072#1078#1086#1082#187 +
      ' '#1080' '#1083#1077#1074#1072#1103'.'
    Layout = tlCenter
    WordWrap = True
  end
  object KeysLabel: TLabel
    Left = 50
    Top = 148
    Width = 260
    Height = 44
    AutoSize = False
    Caption =
      #1050#1083#1072#1074#1080#1096#1080': '#1089#1090#1088#1077#1083#1082#1080' '#1074#1086#1076#1103#1090' '#1088 +
      #1072#1084#1082#1091', '#1087#1088#1086#1073#1077#1083' '#1086#1090#1082#1088#1099#1074#1072#1077#1090' '#1082 +
      #1083#1077#1090#1082#1091', F '#1089#1090#1072#1074#1080#1090' '#1092#1083#1072#1078#1086#1082'.'
    Layout = tlCenter
    WordWrap = True
  end
  object OkButton: TButton
    Left = 233
    Top = 196
    Width = 75
    Height = 25
    Caption = 'OK'
    Default = True
    Cancel = True
    ModalResult = 1
    TabOrder = 0
  end
end
