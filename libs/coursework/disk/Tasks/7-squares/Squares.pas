uses GraphABC;

var
  n: integer;

begin
  ReadLn(n);
  SetWindowSize(20 * n, 20 * n);
  ClearWindow;
  { … }
end.
