{ A list of two million nodes, made again and again: with its garbage it takes 170 MB. }
type
  PNode = ^TNode;
  TNode = record
    value: integer;
    next: PNode;
  end;
var
  head, node: PNode;
  i, round: integer;
  total: int64;
begin
  for round := 1 to 51 do
  begin
    for i := 1 to 2000000 do
    begin
      New(node);
      node^.value := i + round;
      node^.next := head;
      head := node;
    end;
    while head <> nil do
    begin
      node := head;
      total := total + node^.value;
      head := node^.next;
      Dispose(node);
    end;
  end;
  WriteLn(total);
end.
