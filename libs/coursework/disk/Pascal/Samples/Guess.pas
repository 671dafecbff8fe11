{ Угадай число: ввод и вывод. Guess the number: input and output. }
program Guess;
var
  secret, answer, tries: integer;
begin
  Randomize;
  secret := 1 + Random(100);
  tries := 0;
  repeat
    Write('Число от 1 до 100? ');
    ReadLn(answer);
    tries := tries + 1;
    if answer < secret then
      WriteLn('Больше!')
    else if answer > secret then
      WriteLn('Меньше!');
  until answer = secret;
  WriteLn('Угадали! Попыток: ', tries);
end.
