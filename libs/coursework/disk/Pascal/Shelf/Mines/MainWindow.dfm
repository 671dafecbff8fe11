object MainForm: TMainForm
  Left = 200
  Top = 120
  BorderIcons = [biSystemMenu, biMinimize]
  BorderStyle = bsSingle
  Caption = #1057#1072#1087#1105#1088
  ClientHeight = 332
  ClientWidth = 240
  Color = clSilver
  Font.Charset = RUSSIAN_CHARSET
  Font.Color = clWindowText
  Font.Height = -11
  Font.Name = 'Tahoma'
  Font.Style = []
  Menu = MainMenu
  ShowHint = True
  OldCreateOrder = False
  Position = poScreenCenter
  OnCreate = FormCreate
  OnKeyDown = FormKeyDown
  OnPaint = FormPaint
  PixelsPerInch = 96
  TextHeight = 13
  object MinesBox: TPaintBox
    Left = 18
    Top = 17
    Width = 49
    Height = 31
    Hint = #1054#1089#1090#1072#1083#1086#1089#1100' '#1084#1080#1085
    OnPaint = MinesBoxPaint
  end
  object FaceButton: TSpeedButton
    Left = 103
    Top = 15
    Width = 34
    Height = 34
    Hint = #1053#1086#1074#1072#1103' '#1080#1075#1088#1072
    OnClick = NewItemClick
  end
  object TimeBox: TPaintBox
    Left = 173
    Top = 17
    Width = 49
    Height = 31
    Hint = #1057#1077#1082#1091#1085#1076#1099
    OnPaint = TimeBoxPaint
  end
  object FieldBox: TPaintBox
    Left = 12
    Top = 64
    Width = 216
    Height = 216
    OnMouseDown = FieldBoxMouseDown
    OnMouseMove = FieldBoxMouseMove
    OnMouseUp = FieldBoxMouseUp
    OnPaint = FieldBoxPaint
  end
  object DigButton: TSpeedButton
    Left = 9
    Top = 292
    Width = 108
    Height = 31
    GroupIndex = 1
    Down = True
    Caption = #1050#1086#1087#1072#1090#1100
  end
  object FlagButton: TSpeedButton
    Left = 123
    Top = 292
    Width = 108
    Height = 31
    GroupIndex = 1
    Caption = #1060#1083#1072#1078#1086#1082
  end
  object Clock: TTimer
    Enabled = False
    OnTimer = ClockTimer
    Left = 40
    Top = 80
  end
  object MainMenu: TMainMenu
    Left = 8
    Top = 80
    object GameMenu: TMenuItem
      Caption = '&'#1048#1075#1088#1072
      object NewItem: TMenuItem
        Caption = '&'#1053#1086#1074#1072#1103' '#1080#1075#1088#1072
        ShortCut = 113
        OnClick = NewItemClick
      end
      object LevelsLine: TMenuItem
        Caption = '-'
      end
      object BeginnerItem: TMenuItem
        Caption = #1053'&'#1086#1074#1080#1095#1086#1082
        RadioItem = True
        OnClick = LevelItemClick
      end
      object IntermediateItem: TMenuItem
        Tag = 1
        Caption = '&'#1051#1102#1073#1080#1090#1077#1083#1100
        RadioItem = True
        OnClick = LevelItemClick
      end
      object ExpertItem: TMenuItem
        Tag = 2
        Caption = '&'#1055#1088#1086#1092#1077#1089#1089#1080#1086#1085#1072#1083
        RadioItem = True
        OnClick = LevelItemClick
      end
      object CustomItem: TMenuItem
        Caption = #1054'&'#1089#1086#1073#1086#1077' '#1087#1086#1083#1077'...'
        RadioItem = True
        OnClick = CustomItemClick
      end
      object DoubtsLine: TMenuItem
        Caption = '-'
      end
      object DoubtsItem: TMenuItem
        Caption = '&'#1052#1077#1090#1082#1080' (?)'
        OnClick = DoubtsItemClick
      end
      object BestItem: TMenuItem
        Caption = '&'#1056#1077#1082#1086#1088#1076#1099'...'
        OnClick = BestItemClick
      end
      object ExitLine: TMenuItem
        Caption = '-'
      end
      object ExitItem: TMenuItem
        Caption = '&'#1042#1099#1093#1086#1076
        OnClick = ExitItemClick
      end
    end
    object HelpMenu: TMenuItem
      Caption = '&'#1057#1087#1088#1072#1074#1082#1072
      object RulesItem: TMenuItem
        Caption = '&'#1050#1072#1082' '#1080#1075#1088#1072#1090#1100
        ShortCut = 112
        OnClick = RulesItemClick
      end
      object AboutItem: TMenuItem
        Caption = '&'#1054' '#1087#1088#1086#1075#1088#1072#1084#1084#1077'...'
        OnClick = AboutItemClick
      end
    end
  end
end
