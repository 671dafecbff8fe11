object CalculatorForm: TCalculatorForm
  Caption = #1050#1072#1083#1100#1082#1091#1083#1103#1090#1086#1088
  ClientWidth = 320
  ClientHeight = 240
  Font.Height = -13
  object First: TEdit
    Left = 10
    Top = 10
    Width = 145
    Height = 24
    Text = '0'
    TabOrder = 0
  end
  object Second: TEdit
    Left = 165
    Top = 10
    Width = 145
    Height = 24
    Text = '0'
    TabOrder = 1
  end
  object Plus: TButton
    Left = 10
    Top = 44
    Width = 42
    Height = 28
    Caption = '+'
    TabOrder = 2
    OnClick = OperationClick
  end
  object Minus: TButton
    Left = 58
    Top = 44
    Width = 42
    Height = 28
    Caption = '-'
    TabOrder = 3
    OnClick = OperationClick
  end
  object Times: TButton
    Left = 106
    Top = 44
    Width = 42
    Height = 28
    Caption = '*'
    TabOrder = 4
    OnClick = OperationClick
  end
  object Divide: TButton
    Left = 154
    Top = 44
    Width = 42
    Height = 28
    Caption = '/'
    TabOrder = 5
    OnClick = OperationClick
  end
  object Rounded: TCheckBox
    Left = 208
    Top = 48
    Width = 102
    Height = 20
    Caption = #1054#1082#1088#1091#1075#1083#1103#1090#1100
    TabOrder = 6
  end
  object History: TMemo
    Left = 10
    Top = 82
    Width = 300
    Height = 148
    ReadOnly = True
    TabOrder = 7
  end
end
