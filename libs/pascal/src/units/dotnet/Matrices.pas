unit Matrices;

{ Arrays with two indices. }
{$lazy}

interface

/// A matrix of the given rows, or of so many rows and columns and the given values.
/// Матрица из данных строк либо данного размера из данных значений.
function Matr<T>(params rows: array of array of T): array [,] of T := MatrByRow(rows);
function Matr<T>(rows, columns: integer; params items: array of T): array [,] of T;
begin
  if items.Length <> rows * columns then
    Refuse&<ArgumentException>(
      $'матрице нужно значений: {rows * columns}, а дано: {items.Length}',
      $'the matrix needs {rows * columns} values, but is given {items.Length}');
  Result := MatrByRow(rows, columns, items);
end;

/// A matrix whose elements are computed from their indices.
/// Матрица, элементы которой вычисляются по их индексам.
function MatrGen<T>(rows, columns: integer; item: (integer, integer) -> T): array [,] of T;
begin
  Result := new T[rows, columns];
  Result.Fill(item);
end;

/// A matrix full of one value.
/// Матрица, заполненная одним значением.
function MatrFill<T>(rows, columns: integer; value: T): array [,] of T := MatrGen(rows, columns, (i, j) -> value);

/// A matrix filled row by row.
/// Матрица, заполненная по строкам.
function MatrByRow<T>(rows, columns: integer; items: sequence of T): array [,] of T;
begin
  var all := FirstItems(items, rows * columns);
  Result := MatrGen(rows, columns, (i, j) -> all[i * columns + j]);
end;

function MatrByRow<T>(rows: sequence of array of T): array [,] of T;
begin
  var all := rows.ToArray;
  Result := MatrGen(all.Length, all.FirstOrDefault.Length, (i, j) -> all[i][j]);
end;

function MatrByRow<T>(rows: sequence of sequence of T): array [,] of T := MatrByRow(rows.Select(row -> row.ToArray));

/// A matrix filled column by column.
/// Матрица, заполненная по столбцам.
function MatrByCol<T>(rows, columns: integer; items: sequence of T): array [,] of T := Transpose(MatrByRow(columns, rows, items));
function MatrByCol<T>(columns: sequence of array of T): array [,] of T := Transpose(MatrByRow(columns));
function MatrByCol<T>(columns: sequence of sequence of T): array [,] of T := Transpose(MatrByRow(columns));

/// A matrix of random integers from a to b.
/// Матрица случайных целых от a до b.
function MatrRandomInteger(rows: integer := 5; columns: integer := 5; a: integer := 0; b: integer := 100): array [,] of integer :=
  MatrGen(rows, columns, (i, j) -> Random(a, b));

/// The same as MatrRandomInteger.
/// То же, что MatrRandomInteger.
function MatrRandom(rows: integer := 5; columns: integer := 5; a: integer := 0; b: integer := 100): array [,] of integer :=
  MatrRandomInteger(rows, columns, a, b);

/// A matrix of random reals from a to b, rounded to so many digits.
/// Матрица случайных вещественных от a до b, округлённых до digits знаков.
function MatrRandomReal(rows: integer := 5; columns: integer := 5; a: real := 0; b: real := 10; digits: integer := 2): array [,] of real :=
  MatrGen(rows, columns, (i, j) -> RandomReal(a, b, digits));

/// A matrix with its rows and columns exchanged.
/// Транспонированная матрица.
function Transpose<T>(matrix: array [,] of T): array [,] of T := MatrGen(matrix.ColCount, matrix.RowCount, (i, j) -> matrix[j, i]);

/// Whether two matrices hold the same values.
/// Одинаковы ли значения в двух матрицах.
function MatrEqual<T>(a, b: array [,] of T): boolean := (a.Size = b.Size) and a.ElementsByRow.SequenceEqual(b.ElementsByRow);
function MatrEqual<T>(Self, other: array [,] of T): boolean; extensionmethod := MatrEqual(Self, other);

function Copy<T>(matrix: array [,] of T): array [,] of T := matrix.ConvertAll(item -> item);

function Size<T>(Self: array [,] of T): (integer, integer); extensionmethod := (Self.RowCount, Self.ColCount);
function Row<T>(Self: array [,] of T; i: integer): array of T; extensionmethod := Copy(Self[i]);
function Col<T>(Self: array [,] of T; j: integer): array of T; extensionmethod := ArrGen(Self.RowCount, i -> Self[i, j]);
function RowSeq<T>(Self: array [,] of T; i: integer): sequence of T; extensionmethod := Self[i];
function ColSeq<T>(Self: array [,] of T; j: integer): sequence of T; extensionmethod := SeqGen(Self.RowCount, i -> Self[i, j]);
function Rows<T>(Self: array [,] of T): array of array of T; extensionmethod := ArrGen(Self.RowCount, i -> Self.Row(i));
function Cols<T>(Self: array [,] of T): array of array of T; extensionmethod := ArrGen(Self.ColCount, j -> Self.Col(j));
function RowsSeq<T>(Self: array [,] of T): sequence of sequence of T; extensionmethod := SeqGen(Self.RowCount, i -> Self.RowSeq(i));
function ColsSeq<T>(Self: array [,] of T): sequence of sequence of T; extensionmethod := SeqGen(Self.ColCount, j -> Self.ColSeq(j));
function ElementsByRow<T>(Self: array [,] of T): sequence of T; extensionmethod := Self.RowsSeq.Flatten;
function ElementsByCol<T>(Self: array [,] of T): sequence of T; extensionmethod := Self.ColsSeq.Flatten;
function ElementsWithIndices<T>(Self: array [,] of T): sequence of (T, integer, integer); extensionmethod :=
  Self.RowCount.Times.Cartesian(Self.ColCount.Times, (i, j) -> (Self[i, j], i, j));
function Indices<T>(Self: array [,] of T; test: (T, integer, integer) -> boolean): sequence of (integer, integer); extensionmethod :=
  Self.ElementsWithIndices.Where(\(item, i, j) -> test(item, i, j)).Select(\(item, i, j) -> (i, j));
function Indices<T>(Self: array [,] of T; test: T -> boolean): sequence of (integer, integer); extensionmethod := Self.Indices((item, i, j) -> test(item));
function operator in<T>(value: T; matrix: array [,] of T): boolean := matrix.ElementsByRow.Contains(value);

function MatrSlice<T>(Self: array [,] of T; rows, columns: array of integer): array [,] of T; extensionmethod :=
  MatrGen(rows.Length, columns.Length, (i, j) -> Self[rows[i], columns[j]]);
function MatrSlice<T>(Self: array [,] of T; fromRow, toRow, fromColumn, toColumn: integer): array [,] of T; extensionmethod :=
  Self.MatrSlice(Arr(fromRow..toRow), Arr(fromColumn..toColumn));

function ConvertAll<T, R>(Self: array [,] of T; map: (T, integer, integer) -> R): array [,] of R; extensionmethod :=
  MatrGen(Self.RowCount, Self.ColCount, (i, j) -> map(Self[i, j], i, j));
function ConvertAll<T, R>(Self: array [,] of T; map: T -> R): array [,] of R; extensionmethod := Self.ConvertAll((item, i, j) -> map(item));

procedure ForEach<T>(Self: array [,] of T; action: (T, integer, integer) -> ()); extensionmethod;
begin
  for var i := 0 to Self.RowCount - 1 do
    for var j := 0 to Self.ColCount - 1 do
      action(Self[i, j], i, j);
end;

procedure ForEach<T>(Self: array [,] of T; action: T -> ()); extensionmethod := Self.ElementsByRow.ForEach(action);
procedure Transform<T>(Self: array [,] of T; map: (T, integer, integer) -> T); extensionmethod := Self.ForEach((item, i, j) -> Self[i, j] := map(item, i, j));
procedure Transform<T>(Self: array [,] of T; map: T -> T); extensionmethod := Self.Transform((item, i, j) -> map(item));
procedure Fill<T>(Self: array [,] of T; item: (integer, integer) -> T); extensionmethod := Self.ForEach((old, i, j) -> Self[i, j] := item(i, j));
procedure FillRandom<T>(Self: array [,] of T; a, b: T); extensionmethod := Self.Fill((i, j) -> Random(a, b));
procedure SetRow<T>(Self: array [,] of T; i: integer; items: sequence of T); extensionmethod := FirstItems(items, Self.ColCount).CopyTo(Self[i], 0);
procedure SetCol<T>(Self: array [,] of T; j: integer; items: sequence of T); extensionmethod :=
  FirstItems(items, Self.RowCount).ForEach((item, i) -> Self[i, j] := item);
procedure SwapRows<T>(Self: array [,] of T; a, b: integer); extensionmethod := Swap(Self[a], Self[b]);

procedure SwapCols<T>(Self: array [,] of T; a, b: integer); extensionmethod;
begin
  for var i := 0 to Self.RowCount - 1 do
    Swap(Self[i, a], Self[i, b]);
end;

function Print<T>(Self: array [,] of T; width: integer := 4): array [,] of T; extensionmethod;
begin
  foreach var row in Self.RowsSeq do
  begin
    foreach var item in row do
      Write(item:width);
    Writeln;
  end;
  Result := Self;
end;

function Print(Self: array [,] of real; width: integer := 7; decimals: integer := 2): array [,] of real; extensionmethod;
begin
  foreach var row in Self.RowsSeq do
  begin
    foreach var item in row do
      Write(item:width:decimals);
    Writeln;
  end;
  Result := Self;
end;

function Println<T>(Self: array [,] of T; width: integer := 4): array [,] of T; extensionmethod := Self.Print(width);
function Println(Self: array [,] of real; width: integer := 7; decimals: integer := 2): array [,] of real; extensionmethod :=
  Self.Print(width, decimals);

implementation

end.
