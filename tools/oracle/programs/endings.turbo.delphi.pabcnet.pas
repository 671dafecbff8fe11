//// Halt with a code
begin Write('before'); Halt(3); Write('after') end.
//// Halt with 0
begin Write('before'); Halt(0); Write('after') end.
//// a run-time error
var zero: integer; begin zero := 0; Write('before'); Write(1 div zero) end.
//// Cyrillic in the source, the input and the output < "ёж\n"
var s: string; begin ReadLn(s); WriteLn('Привет, ', s, Length(s)) end.
