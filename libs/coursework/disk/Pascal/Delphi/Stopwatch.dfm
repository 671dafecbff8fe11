object StopwatchForm: TStopwatchForm
  Caption = #1057#1077#1082#1091#1085#1076#1086#1084#1077#1088
  ClientWidth = 320
  ClientHeight = 130
  Font.Height = -13
  object Display: TPanel
    Left = 10
    Top = 10
    Width = 300
    Height = 70
    Caption = '0:00.0'
    Color = clBlack
    Font.Color = clLime
    Font.Height = -32
  end
  object Start: TButton
    Left = 10
    Top = 90
    Width = 145
    Height = 30
    Caption = #1057#1090#1072#1088#1090' / '#1089#1090#1086#1087
    OnClick = StartClick
  end
  object Reset: TButton
    Left = 165
    Top = 90
    Width = 145
    Height = 30
    Caption = #1057#1073#1088#1086#1089
    OnClick = ResetClick
  end
  object Clock: TTimer
    Enabled = False
    Interval = 100
    OnTimer = ClockTimer
  end
end
