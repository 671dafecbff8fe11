{ The zeros among the digits of large powers, in base 5. }
begin
  var zeros := 0;
  for var exponent := 1 to 1000 do
  begin
    var rest := BigInteger.Pow(6, exponent) - 30;
    while rest > 0 do
    begin
      if rest mod 5 = 0 then
        zeros += 1;
      rest := rest div 5;
    end;
  end;
  Println(zeros);
end.
