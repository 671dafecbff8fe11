{ Records and pointers: search trees that are built, walked and disposed of. }
type
  PNode = ^TNode;
  TNode = record
    key, count: integer;
    left, right: PNode;
  end;

procedure Add(var node: PNode; key: integer);
begin
  if node = nil then
  begin
    New(node);
    node^.key := key;
    node^.count := 1;
    node^.left := nil;
    node^.right := nil;
  end
  else if key < node^.key then
    Add(node^.left, key)
  else if key > node^.key then
    Add(node^.right, key)
  else
    Inc(node^.count);
end;

function Total(node: PNode): int64;
begin
  if node = nil then
    Total := 0
  else
    Total := Total(node^.left) + node^.key * node^.count + Total(node^.right);
end;

procedure Clear(node: PNode);
begin
  if node <> nil then
  begin
    Clear(node^.left);
    Clear(node^.right);
    Dispose(node);
  end;
end;

var
  root: PNode;
  round, i, seed: integer;
  sum: int64;
begin
  seed := 1;
  sum := 0;
  for round := 1 to 150 do
  begin
    root := nil;
    for i := 1 to 20000 do
    begin
      seed := (seed * 1103 + 12345) mod 1000003;
      Add(root, seed);
    end;
    sum := sum + Total(root);
    Clear(root);
  end;
  WriteLn(sum);
end.
