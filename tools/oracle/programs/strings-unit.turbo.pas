//// copying and joining
uses Strings;
var s: array[0..20] of char;
begin
  StrCopy(StrECopy(s, 'ab'), 'c'); StrCat(s, 'd'); WriteLn(StrPas(s), StrLen(s), StrEnd(s) - s);
  StrPCopy(s, 'xyz'); StrMove(s + 1, s, 4); WriteLn(StrPas(s));
  StrLCopy(s, 'abcdef', 2); StrLCat(s, 'xyz', 4); WriteLn(StrPas(StrLCat(s, '!', 4)));
end.
//// comparing
uses Strings;
begin
  WriteLn(StrComp('ab', 'b') < 0, StrComp('ab', 'a') > 0, StrIComp('aB', 'Ab'), StrLComp('abc', 'abd', 2), StrLIComp('Ax', 'aY', 1));
end.
//// searching
uses Strings;
var s: array[0..20] of char;
begin
  StrCopy(s, 'banana');
  WriteLn(StrScan(s, 'a') - s, StrRScan(s, 'a') - s, StrScan(s, #0) - s, StrPos(s, 'nan') - s, StrRScan(s, 'x') = nil);
end.
//// a copy on the heap
uses Strings;
var p: PChar;
begin
  p := StrNew('a1b'); WriteLn(StrPas(StrUpper(p))); WriteLn(StrPas(StrLower(p)), StrNew('') = nil); StrDispose(p);
end.
