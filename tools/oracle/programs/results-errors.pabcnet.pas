//// integer division by zero
begin var z := 0; Print('before'); try Print(1 div z) except Print('div') end; Print(1 mod z) end.
//// an index outside an array or a string
var a: array[1..3] of integer;
begin
  var k := 4; var s := 'abc'; var d := new integer[2];
  try a[k] := 1 except Print('static') end;
  try Print(d[k]) except Print('dynamic') end;
  try Print(s[k]) except Print('string') end;
  Print(s[k - 4])
end.
//// exceptions by their .NET names
type Thing = class n: integer end;
begin
  var z := 0; var d := new integer[2]; var t: Thing := nil; var f: text;
  try Print(1 div z) except on System.FormatException do Print('wrong'); on System.DivideByZeroException do Print('zero') end;
  try Print(StrToInt('x')) except on e: System.FormatException do Print('format') end;
  try Print(d[z + 2]) except on e: System.IndexOutOfRangeException do Print('index') end;
  try Print(t.n) except on System.NullReferenceException do Print('nil') end;
  try Assign(f, 'none.txt'); Reset(f) except on System.IO.IOException do Print('file') end;
  try Print(1 mod z) except on e: System.Exception do Print('any') end
end.
//// a bad numeral is a FormatException < "abc"
begin try Print(ReadReal) except on System.FormatException do Print('format') end end.
//// a numeral too large is an OverflowException < "300"
var b: byte;
begin try Read(b) except on System.OverflowException do Print('overflow') end end.
//// the messages
type Thing = class n: integer end;
begin
  var z := 0; var d := new integer[2]; var t: Thing := nil;
  try Print(1 div z) except on e: Exception do Println(e.Message) end;
  try Print(d[z + 2]) except on e: Exception do Println(e.Message) end;
  try Print(t.n) except on e: Exception do Println(e.Message) end
end.
//// own exceptions, finally and raise
type Oops = class(Exception) end;
begin
  try
    try raise new Oops('first') finally Print('finally') end
  except
    on e: Oops do Print(e.Message)
  end;
  try
    try raise new Exception('second') except Print('seen'); raise end
  except
    on e: Exception do Print(e.Message)
  end;
  raise new Exception('last')
end.
