unit Monitor;

{ Shows the text and graphics modes of a DOS program in one window. A program gets this unit
  with Graph, or when it asks for a mode that a terminal cannot show. }

interface

implementation

procedure ConnectMonitor; external;

initialization
  ConnectMonitor;
end.
