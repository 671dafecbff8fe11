unit Sets;

{ The language's own sets, where the members are too many for a row of bits. Assignment must not tie two sets together,
  so a tree never changes: an operation makes new nodes along its path and shares the rest. }
{$lazy}

interface

type
  SetOf<T> = record(IEnumerable<T>)
  private
    root: SetNode<T>;

    static function Rooted(root: SetNode<T>): SetOf<T>;
    begin
      Result.root := root;
    end;

  public
    function Open: Cursor<T> := MembersUnder(root).Open;
    function Count: integer := SizeOfTree(root);
    function ToString: string := '[' + MembersUnder(root).Select(member -> ShownMember(member)).JoinToString(',') + ']';
    function GetHashCode: integer := Count;

    function Contains(value: T): boolean;
    begin
      var node := root;
      while node <> nil do
      begin
        var order := Compare(PlainKey(value), PlainKey(node.member));
        if order = 0 then
          exit(True);
        node := order < 0 ? node.lesser : node.greater;
      end;
    end;

    static function operator in(value: T; a: SetOf<T>): boolean := a.Contains(value);
    static function operator+(a, b: SetOf<T>): SetOf<T> := Rooted(United(a.root, b.root));
    static function operator-(a, b: SetOf<T>): SetOf<T> := Rooted(Filtered(a.root, b.root, False));
    static function operator*(a, b: SetOf<T>): SetOf<T> := Rooted(Filtered(a.root, b.root, True));
    static function operator<=(a, b: SetOf<T>): boolean := (a.Count <= b.Count) and ((a - b).Count = 0);
    static function operator>=(a, b: SetOf<T>): boolean := b <= a;
    static function operator<(a, b: SetOf<T>): boolean := (a.Count < b.Count) and (a <= b);
    static function operator>(a, b: SetOf<T>): boolean := b < a;
    static function operator=(a, b: SetOf<T>): boolean := (a.Count = b.Count) and (a <= b);
    static function operator<>(a, b: SetOf<T>): boolean := not (a = b);
  end;

implementation

type
  { Of a treap, whose ranks are the scrambled hashes of the members. }
  SetNode<T> = class
    member: T;
    rank, size: integer;
    lesser, greater: SetNode<T>;

    function Over(lesser, greater: SetNode<T>): SetNode<T>;
    begin
      Result := new SetNode<T>;
      (Result.member, Result.rank, Result.lesser, Result.greater) := (member, rank, lesser, greater);
      Result.size := SizeOfTree(lesser) + 1 + SizeOfTree(greater);
    end;
  end;

function SizeOfTree<T>(node: SetNode<T>): integer := node = nil ? 0 : node.size;
function ShownMember(text: string): string := $'''{text}''';
function ShownMember<T>(value: T): string := Shown(value);

function MembersUnder<T>(node: SetNode<T>): sequence of T;
begin
  var above := new Stack<SetNode<T>>;
  while (node <> nil) or (above.Count > 0) do
    if node <> nil then
    begin
      above.Push(node);
      node := node.lesser;
    end
    else
    begin
      yield above.Peek.member;
      node := above.Pop.greater;
    end;
end;

{ Gives the trees of the members below and above a value, and tells whether the value itself was there. }
function SplitTree<T>(node: SetNode<T>; value: T; var below, above: SetNode<T>): boolean;
begin
  (below, above) := (nil, nil);
  if node <> nil then
  begin
    var order := Compare(PlainKey(value), PlainKey(node.member));
    Result := order = 0;
    if Result then
      (below, above) := (node.lesser, node.greater)
    else if order < 0 then
    begin
      Result := SplitTree(node.lesser, value, below, above);
      above := node.Over(above, node.greater);
    end
    else
    begin
      Result := SplitTree(node.greater, value, below, above);
      below := node.Over(node.lesser, below);
    end;
  end;
end;

function United<T>(a, b: SetNode<T>): SetNode<T>;
begin
  if (a = nil) or (b = nil) then
    exit(a ?? b);
  if a.rank < b.rank then
    Swap(a, b);
  var below, above: SetNode<T>;
  SplitTree(b, a.member, below, above);
  Result := a.Over(United(a.lesser, below), United(a.greater, above));
end;

{ The members of a that are in b, or those that are not. }
function Filtered<T>(a, b: SetNode<T>; keepsShared: boolean): SetNode<T>;
begin
  if (a = nil) or (b = nil) then
    exit(keepsShared ? nil : a);
  var below, above: SetNode<T>;
  var isShared := SplitTree(b, a.member, below, above);
  below := Filtered(a.lesser, below, keepsShared);
  above := Filtered(a.greater, above, keepsShared);
  Result := isShared = keepsShared ? a.Over(below, above) : United(below, above);
end;

function SetFrom<T>(members: sequence of T): SetOf<T>;
begin
  foreach var member in members do
  begin
    var node := new SetNode<T>;
    (node.member, node.rank, node.size) := (member, Scrambled(Hash(member)), 1);
    Result.root := United(Result.root, node);
  end;
end;

function WithRange<T>(members: SetOf<T>; low, high: T): SetOf<T>;
begin
  Result := members;
  for var member := low to high do
    Result += SetFrom(|member|);
end;

function SetFromItems<T, S>(members: sequence of T): S;
begin
  foreach var member in members do
    Include(Result, member);
end;

end.
