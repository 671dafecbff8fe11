unit Printer;

{ What is written to Lst goes to the file PRINTER.TXT beside the program. }

interface

var
  Lst: Text;

implementation

procedure ConnectPrinter(var f: AnyFile); external;

initialization
  ConnectPrinter(Lst);
end.
