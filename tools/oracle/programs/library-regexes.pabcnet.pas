//// what patterns find
##
uses System.Text.RegularExpressions;
procedure Show(pattern, s: string) := Println(pattern, s.Matches(pattern).Select(m -> $'{m.Index}:{m.Groups.Cast&<Group>.Select(g -> g.Success ? g.Value : ''~'').JoinToString(''/'')}'));
Show('a*', 'baac'); Show('a+?', 'aa'); Show('a|ab|abc', 'abc'); Show('(a|ab)(c|bcd)(d*)', 'abcd'); Show('(AB|CB)+', 'ABCBAABC');
Show('\d{2,3}', '1 12 12345'); Show('\d{2}', '12345'); Show('x{2,}?', 'xxxxx'); Show('a{,2}|{', 'a{,2}{'); Show('<.*>', '<a><b>'); Show('<.*?>', '<a><b>');
Show('\b\w+\b', 'Ёж, ест_1 яблоко'); Show('\B\W\S\s\D', ' -a b'); Show('[а-яё]+', 'Ёлка ёж'); Show('[^\d\s]+', 'a1 b'); Show('[]a-]+', 'x]-a'); Show('[a-z-[aeiou]]+', 'hello');
Show('\p{Lu}\P{Lu}', 'ЯяAB'); Show('\p{IsCyrillic}+', 'aбв'); Show('\x41\u0042\t\.[\b]?', 'AB'#9'.'); Show('^a|b$', 'aab'#10); Show('\Aa|a\z|b\Z', 'aaa');
Show('(?m)^\w$', 'a'#10'b'); Show('(?s)a.b', 'a'#10'b'); Show('a.b', 'a'#10'b'); Show('(?i)я(?-i:b)[^a]', 'ЯbA яbc яBc'); Show('(?x) a \  b # no', 'a b'); Show('a(?#no)b', 'ab');
Show('(\w)\1', 'abbcc'); Show('(?<x>a)(b)\k<x>\2', 'abaa'); Show('(?i)(a)\1', 'aA'); Show('(a)|(b)', 'ab'); Show('(a)?\1b', 'b aab'); Show('(?n)(a)(?<x>b)', 'ab');
Show('\w(?=(\d))', 'a1b'); Show('\w(?!\d)', 'a1b'); Show('(?<=(a+))b', 'aab b'); Show('(?<!a|bc)d', 'ad bcd cd'); Show('(?<=\1(a))b', 'ab aab'); Show('(?=(\d\d))', '1234');
Show('(?>a+)a', 'aaa'); Show('(?>a|ab)c', 'abc ac'); Show('(a*)*b', 'aab'); Show('(a|)+', 'ab'); Show('(?:(a)|b)*', 'ab'); Show('(a{1,2}){2}', 'aaa'); Show('', 'ab'); Show('((?!b).)*c', 'abac');
//// a wrong pattern
##
foreach var pattern in |'(a', 'a)', '*a', 'a**', '[a', '[z-a]', 'a{3,2}', '\q', 'a\', '\2(a)', '\k<x>', '\p{Zz}', '(?@)'| do
  try Print('text'.IsMatch(pattern)) except on e: System.ArgumentException do Print('refused') end;
//// the methods of strings
##
var s := 'Мама мыла 12 рам';
Println(s.IsMatch('\d'), s.IsMatch('^мама'), s.IsMatch('^мама', RegexOptions.IgnoreCase), s.MatchValue('м\w+'), s.MatchValue('x').Length, s.MatchValues('\w+'));
Println(s.RegexReplace('(\w)(?<rest>\w*)', '${rest}$1'), s.RegexReplace('\d+', '[$$|$&|$0|$`|$''|$5|$]'), s.RegexReplace('\d+', m -> (m.Value.ToInteger * 2).ToString));
Println(('A'#10'b').MatchValues('^[ab]', RegexOptions.IgnoreCase or RegexOptions.Multiline), 'abc'.RegexReplace('x*', '-'));
//// Regex and Match
##
var r := new Regex('(?<key>\w+)=(\d+)?');
var m := r.Match('a=1 bb= c=3');
Println(r, r.GetGroupNames, r.GroupNumberFromName('key'), r.IsMatch('x='), r.Matches('a= b=').Count, r.Match('a= b=', 1).Index, r.Replace('a=1 b=2', '$1', 1), r.Split('<a=1>'));
while m.Success do
begin
  Println(m, m.Index, m.Length, m.Groups.Count, m.Groups[2].Value, m.Groups[1].Success, m.Groups[1].Index, m.Groups[7].Success);
  m := m.NextMatch;
end;
Println(m.Value.Length, m.NextMatch.Success, Regex.IsMatch('ab', 'B', RegexOptions.IgnoreCase), Regex.Match('a12', '\d+').Value, Regex.Matches('a1b2', '\d')[1].Value);
Println(Regex.Split('a, b;c', '[,;] *'), Regex.Replace('aba', 'a', 'x'), Regex.Replace('aba', 'a', each -> each.Index.ToString), Regex.Escape('1+1 = (2).]'#10));
foreach var each: &Match in Regex.Matches('x y', '\w') do Print(each.Value);
