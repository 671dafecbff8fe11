{ Теперь число угадывает компьютер.
  Now it is the computer that guesses the number. }
program Guesser;

const
  Top = 1000;

var
  Secret, Questions: integer;

{ 1: загаданное больше x, -1: меньше, 0: угадали.
  1: the secret is above x, -1: below, 0: it is x. }
function Ask(x: integer): integer;
begin
  Questions := Questions + 1;
  Result := Sign(Secret - x);
end;

{ Находит число от 1 до Top, не глядя в Secret.
  Finds a number from 1 to Top, without reading Secret. }
function Guess: integer;
var
  x: integer;
begin
  x := 1;
  while Ask(x) <> 0 do
    x := x + 1;
  Result := x;
end;

{ Это опыт: его менять не нужно.
  This is the experiment: leave it as it is. }
var
  Found, Worst: integer;
  Peeked: boolean;
begin
  for Secret := 1 to Top do
  begin
    Questions := 0;
    if Guess = Secret then
      Found := Found + 1;
    Worst := Max(Worst, Questions);
  end;
  { Честно угадать любое число за 8 вопросов нельзя.
    No honest way finds every secret in 8 questions. }
  Peeked := Worst <= 8;
  WriteLn('Found = ', Found, ', Worst = ', Worst);
end.
