unit Lists;

{ The collections that keep their elements in the order given. }
{$lazy}

interface

type
  List<T> = class(IEnumerable<T>)
  private
    { The first size of them are in use. }
    items: array of T;
    size: integer;
    { It changes with the list, so that a walk can tell. }
    version: integer;

    function ItemAt(index: integer): T;
    begin
      if (index < 0) or (index >= size) then
        RefuseIndex(index, size);
      Result := items[index];
    end;

    procedure PutAt(index: integer; value: T);
    begin
      if (index < 0) or (index >= size) then
        RefuseIndex(index, size);
      items[index] := value;
    end;

    procedure RequirePart(index, count: integer);
    begin
      RequireAtLeast('count', count, 0);
      if (index < 0) or (index > size - count) then
        RefuseIndex(index < 0 ? index : index + Max(count - 1, 0), size);
    end;

    procedure OpenGap(index, count: integer);
    begin
      RequirePart(index, 0);
      if size + count > items.Length then
        SetLength(items, RoomFor(size + count, items.Length));
      CopyItems(items, index, items, index + count, size - index);
      size += count;
      version += 1;
    end;

  public
    constructor(capacity: integer := 0) := items := new T[capacity];

    constructor(source: sequence of T);
    begin
      foreach var item in source do
        Add(item);
    end;

    function Open: Cursor<T>;
    begin
      var began := version;
      for var i := 0 to size - 1 do
      begin
        yield items[i];
        if version <> began then
          RefuseChanged;
      end;
    end;

    property Count: integer read size;
    property Capacity: integer read items.Length write SetLength(items, Max(value, size));
    property Item[index: integer]: T read ItemAt write PutAt; default;

    procedure Add(value: T);
    begin
      if size = items.Length then
        SetLength(items, RoomFor(size + 1, size));
      items[size] := value;
      size += 1;
      version += 1;
    end;

    procedure Insert(index: integer; value: T);
    begin
      OpenGap(index, 1);
      items[index] := value;
    end;

    procedure InsertRange(index: integer; source: sequence of T);
    begin
      var added := source.ToArray;
      OpenGap(index, added.Length);
      added.CopyTo(items, index);
    end;

    procedure RemoveRange(index, count: integer);
    begin
      RequirePart(index, count);
      CopyItems(items, index + count, items, index, size - index - count);
      for var i := size - count to size - 1 do
        items[i] := default(T);
      size -= count;
      version += 1;
    end;

    function Remove(value: T): boolean;
    begin
      var index := IndexOf(value);
      Result := index >= 0;
      if Result then
        RemoveAt(index);
    end;

    function RemoveAll(test: T -> boolean): integer;
    begin
      var kept := Self.Where(item -> not test(item)).ToArray;
      Result := size - kept.Length;
      kept.CopyTo(items, 0);
      RemoveRange(kept.Length, Result);
    end;

    function RemoveLast: List<T>;
    begin
      RemoveAt(size - 1);
      Result := Self;
    end;

    function IndexOf(value: T; from: integer := 0): integer;
    begin
      for var i := from to size - 1 do
        if Equal(items[i], value) then
          exit(i);
      Result := -1;
    end;

    function GetRange(index, count: integer): List<T>;
    begin
      RequirePart(index, count);
      Result := Copy(items, index, count).ToList;
    end;

    procedure Reverse(index, count: integer);
    begin
      RequirePart(index, count);
      ReverseItems(items, index, count);
    end;

    function Shuffle: List<T>;
    begin
      ShuffleItems(items, size);
      Result := Self;
    end;

    procedure Transform(map: (T, integer) -> T);
    begin
      for var i := 0 to size - 1 do
        items[i] := map(items[i], i);
    end;

    procedure AddRange(source: sequence of T) := InsertRange(size, source);
    procedure RemoveAt(index: integer) := RemoveRange(index, 1);
    procedure Clear := RemoveRange(0, size);
    procedure Reverse := Reverse(0, size);
    procedure Sort(order: (T, T) -> integer) := MergeSort(items, size, order);
    procedure Sort(comparer: IComparer<T>) := Sort((a, b) -> comparer.Compare(a, b));
    procedure Sort := Sort((a, b) -> Compare(a, b));
    procedure Transform(map: T -> T) := Transform((item, i) -> map(item));
    procedure Fill(value: T) := Transform(item -> value);
    procedure Fill(item: integer -> T) := Transform((old, i) -> item(i));
    procedure Replace(old, value: T) := Transform(item -> Equal(item, old) ? value : item);
    procedure CopyTo(target: array of T; at: integer := 0) := CopyItems(items, 0, target, at, size);
    function Contains(value: T): boolean := IndexOf(value) >= 0;
    function Exists(test: T -> boolean): boolean := Self.Any(test);
    function TrueForAll(test: T -> boolean): boolean := Self.All(test);
    function FindAll(test: T -> boolean): List<T> := Self.Where(test).ToList;
    function ConvertAll<R>(map: T -> R): List<R> := Self.Select(map).ToList;
    function BinarySearch(value: T): integer := SearchSorted(items, size, value);
    function RandomElement: T := ItemAt(Random(size));
    function ToArray: array of T := Copy(items, 0, size);

    static procedure operator+=(list: List<T>; value: T) := list.Add(value);
    static procedure operator+=(list: List<T>; other: sequence of T) := list.AddRange(other);
    static function operator+(a, b: List<T>): List<T> := a.Concat(b).ToList;
    static function operator*(list: List<T>; count: integer): List<T> := (list.ToArray * count).ToList;
    static function operator*(count: integer; list: List<T>): List<T> := list * count;
    static function operator in(value: T; list: List<T>): boolean := list.Contains(value);
  end;

  IList<T> = List<T>;

  { A walk goes from the top down. }
  Stack<T> = class(IEnumerable<T>)
  private
    list := new List<T>;
  public
    constructor(capacity: integer := 0) := list.Capacity := capacity;
    constructor(source: sequence of T) := list.AddRange(source);
    function Open: Cursor<T> := list.AsEnumerable.Reverse.Open;
    property Count: integer read list.Count;
    procedure Push(value: T) := list.Add(value);
    procedure Clear := list.Clear;

    function Peek: T;
    begin
      if list.Count = 0 then
        Refuse&<InvalidOperationException>('стек пуст', 'the stack is empty');
      Result := list[^1];
    end;

    function Pop: T;
    begin
      Result := Peek;
      list.RemoveLast;
    end;

    static procedure operator+=(stack: Stack<T>; value: T) := stack.Push(value);
  end;

  Queue<T> = class(IEnumerable<T>)
  private
    list := new List<T>;
    { How many at the start of the list have left already. }
    gone: integer;
  public
    constructor(capacity: integer := 0) := list.Capacity := capacity;
    constructor(source: sequence of T) := list.AddRange(source);
    function Open: Cursor<T> := list.Skip(gone).Open;
    property Count: integer read list.Count - gone;
    procedure Enqueue(value: T) := list.Add(value);

    procedure Clear;
    begin
      list.Clear;
      gone := 0;
    end;

    function Peek: T;
    begin
      if Count = 0 then
        Refuse&<InvalidOperationException>('очередь пуста', 'the queue is empty');
      Result := list[gone];
    end;

    function Dequeue: T;
    begin
      Result := Peek;
      gone += 1;
      if gone <= Count then
        exit;
      list.RemoveRange(0, gone);
      gone := 0;
    end;

    static procedure operator+=(queue: Queue<T>; value: T) := queue.Enqueue(value);
  end;

  LinkedListNode<T> = class
  private
    before, after: LinkedListNode<T>;
  public
    Value: T;
    constructor(value: T) := Self.Value := value;
    property Previous: LinkedListNode<T> read before;
    property Next: LinkedListNode<T> read after;
  end;

  LinkedList<T> = class(IEnumerable<T>)
  private
    head, tail: LinkedListNode<T>;
    size: integer;

    procedure Link(before, after: LinkedListNode<T>);
    begin
      if before = nil then
        head := after
      else
        before.after := after;
      if after = nil then
        tail := before
      else
        after.before := before;
    end;

    function AddBetween(before, after: LinkedListNode<T>; value: T): LinkedListNode<T>;
    begin
      Result := new LinkedListNode<T>(value);
      Link(before, Result);
      Link(Result, after);
      size += 1;
    end;

    function Nodes: sequence of LinkedListNode<T> := SeqWhile(head, node -> node.after, node -> node <> nil);

  public
    constructor(source: sequence of T) := source.ForEach(item -> AddLast(item));
    function Open: Cursor<T> := Nodes.Select(node -> node.Value).Open;
    property Count: integer read size;
    property First: LinkedListNode<T> read head;
    property Last: LinkedListNode<T> read tail;
    function AddFirst(value: T): LinkedListNode<T> := AddBetween(nil, head, value);
    function AddLast(value: T): LinkedListNode<T> := AddBetween(tail, nil, value);
    function AddBefore(node: LinkedListNode<T>; value: T): LinkedListNode<T> := AddBetween(node.before, node, value);
    function AddAfter(node: LinkedListNode<T>; value: T): LinkedListNode<T> := AddBetween(node, node.after, value);
    function Find(value: T): LinkedListNode<T> := Nodes.FirstOrDefault(node -> Equal(node.Value, value));
    function FindLast(value: T): LinkedListNode<T> := Nodes.LastOrDefault(node -> Equal(node.Value, value));
    procedure RemoveFirst := Remove(head);
    procedure RemoveLast := Remove(tail);
    procedure Clear := (head, tail, size) := (nil, nil, 0);

    procedure Remove(node: LinkedListNode<T>);
    begin
      if node = nil then
        RefuseEmpty;
      Link(node.before, node.after);
      size -= 1;
    end;

    function Remove(value: T): boolean;
    begin
      var node := Find(value);
      Result := node <> nil;
      if Result then
        Remove(node);
    end;
  end;

/// A list of the given values, or of a sequence's.
/// Список из данных значений или из последовательности.
function Lst<T>(params items: array of T): List<T> := items.ToList;
function Lst<T>(items: sequence of T): List<T> := items.ToList;
function Lst(range: IntRange): List<integer> := range.ToList;
function Lst(range: CharRange): List<char> := range.ToList;

/// A list of integers, which may be empty.
/// Список целых, возможно пустой.
function LstInt(params items: array of integer): List<integer> := items.ToList;

/// A list of strings, which may be empty.
/// Список строк, возможно пустой.
function LstStr(params items: array of string): List<string> := items.ToList;

/// A linked list of the given values, or of a sequence's.
/// Связный список из данных значений или из последовательности.
function LLst<T>(params items: array of T): LinkedList<T> := items.ToLinkedList;
function LLst<T>(items: sequence of T): LinkedList<T> := items.ToLinkedList;

implementation

const
  LeastRoom = 4;

{ Doubling keeps the cost of growth even. }
function RoomFor(needed, present: integer): integer := Max(needed, Max(2 * present, LeastRoom));

procedure ReverseItems<T>(items: array of T; from, count: integer) := Reverse(items, from, count);

procedure RefuseChanged :=
  Refuse&<InvalidOperationException>('коллекцию изменили во время её перебора', 'the collection was changed while it was being walked');

end.
