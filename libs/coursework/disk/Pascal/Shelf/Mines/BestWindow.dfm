object BestForm: TBestForm
  Left = 200
  Top = 120
  BorderStyle = bsDialog
  Caption = #1056#1077#1082#1086#1088#1076#1099
  ClientHeight = 132
  ClientWidth = 290
  Color = clBtnFace
  Font.Charset = RUSSIAN_CHARSET
  Font.Color = clWindowText
  Font.Height = -11
  Font.Name = 'Tahoma'
  Font.Style = []
  OldCreateOrder = False
  Position = poMainFormCenter
  OnShow = FormShow
  PixelsPerInch = 96
  TextHeight = 13
  object LevelsLabel: TLabel
    Left = 14
    Top = 14
    Width = 92
    Height = 74
    AutoSize = False
  end
  object TimesLabel: TLabel
    Left = 108
    Top = 14
    Width = 40
    Height = 74
    Alignment = taRightJustify
    AutoSize = False
  end
  object PlayersLabel: TLabel
    Left = 164
    Top = 14
    Width = 118
    Height = 74
    AutoSize = False
    ShowAccelChar = False
  end
  object OkButton: TButton
    Left = 203
    Top = 96
    Width = 75
    Height = 25
    Caption = 'OK'
    Default = True
    Cancel = True
    ModalResult = 1
    TabOrder = 0
  end
  object ForgetButton: TButton
    Left = 12
    Top = 96
    Width = 90
    Height = 25
    Caption = '&'#1057#1090#1077#1088#1077#1090#1100'...'
    TabOrder = 1
    OnClick = ForgetButtonClick
  end
end
