import { type Phrase, phrase } from 'pc2005/base';

type Say = (ru: string, en: string) => string;

export interface Template {
  readonly label: Phrase;
  /** The files are named this and a number. */
  readonly stem: string;
  /** It belongs beside the program that is open, where `uses` finds it. */
  readonly joinsProject?: boolean;
  /** The texts by their extensions. The first is the one to open. */
  files(name: string, say: Say): Readonly<Record<string, string>>;
}

const consoleProgram = (name: string, say: Say): string => `program ${name};
var
  who: string;
begin
  Write('${say('Как вас зовут?', 'What is your name?')} ');
  ReadLn(who);
  WriteLn('${say('Здравствуйте', 'Hello')}, ', who, '!');
end.
`;

const graphicProgram = (name: string, say: Say): string => `program ${name};
uses GraphABC;
begin
  SetBrushColor(clYellow);
  Circle(320, 240, 100);
  TextOut(300, 232, '${say('Привет!', 'Hello!')}');
end.
`;

const screenProgram = (name: string, say: Say): string => `program ${name};
uses CRT;
begin
  TextBackground(Blue);
  ClrScr;
  TextColor(Yellow);
  GotoXY(30, 12);
  Write('${say('Нажмите любую клавишу', 'Press any key to finish')}');
  ReadKey;
end.
`;

const unit = (
  name: string,
  say: Say,
): string => `{ ${say('Назовите модуль в разделе uses своей программы.', 'Name this unit in the uses clause of your program.')} }
unit ${name};

interface

function Twice(n: integer): integer;

implementation

function Twice(n: integer): integer;
begin
  Twice := 2 * n;
end;

end.
`;

const formUnit = (name: string, say: Say): string => `unit ${name};

interface

uses SysUtils, Classes, Forms, StdCtrls;

type
  TForm1 = class(TForm)
    Edit1: TEdit;
    Button1: TButton;
    Label1: TLabel;
    procedure Button1Click(Sender: TObject);
  end;

var
  Form1: TForm1;

implementation

{$R *.dfm}

procedure TForm1.Button1Click(Sender: TObject);
begin
  Label1.Caption := '${say('Здравствуйте', 'Hello')}, ' + Edit1.Text + '!';
end;

end.
`;

const form = (say: Say): string => `object Form1: TForm1
  Caption = 'Form1'
  ClientWidth = 320
  ClientHeight = 110
  Font.Height = -13
  object Edit1: TEdit
    Left = 16
    Top = 20
    Width = 190
    Height = 26
    Text = '${say('мир', 'world')}'
  end
  object Button1: TButton
    Left = 214
    Top = 20
    Width = 90
    Height = 26
    Caption = 'OK'
    OnClick = Button1Click
  end
  object Label1: TLabel
    Left = 16
    Top = 66
    Caption = '${say('Введите имя', 'Type a name')}'
  end
end
`;

export const TEMPLATES: readonly Template[] = [
  {
    label: phrase('Консольная программа', 'Console program'),
    stem: 'Program',
    files: (name, say) => ({ '.pas': consoleProgram(name, say) }),
  },
  {
    label: phrase('Рисунок (GraphABC)', 'Drawing (GraphABC)'),
    stem: 'Drawing',
    files: (name, say) => ({ '.pas': graphicProgram(name, say) }),
  },
  {
    label: phrase('Текстовый экран (CRT)', 'Text screen (CRT)'),
    stem: 'Screen',
    files: (name, say) => ({ '.pas': screenProgram(name, say) }),
  },
  {
    label: phrase('Модуль', 'Unit'),
    stem: 'Unit',
    joinsProject: true,
    files: (name, say) => ({ '.pas': unit(name, say) }),
  },
  {
    label: phrase('Форма Delphi', 'Delphi form'),
    stem: 'Unit',
    files: (name, say) => ({ '.pas': formUnit(name, say), '.dfm': form(say) }),
  },
];
