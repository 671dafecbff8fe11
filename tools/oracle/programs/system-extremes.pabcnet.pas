//// a string's length below zero
begin var s := 'abc'; var n := -1; Write('before'); SetLength(s, n); Write('after') end.
//// a string grows by blanks
begin var s := 'ёж'; SetLength(s, 4); WriteLn('[', s, ']') end.
//// an array's copy is its own
var a, b: array of integer; begin SetLength(a, 2); b := Copy(a); b[0] := 9; Println(a[0], b[0], Length(b)) end.
//// Format lacks an argument
begin Write('before'); Write(Format('{1}', 'a')) end.
//// Abs of the least integer
begin var n := -MaxInt - 1; Write('before'); Write(Abs(n)) end.
//// Chr beyond a byte
begin var n := 1105; Println(Chr(n), Ord(Chr(n)), Ord(Chr(233)), Succ('я'), Pred('а')) end.
//// Sleep below zero
begin var n := -5; Write('before'); Sleep(n); Write('after') end.
//// a parameter that was not given
begin Write('before'); Write(ParamStr(1)) end.
