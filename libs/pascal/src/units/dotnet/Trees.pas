unit Trees;

{ The two ways to find a key: by its hash, and by its order. }
{$lazy}

interface



implementation

const
  NoSlot = -1;
  { The two sides of a tree's node. }
  Lesser = 0;
  Greater = 1;
  { 2^32 divided by the golden ratio. A product with it has well mixed high bits. }
  Scrambler = -1640531535;

function Scrambled(n: integer): integer;
begin
  Result := n * Scrambler;
  Result := Result xor (Result shr 16);
end;

type
  { Gives each key a numbered slot. The slot that was freed last is used first. As a sequence it is the taken slots. }
  KeyTable<K> = class(IEnumerable<integer>)
    keys: array of K;
    isTaken: array of boolean;
    size, slotCount, version: integer;
    { The slots below slotCount that are not taken; there are slotCount - size of them. }
    freed: array of integer;

    { NoSlot, for a key that is not there. }
    function Find(key: K): integer; abstract;
    { Adds the key, if it must. }
    function Place(key: K): integer; abstract;
    function Remove(key: K): boolean; abstract;
    function Walk: Cursor<integer>; abstract;

    procedure Clear; virtual;
    begin
      (keys, isTaken, freed, size, slotCount) := (nil, nil, nil, 0, 0);
      version += 1;
    end;

    function TakeSlot(key: K): integer;
    begin
      Result := size < slotCount ? freed[slotCount - size - 1] : slotCount;
      slotCount := Max(slotCount, Result + 1);
      if Result = keys.Length then
      begin
        SetLength(keys, RoomFor(slotCount, keys.Length));
        SetLength(isTaken, keys.Length);
      end;
      (keys[Result], isTaken[Result]) := (key, True);
      size += 1;
      version += 1;
    end;

    procedure FreeSlot(slot: integer);
    begin
      (keys[slot], isTaken[slot]) := (default(K), False);
      SetLength(freed, keys.Length);
      freed[slotCount - size] := slot;
      size -= 1;
      version += 1;
    end;

    function Open: Cursor<integer>;
    begin
      var began := version;
      var next := Walk();
      var slot: integer;
      while next(slot) do
      begin
        yield slot;
        if version <> began then
          RefuseChanged;
      end;
    end;

    function InOrder: sequence of K := Self.Select(slot -> keys[slot]);
  end;

  HashTable<K> = class(KeyTable<K>)
    { The first slot of each chain, and each slot's next. There are as many chains as slots, a power of two. }
    chains, links: array of integer;

    function ChainOf(key: K): integer := Scrambled(Hash(key)) and chains.High;

    procedure Attach(slot: integer);
    begin
      var chain := ChainOf(keys[slot]);
      links[slot] := chains[chain];
      chains[chain] := slot;
    end;

    function Find(key: K): integer; override;
    begin
      Result := size = 0 ? NoSlot : chains[ChainOf(key)];
      while (Result <> NoSlot) and not Equal(keys[Result], key) do
        Result := links[Result];
    end;

    function Place(key: K): integer; override;
    begin
      Result := Find(key);
      if Result <> NoSlot then
        exit;
      Result := TakeSlot(key);
      if chains.Length <> keys.Length then
      begin
        chains := ArrFill(keys.Length, NoSlot);
        links := new integer[keys.Length];
        for var slot := 0 to Result - 1 do
          Attach(slot);
      end;
      Attach(Result);
    end;

    function Remove(key: K): boolean; override;
    begin
      var slot := Find(key);
      Result := slot <> NoSlot;
      if not Result then
        exit;
      var chain := ChainOf(key);
      var before := chains[chain];
      if before = slot then
        chains[chain] := links[slot]
      else
      begin
        while links[before] <> slot do
          before := links[before];
        links[before] := links[slot];
      end;
      FreeSlot(slot);
    end;

    function Walk: Cursor<integer>; override;
    begin
      for var slot := 0 to slotCount - 1 do
        if isTaken[slot] then
          yield slot;
    end;

    procedure Clear; override;
    begin
      inherited Clear;
      chains := nil;
    end;
  end;

  { A treap: a search tree by the keys, and a heap by the scrambled numbers of their slots, which keeps it shallow. }
  SearchTree<K> = class(KeyTable<K>)
    root: integer := NoSlot;
    children: array of array [Lesser..Greater] of integer;

    function SideOf(key: K; slot: integer): integer := Ord(Compare(key, keys[slot]) > 0);

    function Find(key: K): integer; override;
    begin
      Result := root;
      while Result <> NoSlot do
      begin
        var order := Compare(key, keys[Result]);
        if order = 0 then
          exit;
        Result := children[Result, Ord(order > 0)];
      end;
    end;

    { Gives the new top of the subtree. }
    function Inserted(top, slot: integer): integer;
    begin
      if top = NoSlot then
        exit(slot);
      var side := SideOf(keys[slot], top);
      var child := Inserted(children[top, side], slot);
      children[top, side] := child;
      if Scrambled(child) <= Scrambled(top) then
        exit(top);
      children[top, side] := children[child, 1 - side];
      children[child, 1 - side] := top;
      Result := child;
    end;

    function Joined(lower, upper: integer): integer;
    begin
      if (lower = NoSlot) or (upper = NoSlot) then
        exit(Max(lower, upper));
      Result := Scrambled(lower) > Scrambled(upper) ? lower : upper;
      if Result = lower then
        children[lower, Greater] := Joined(children[lower, Greater], upper)
      else
        children[upper, Lesser] := Joined(lower, children[upper, Lesser]);
    end;

    function Without(top, slot: integer): integer;
    begin
      if top = slot then
        exit(Joined(children[top, Lesser], children[top, Greater]));
      var side := SideOf(keys[slot], top);
      children[top, side] := Without(children[top, side], slot);
      Result := top;
    end;

    function Place(key: K): integer; override;
    begin
      Result := Find(key);
      if Result <> NoSlot then
        exit;
      Result := TakeSlot(key);
      SetLength(children, keys.Length);
      (children[Result, Lesser], children[Result, Greater]) := (NoSlot, NoSlot);
      root := Inserted(root, Result);
    end;

    function Remove(key: K): boolean; override;
    begin
      var slot := Find(key);
      Result := slot <> NoSlot;
      if not Result then
        exit;
      root := Without(root, slot);
      FreeSlot(slot);
    end;

    { The least or the greatest key. }
    function Edge(side: integer): K;
    begin
      var slot := root;
      while slot <> NoSlot do
        (Result, slot) := (keys[slot], children[slot, side]);
    end;

    function Walk: Cursor<integer>; override;
    begin
      var above := new Stack<integer>;
      var slot := root;
      while (slot <> NoSlot) or (above.Count > 0) do
        if slot <> NoSlot then
        begin
          above.Push(slot);
          slot := children[slot, Lesser];
        end
        else
        begin
          yield above.Peek;
          slot := children[above.Pop, Greater];
        end;
    end;

    procedure Clear; override;
    begin
      inherited Clear;
      root := NoSlot;
    end;
  end;

end.
