object MainForm: TMainForm
  Left = 200
  Top = 120
  Caption = 'Paint'
  ClientHeight = 410
  ClientWidth = 570
  Color = clBtnFace
  Font.Charset = RUSSIAN_CHARSET
  Font.Color = clWindowText
  Font.Height = -11
  Font.Name = 'Tahoma'
  Font.Style = []
  Constraints.MinHeight = 460
  Constraints.MinWidth = 396
  Menu = MainMenu
  ShowHint = True
  OldCreateOrder = False
  Position = poScreenCenter
  OnCloseQuery = FormCloseQuery
  OnCreate = FormCreate
  OnKeyDown = FormKeyDown
  PixelsPerInch = 96
  TextHeight = 13
  object ToolPanel: TPanel
    Left = 0
    Top = 0
    Width = 70
    Height = 335
    Align = alLeft
    BevelOuter = bvNone
    TabOrder = 0
    object PencilButton: TSpeedButton
      Left = 5
      Top = 4
      Width = 29
      Height = 29
      Hint = #1050#1072#1088#1072#1085#1076#1072#1096
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object BrushButton: TSpeedButton
      Tag = 1
      Left = 35
      Top = 4
      Width = 29
      Height = 29
      Hint = #1050#1080#1089#1090#1100
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object EraserButton: TSpeedButton
      Tag = 2
      Left = 5
      Top = 34
      Width = 29
      Height = 29
      Hint = #1051#1072#1089#1090#1080#1082
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object FillButton: TSpeedButton
      Tag = 3
      Left = 35
      Top = 34
      Width = 29
      Height = 29
      Hint = #1047#1072#1083#1080#1074#1082#1072
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object SprayButton: TSpeedButton
      Tag = 4
      Left = 5
      Top = 64
      Width = 29
      Height = 29
      Hint = #1056#1072#1089#1087#1099#1083#1080#1090#1077#1083#1100
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object PickerButton: TSpeedButton
      Tag = 5
      Left = 35
      Top = 64
      Width = 29
      Height = 29
      Hint = #1055#1080#1087#1077#1090#1082#1072
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object LineButton: TSpeedButton
      Tag = 6
      Left = 5
      Top = 94
      Width = 29
      Height = 29
      Hint = #1051#1080#1085#1080#1103
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object TextButton: TSpeedButton
      Tag = 7
      Left = 35
      Top = 94
      Width = 29
      Height = 29
      Hint = #1053#1072#1076#1087#1080#1089#1100
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object RectangleButton: TSpeedButton
      Tag = 8
      Left = 5
      Top = 124
      Width = 29
      Height = 29
      Hint = #1055#1088#1103#1084#1086#1091#1075#1086#1083#1100#1085#1080#1082
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object EllipseButton: TSpeedButton
      Tag = 9
      Left = 35
      Top = 124
      Width = 29
      Height = 29
      Hint = #1069#1083#1083#1080#1087#1089
      GroupIndex = 1
      OnClick = ToolButtonClick
    end
    object ThicknessPanel: TPanel
      Left = 5
      Top = 160
      Width = 59
      Height = 92
      BevelOuter = bvLowered
      TabOrder = 0
      object ThinButton: TSpeedButton
        Tag = 1
        Left = 2
        Top = 2
        Width = 55
        Height = 22
        Hint = #1058#1086#1085#1082#1086' (1)'
        GroupIndex = 2
        Flat = True
        OnClick = ThicknessButtonClick
      end
      object MediumButton: TSpeedButton
        Tag = 2
        Left = 2
        Top = 24
        Width = 55
        Height = 22
        Hint = #1057#1088#1077#1076#1085#1077' (2)'
        GroupIndex = 2
        Flat = True
        OnClick = ThicknessButtonClick
      end
      object ThickButton: TSpeedButton
        Tag = 3
        Left = 2
        Top = 46
        Width = 55
        Height = 22
        Hint = #1058#1086#1083#1089#1090#1086' (3)'
        GroupIndex = 2
        Flat = True
        OnClick = ThicknessButtonClick
      end
      object ThickestButton: TSpeedButton
        Tag = 4
        Left = 2
        Top = 68
        Width = 55
        Height = 22
        Hint = #1054#1095#1077#1085#1100' '#1090#1086#1083#1089#1090#1086' (4)'
        GroupIndex = 2
        Flat = True
        OnClick = ThicknessButtonClick
      end
    end
    object FillingPanel: TPanel
      Left = 5
      Top = 258
      Width = 59
      Height = 70
      BevelOuter = bvLowered
      TabOrder = 1
      object OutlineButton: TSpeedButton
        Left = 2
        Top = 2
        Width = 55
        Height = 22
        Hint = #1050#1086#1085#1090#1091#1088' (5)'
        GroupIndex = 3
        Flat = True
        OnClick = FillingButtonClick
      end
      object BothButton: TSpeedButton
        Tag = 1
        Left = 2
        Top = 24
        Width = 55
        Height = 22
        Hint = #1050#1086#1085#1090#1091#1088' '#1080' '#1079#1072#1083#1080#1074#1082#1072' (6)'
        GroupIndex = 3
        Flat = True
        OnClick = FillingButtonClick
      end
      object SolidButton: TSpeedButton
        Tag = 2
        Left = 2
        Top = 46
        Width = 55
        Height = 22
        Hint = #1057#1087#1083#1086#1096#1085#1072#1103' '#1092#1080#1075#1091#1088#1072' (7)'
        GroupIndex = 3
        Flat = True
        OnClick = FillingButtonClick
      end
    end
  end
  object Desk: TScrollBox
    Left = 70
    Top = 0
    Width = 500
    Height = 335
    Align = alClient
    Color = clAppWorkSpace
    ParentColor = False
    TabOrder = 1
    object Sheet: TPaintBox
      Left = 4
      Top = 4
      Width = 480
      Height = 320
      Cursor = crCross
      OnMouseDown = SheetMouseDown
      OnMouseMove = SheetMouseMove
      OnMouseUp = SheetMouseUp
      OnPaint = SheetPaint
    end
    object TextEdit: TEdit
      Left = 16
      Top = 16
      Width = 200
      Height = 30
      Font.Charset = RUSSIAN_CHARSET
      Font.Color = clWindowText
      Font.Height = -21
      Font.Name = 'Arial'
      Font.Style = []
      ParentFont = False
      TabOrder = 0
      Visible = False
      OnKeyPress = TextEditKeyPress
    end
  end
  object ColorPanel: TPanel
    Left = 0
    Top = 335
    Width = 570
    Height = 56
    Align = alBottom
    BevelOuter = bvNone
    TabOrder = 2
    object ColorsBox: TPaintBox
      Left = 13
      Top = 7
      Width = 44
      Height = 44
      Hint = #1055#1086#1084#1077#1085#1103#1090#1100' '#1094#1074#1077#1090#1072' '#1084#1077#1089#1090#1072#1084#1080' (X)'
      OnClick = SwapItemClick
      OnPaint = ColorsBoxPaint
    end
    object PaletteBox: TPaintBox
      Left = 70
      Top = 7
      Width = 308
      Height = 44
      OnMouseDown = PaletteBoxMouseDown
      OnMouseUp = PaletteBoxMouseUp
      OnPaint = PaletteBoxPaint
    end
  end
  object StatusBar: TStatusBar
    Left = 0
    Top = 391
    Width = 570
    Height = 19
    Panels = <
      item
        Width = 380
      end
      item
        Width = 80
      end
      item
        Width = 50
      end>
  end
  object SprayTimer: TTimer
    Enabled = False
    Interval = 40
    OnTimer = SprayTimerTimer
    Left = 120
    Top = 80
  end
  object OpenDialog: TOpenDialog
    DefaultExt = 'bmp'
    Filter = #1056#1080#1089#1091#1085#1082#1080' BMP (*.bmp)|*.bmp'
    Options = [ofHideReadOnly, ofFileMustExist, ofEnableSizing]
    Left = 152
    Top = 80
  end
  object SaveDialog: TSaveDialog
    DefaultExt = 'bmp'
    Filter = #1056#1080#1089#1091#1085#1082#1080' BMP (*.bmp)|*.bmp'
    Options = [ofOverwritePrompt, ofHideReadOnly, ofEnableSizing]
    Left = 184
    Top = 80
  end
  object ColorDialog: TColorDialog
    Options = [cdFullOpen]
    Left = 216
    Top = 80
  end
  object FontDialog: TFontDialog
    Font.Charset = RUSSIAN_CHARSET
    Font.Color = clWindowText
    Font.Height = -11
    Font.Name = 'Tahoma'
    Font.Style = []
    Left = 248
    Top = 80
  end
  object MainMenu: TMainMenu
    Left = 8
    Top = 80
    object FileMenu: TMenuItem
      Caption = '&'#1060#1072#1081#1083
      object NewItem: TMenuItem
        Caption = #1057#1086#1079#1076'&'#1072#1090#1100
        ShortCut = 16462
        OnClick = NewItemClick
      end
      object OpenItem: TMenuItem
        Caption = '&'#1054#1090#1082#1088#1099#1090#1100'...'
        ShortCut = 16463
        OnClick = OpenItemClick
      end
      object SaveItem: TMenuItem
        Caption = '&'#1057#1086#1093#1088#1072#1085#1080#1090#1100
        ShortCut = 16467
        OnClick = SaveItemClick
      end
      object SaveAsItem: TMenuItem
        Caption = #1057#1086#1093#1088#1072#1085#1080#1090#1100' &'#1082#1072#1082'...'
        OnClick = SaveAsItemClick
      end
      object ExitLine: TMenuItem
        Caption = '-'
      end
      object ExitItem: TMenuItem
        Caption = '&'#1042#1099#1093#1086#1076
        OnClick = ExitItemClick
      end
    end
    object EditMenu: TMenuItem
      Caption = '&'#1055#1088#1072#1074#1082#1072
      object UndoItem: TMenuItem
        Caption = '&'#1054#1090#1084#1077#1085#1080#1090#1100
        ShortCut = 16474
        OnClick = UndoItemClick
      end
      object RedoItem: TMenuItem
        Caption = '&'#1055#1086#1074#1090#1086#1088#1080#1090#1100
        ShortCut = 16473
        OnClick = RedoItemClick
      end
      object FontLine: TMenuItem
        Caption = '-'
      end
      object FontItem: TMenuItem
        Caption = '&'#1064#1088#1080#1092#1090' '#1085#1072#1076#1087#1080#1089#1080'...'
        OnClick = FontItemClick
      end
    end
    object PictureMenu: TMenuItem
      Caption = '&'#1056#1080#1089#1091#1085#1086#1082
      object MirrorItem: TMenuItem
        Caption = #1054#1090#1088#1072#1079#1080#1090#1100' &'#1089#1083#1077#1074#1072' '#1085#1072#1087#1088#1072#1074#1086
        OnClick = PictureItemClick
      end
      object FlipItem: TMenuItem
        Caption = #1054#1090#1088#1072#1079#1080#1090#1100' '#1089#1074#1077#1088#1093#1091' &'#1074#1085#1080#1079
        OnClick = PictureItemClick
      end
      object InvertItem: TMenuItem
        Caption = #1054'&'#1073#1088#1072#1090#1080#1090#1100' '#1094#1074#1077#1090#1072
        ShortCut = 16457
        OnClick = PictureItemClick
      end
      object SizeItem: TMenuItem
        Caption = '&'#1056#1072#1079#1084#1077#1088'...'
        ShortCut = 16453
        OnClick = SizeItemClick
      end
      object ClearItem: TMenuItem
        Caption = '&'#1054#1095#1080#1089#1090#1080#1090#1100
        OnClick = PictureItemClick
      end
    end
    object PaletteMenu: TMenuItem
      Caption = #1055'&'#1072#1083#1080#1090#1088#1072
      object ColorItem: TMenuItem
        Caption = '&'#1044#1088#1091#1075#1086#1081' '#1094#1074#1077#1090'...'
        OnClick = ColorItemClick
      end
      object SwapItem: TMenuItem
        Caption = '&'#1055#1086#1084#1077#1085#1103#1090#1100' '#1094#1074#1077#1090#1072' '#1084#1077#1089#1090#1072#1084#1080
        OnClick = SwapItemClick
      end
    end
    object HelpMenu: TMenuItem
      Caption = '&'#1057#1087#1088#1072#1074#1082#1072
      object KeysItem: TMenuItem
        Caption = '&'#1052#1099#1096#1100' '#1080' '#1082#1083#1072#1074#1080#1096#1080
        ShortCut = 112
        OnClick = KeysItemClick
      end
      object AboutItem: TMenuItem
        Caption = '&'#1054' '#1087#1088#1086#1075#1088#1072#1084#1084#1077
        OnClick = AboutItemClick
      end
    end
  end
end
