object AboutForm: TAboutForm
  Left = 200
  Top = 120
  BorderStyle = bsDialog
  Caption = #1054' '#1087#1088#1086#1075#1088#1072#1084#1084#1077
  ClientHeight = 144
  ClientWidth = 290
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
  object LogoBox: TPaintBox
    Left = 14
    Top = 14
    Width = 72
    Height = 72
    OnPaint = LogoBoxPaint
  end
  object TitleLabel: TLabel
    Left = 100
    Top = 12
    Width = 60
    Height = 23
    Caption = #1057#1072#1087#1105#1088
    Font.Charset = RUSSIAN_CHARSET
    Font.Color = clWindowText
    Font.Height = -19
    Font.Name = 'Tahoma'
    Font.Style = [fsBold]
    ParentFont = False
  end
  object TextLabel: TLabel
    Left = 100
    Top = 42
    Width = 180
    Height = 48
    AutoSize = False
    Caption =
      #1048#1075#1088#1072' '#1076#1083#1103' PC 2005. '#1053#1072#1087#1080#1089#1072#1085#1072' '#1085#1072' Delphi 7; '#1074#1089#1077' '#1082#1072#1088#1090#1080#1085#1082#1080' '#1088#1080#1089#1091#1077#1090' '#1089#1072#1084#1072 +
      '.'
    WordWrap = True
  end
  object Rule: TBevel
    Left = 12
    Top = 98
    Width = 266
    Height = 2
    Shape = bsTopLine
  end
  object OkButton: TButton
    Left = 203
    Top = 108
    Width = 75
    Height = 25
    Caption = 'OK'
    Default = True
    Cancel = True
    ModalResult = 1
    TabOrder = 0
  end
end
