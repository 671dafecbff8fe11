//// Console < "a line\nx"
##
uses System;
Console.Write(1); Console.Write(' {0} {1:f1} ', 'a', 2.55); Console.WriteLine; Console.WriteLine(2.5); Console.WriteLine('{0}'); Console.WriteLine('{0,3}', 7);
Console.WriteLine(Console.ReadLine); Console.WriteLine(Console.Read); Console.WriteLine(Console.Read);
Print('a' + Environment.NewLine + 'b', Environment.TickCount - Environment.TickCount <= 0);
Environment.Exit(3);
Print('never');
//// dates
##
uses System;
var d := new DateTime(2024, 1, 31, 14, 7, 9, 50);
var first := DateTime.Create(1, 1, 1);
Println(d, first, d.Date, d.TimeOfDay, d.DayOfWeek, d.DayOfWeek = DayOfWeek.Wednesday, d.AddDays(30).DayOfYear, d.Year, d.Millisecond);
Println(d.AddMonths(1), d.AddYears(-1), d.AddDays(-0.5), d.AddHours(10), d.AddMinutes(1), d.AddSeconds(-10), d - first, d - TimeSpan.FromDays(1));
Println(d.ToShortDateString, d.ToLongDateString, d.ToShortTimeString, d.ToLongTimeString, d.ToString('dd.MM.yy HH:mm:ss.fff'), $'{d:ddd d MMM yyyy \y} {d:g} {d:s}');
Println(d > first, d < first, d >= d, d <= first, d = d.AddDays(0), Arr(d, first).Min, DateTime.IsLeapYear(1900), DateTime.DaysInMonth(2024, 12), DateTime.Today <= DateTime.Now);
try Print(new DateTime(2023, 2, 29)) except on e: ArgumentOutOfRangeException do Print('no such day') end;
try Print(first.AddDays(-1)) except on e: ArgumentOutOfRangeException do Print('too early') end;
//// spans of time
##
uses System;
var t := new TimeSpan(1, 2, 3, 4, 5);
var hour := new TimeSpan(1, 0, 0);
Println(t, hour, hour - t, t + hour, t.Days, t.Hours, t.Minutes, t.Seconds, t.Milliseconds, t.TotalMilliseconds, t.TotalSeconds, hour.TotalMinutes, hour.TotalHours, TimeSpan.FromHours(12).TotalDays);
Println(TimeSpan.FromMinutes(1.5), TimeSpan.FromSeconds(61), TimeSpan.FromMilliseconds(20), t > hour, t < hour, t >= t, t <= hour, t = hour);
//// a stopwatch
##
var watch := Stopwatch.StartNew;
System.Threading.Thread.Sleep(30);
watch.Stop;
var shown := watch.ElapsedMilliseconds;
Sleep(5);
Print(shown >= 25, watch.IsRunning, watch.ElapsedMilliseconds = shown, watch.Elapsed.TotalSeconds > 0.02);
watch.Start; Sleep(5); Print(watch.ElapsedMilliseconds > shown);
watch.Restart; Print(watch.IsRunning); watch.Reset; Print(watch.ElapsedMilliseconds);
