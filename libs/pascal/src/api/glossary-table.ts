// The help's sentences on the types and methods of DotNet and School. They lie apart from those units, so that a
// program does not download them. A row is `keys | Russian | English`. A key is a `Type`, a `Type.Member`, or a
// `.Member` for every type that has no row of its own. An extension method's type is the first word of its Self's.

const TYPES = `
SystemException | Другое имя для Exception. | Another name for Exception.
ApplicationException | Основа для собственных исключений программы. | A base for a program's own exceptions.
ArithmeticException | Ошибка в целочисленном вычислении. | An error in integer arithmetic.
ArgumentException | Подпрограмме передали негодный аргумент. | A routine was given an unfit argument.
ArgumentNullException | Вместо аргумента передали nil. | A routine was given nil for an argument.
ArgumentOutOfRangeException | Аргумент или индекс вне допустимых границ. | An argument or an index is out of range.
InvalidOperationException | Действие сейчас невозможно: например, коллекция пуста. | The action is impossible now, as when a collection is empty.
KeyNotFoundException | В словаре нет такого ключа. | The dictionary has no such key.
FileNotFoundException | Нет такого файла. | There is no such file.
NotImplementedException | Эта часть программы ещё не написана. | This part of the program is not written yet.
NotSupportedException | Объект не умеет выполнять это действие. | The object cannot do this action.
Object | Тип, который вмещает любое значение. | The type that holds any value.
Action0 Action | Процедура как значение. | A procedure as a value.
Func0 Func Func2 Func3 | Функция как значение; последним указан тип результата. | A function as a value; the last type is its result's.
Predicate Predicate2 | Условие: функция, дающая True или False. | A condition: a function that gives True or False.
Comparison | Функция сравнения: даёт число меньше нуля, ноль или больше нуля. | A comparing function, which gives a negative number, zero or a positive one.
IntFunc | Функция из целого в целое. | A function from an integer to an integer.
RealFunc | Функция из вещественного в вещественное. | A function from a real to a real.
StringFunc | Функция из строки в строку. | A function from a string to a string.
Tuple | Кортеж: несколько значений вместе, как (1, 'a'). | A tuple: several values together, such as (1, 'a').
IComparable | Интерфейс значений, которые можно упорядочить. | The interface of values that can be ordered.
IComparer | Интерфейс объекта, который сравнивает два значения. | The interface of an object that compares two values.
IEquatable | Интерфейс значений со своей проверкой равенства. | The interface of values with their own test for equality.
IDisposable | Интерфейс объекта, который надо освободить после работы. | The interface of an object that must be released after use.
Type | Сведения о типе от GetType или typeof. | What GetType or typeof tells of a type.
Nullable | Значение или nil; пишется и как integer?. | A value or nil, also written as integer?.
IEnumerable | Последовательность, то же, что sequence of T. | A sequence, the same as sequence of T.
IEnumerator | Перебирает последовательность по одному элементу. | Walks a sequence one element at a time.
IntRange | Диапазон целых, как 1..9. | A range of integers, such as 1..9.
CharRange | Диапазон символов, как 'a'..'z'. | A range of characters, such as 'a'..'z'.
RealRange | Отрезок вещественных чисел, как 0.5..2.5. | An interval of reals, such as 0.5..2.5.
IOrderedEnumerable | Упорядоченная последовательность, порядок которой уточняет ThenBy. | An ordered sequence, whose order ThenBy refines.
IGrouping | Группа элементов с общим ключом Key. | A group of elements that share a Key.
Array | Подпрограммы для сортировки, поиска и копирования в массивах. | Routines that sort, search and copy arrays.
List IList | Список: массив, который растёт по мере добавления; индексы с 0. | A list: an array that grows as you add to it, indexed from 0.
Stack | Стек: первым выходит то, что положили последним. | A stack: the last in is the first out.
Queue | Очередь: первым выходит то, что положили первым. | A queue: the first in is the first out.
LinkedListNode | Узел связного списка. | A node of a linked list.
LinkedList | Двусвязный список: быстро вставляет и удаляет рядом с любым узлом. | A doubly linked list, quick to insert and remove beside any node.
KeyValuePair | Элемент словаря: ключ и значение. | A dictionary's element: a key and a value.
IDictionary | Любой словарь. | Any dictionary.
Dictionary | Словарь: хранит значения по ключам, d[ключ]. | A dictionary, which keeps values by their keys: d[key].
SortedDictionary SortedList | Словарь, ключи которого идут по возрастанию. | A dictionary whose keys are in ascending order.
ISet | Любое множество: HashSet или SortedSet. | Either set: a HashSet or a SortedSet.
HashSet | Множество: элементы без повторов, с быстрым поиском. | A set: elements without repeats, quick to search.
SortedSet | Множество, элементы которого идут по возрастанию. | A set whose elements are in ascending order.
SetOf | То, чем служит set of для строк и больших чисел. | What a set of strings or of large numbers is.
MidpointRounding | Куда Math.Round округляет половину. | Which way Math.Round takes a half.
Math | Математические функции. | Mathematical functions.
Convert | Переводит значения из одного типа в другой. | Converts values from one type to another.
BigInteger | Длинное целое: до 157 тысяч цифр. | A long integer, of up to 157 thousand digits.
Complex | Комплексное число. | A complex number.
StringSplitOptions | Оставляет ли Split пустые части. | Whether Split keeps empty parts.
StringBuilder | Строка, которую меняют на месте. | A string that is changed in place.
Encoding | Кодировка файла; здесь ни на что не влияет. | A file's encoding, which changes nothing here.
RegexOptions | Режимы регулярного выражения, например IgnoreCase. | The modes of a regular expression, such as IgnoreCase.
Group | Часть совпадения, попавшая в скобки. | The part of a match that a pair of brackets caught.
GroupCollection | Группы совпадения, по номерам и именам. | The groups of a match, by number and by name.
Match | Совпадение с регулярным выражением. | A match of a regular expression.
MatchCollection | Последовательность совпадений. | A sequence of matches.
MatchEvaluator | Функция, дающая замену для совпадения. | A function that gives the replacement for a match.
Regex | Регулярное выражение: образец для поиска и замены. | A regular expression: a pattern to search for and replace.
ConsoleColor | Один из 16 цветов консоли. | One of the console's 16 colours.
ConsoleKey | Клавиша. | A key of the keyboard.
ConsoleKeyInfo | Нажатая клавиша и её символ. | A pressed key and its character.
Console | Текстовое окно: ввод, вывод, цвета и курсор. | The text window: input, output, colours and the cursor.
Environment | Счётчик времени и выход из программы. | The count of time, and the way out of the program.
Thread | Здесь умеет только ждать: Thread.Sleep. | Here it can only wait: Thread.Sleep.
DayOfWeek .DayOfWeek | День недели. | The day of the week.
TimeSpan | Промежуток времени. | A length of time.
Stopwatch | Секундомер. | A stopwatch.
Addr32 | Адрес IPv4. | An IPv4 address.
CalcIP | Рассчитывает сеть по адресу и маске. | Works out a network from an address and a mask.
`;

const SEQUENCES = `
.Print | Выводит значение, а у последовательности — её элементы. | Writes the value, or a sequence's elements.
.Println | Выводит значение или элементы и переходит на новую строку. | Writes the value or the elements, and ends the line.
.PrintLines | Выводит каждый элемент на своей строке. | Writes each element on its own line.
.ToString | Значение в виде строки. | The value as a string.
.Equals | Равны ли два значения. | Whether two values are equal.
.GetHashCode | Число, одинаковое у равных значений. | A number that is the same for equal values.
.CompareTo .Compare | Сравнивает: меньше нуля, если первое меньше, ноль при равенстве, иначе больше нуля. | Compares: negative if the first is less, zero if they are equal, positive otherwise.
.GetType | Тип значения. | The value's type.
.Create | Создаёт значение этого типа. | Makes a value of this type.
.Dispose | Освобождает то, что занимал объект. | Releases what the object held.
.ToArray | Новый массив из элементов. | A new array of the elements.
.GetEnumerator | Объект для перебора вручную, через MoveNext и Current. | An object for walking by hand, with MoveNext and Current.
.MoveNext | Переходит к следующему элементу; False, если их больше нет. | Moves to the next element; False if there are no more.
.Current | Элемент, на котором стоит перебор. | The element that the walk has reached.
.AsEnumerable | Те же элементы как простая последовательность. | The same elements as a plain sequence.
.Times | Числа от 0 до n − 1. | The numbers from 0 to n − 1.
.Range | Числа от 1 до n. | The numbers from 1 to n.
.To | Числа от этого до last по возрастанию. | The numbers from this one up to last.
.Downto | Числа от этого до last по убыванию. | The numbers from this one down to last.
.Step | Бесконечная последовательность от этого числа с данным шагом. | An endless sequence from this number, by the given step.
IntRange.Step CharRange.Step | Значения диапазона с данным шагом. | The range's values, by the given step.
.Iterate | Бесконечная последовательность: это значение, функция от него, функция от результата и так далее. | An endless sequence: this value, the function of it, the function of that, and so on.
.Where | Оставляет элементы, для которых верно условие. | Keeps the elements that pass the test.
.Select | Заменяет каждый элемент значением функции от него. | Turns each element into what the function gives for it.
.SelectMany | Делает из каждого элемента последовательность и сцепляет их. | Makes a sequence of each element, and chains them.
.Flatten | Сцепляет вложенные последовательности в одну. | Chains nested sequences into one.
.Take | Первые count элементов. | The first count elements.
.TakeWhile | Элементы с начала, пока верно условие. | The elements from the start, while the test holds.
.SkipWhile | Пропускает элементы, пока верно условие, и даёт остальные. | Skips elements while the test holds, and gives the rest.
.Skip | Всё, кроме первых count элементов. | All but the first count elements.
.TakeLast | Последние count элементов. | The last count elements.
.SkipLast | Всё, кроме последних count элементов. | All but the last count elements.
.Slice | Срез: элементы с места from с шагом step. | A slice: the elements from the place from, by step.
.Reverse | Элементы в обратном порядке. | The elements in reverse order.
List.Reverse Array.Reverse | Переставляет элементы в обратном порядке на месте. | Reverses the elements in place.
.Concat | Эта последовательность, а за ней другая. | This sequence, and then another.
.Append | Последовательность с ещё одним элементом в конце. | The sequence with one more element at its end.
.Prepend | Последовательность с ещё одним элементом в начале. | The sequence with one more element at its start.
.Cycle | Повторяет последовательность без конца. | Repeats the sequence without end.
.DefaultIfEmpty | Те же элементы, а если их нет — один запасной. | The same elements, or one stand-in if there are none.
.Distinct | Элементы без повторов. | The elements without repeats.
.DistinctBy | По первому элементу на каждое значение ключа. | The first element for each value of the key.
.Except | Элементы, которых нет в другой последовательности, без повторов. | The elements that the other sequence lacks, without repeats.
.Intersect | Общие элементы двух последовательностей, без повторов. | The elements that both sequences have, without repeats.
.Union | Элементы обеих последовательностей, без повторов. | The elements of both sequences, without repeats.
.Zip | Соединяет элементы, стоящие на одинаковых местах. | Combines the elements that stand at the same places.
.ZipTuple | Кортежи из элементов, стоящих на одинаковых местах. | Tuples of the elements that stand at the same places.
.UnZipTuple | Разбирает последовательность кортежей на отдельные последовательности. | Splits a sequence of tuples into separate sequences.
.Interleave | Берёт элементы из последовательностей по очереди. | Takes elements from the sequences in turn.
.Numerate | Пары (номер, элемент); обычно счёт с 1. | Pairs of a number and an element, usually counted from 1.
.Tabulate | Пары (элемент, значение функции от него). | Pairs of an element and what the function gives for it.
.Pairwise | Пары соседних элементов или значения функции от них. | The pairs of neighbours, or what a function gives for them.
.Incremental | Разности соседних элементов или значения функции от них. | The differences of neighbours, or what a function gives for them.
.Nwise | Все отрезки из size элементов подряд. | Every run of size neighbouring elements.
.Scan | Все промежуточные итоги накопления. | Every running result of an accumulation.
.PartialSum | Суммы первого, первых двух, первых трёх элементов и так далее. | The sums of the first one, two, three elements and so on.
.Batch | Режет на части по size элементов. | Cuts into parts of size elements.
.AdjacentGroup | Собирает в массивы равные элементы, идущие подряд. | Gathers each run of equal elements into an array.
.SplitAt | Две части: первые count элементов и остальные. | Two parts: the first count elements, and the rest.
.Partition | Две части: элементы, для которых условие верно, и остальные. | Two parts: the elements that pass the test, and the rest.
.OfType | Оставляет элементы данного типа. | Keeps the elements of the given type.
.Cast | Приводит каждый элемент к данному типу. | Casts each element to the given type.
.ToList | Новый список из элементов. | A new list of the elements.
.ToHashSet | Новое множество из элементов. | A new set of the elements.
.ToSortedSet | Новое упорядоченное множество из элементов. | A new sorted set of the elements.
.ToLinkedList | Новый связный список из элементов. | A new linked list of the elements.
.ToDictionary | Словарь, ключи и значения которого вычислены по элементам. | A dictionary whose keys and values are computed from the elements.
.ForEach | Выполняет действие для каждого элемента. | Does the action for each element.
.Aggregate | Сворачивает элементы в одно значение, по очереди применяя функцию. | Folds the elements into one value, applying the function in turn.
.Count .LongCount | Число элементов; с условием — только подходящих. | The number of elements; with a test, of those that pass.
.CountOf | Сколько раз встречается значение. | How many times the value occurs.
.Sum | Сумма элементов или значений функции от них. | The sum of the elements, or of what a function gives for them.
.Product | Произведение элементов. | The product of the elements.
.Average | Среднее арифметическое. | The arithmetic mean.
.Min | Наименьшее из значений. | The least of the values.
.Max | Наибольшее из значений. | The greatest of the values.
.MinBy | Первый элемент с наименьшим ключом. | The first element with the least key.
.MaxBy | Первый элемент с наибольшим ключом. | The first element with the greatest key.
.LastMinBy | Последний элемент с наименьшим ключом. | The last element with the least key.
.LastMaxBy | Последний элемент с наибольшим ключом. | The last element with the greatest key.
.Any .Exists | Есть ли хоть один подходящий элемент. | Whether there is at least one fitting element.
.All .TrueForAll | Верно ли условие для всех элементов. | Whether every element passes the test.
.Contains | Есть ли такой элемент. | Whether there is such an element.
.SequenceEqual .ArrEqual .MatrEqual | Те же ли элементы стоят на тех же местах. | Whether the same elements stand at the same places.
.First | Первый элемент или первый подходящий; если его нет — ошибка. | The first element, or the first that fits; an error if there is none.
.Last | Последний элемент или последний подходящий; если его нет — ошибка. | The last element, or the last that fits; an error if there is none.
.FirstOrDefault .Find | Первый подходящий элемент, а если его нет — ноль или nil. | The first fitting element, or else zero or nil.
.LastOrDefault .FindLast | Последний подходящий элемент, а если его нет — ноль или nil. | The last fitting element, or else zero or nil.
.Single | Единственный элемент; если он не один — ошибка. | The only element; an error unless there is just one.
.SingleOrDefault | Единственный элемент, а если элементов нет — ноль или nil. | The only element, or zero or nil if there is none.
.ElementAt | Элемент с данным индексом, считая с 0. | The element at an index, counted from 0.
.ElementAtOrDefault | Элемент с данным индексом, а если его нет — ноль или nil. | The element at an index, or else zero or nil.
.JoinToString .JoinIntoString | Склеивает элементы в строку через разделитель. | Joins the elements into a string, with a separator.
.OrderBy | Элементы по возрастанию ключа. | The elements in ascending order of a key.
.OrderByDescending | Элементы по убыванию ключа. | The elements in descending order of a key.
.ThenBy | Упорядочивает равные элементы по возрастанию ещё одного ключа. | Orders the tied elements by one more key, ascending.
.ThenByDescending | Упорядочивает равные элементы по убыванию ещё одного ключа. | Orders the tied elements by one more key, descending.
.Sorted .Order | Элементы по возрастанию; исходные остаются на местах. | The elements in ascending order; the source is unchanged.
.SortedDescending .OrderDescending | Элементы по убыванию; исходные остаются на местах. | The elements in descending order; the source is unchanged.
.Sort | Сортирует на месте: по возрастанию или в заданном порядке. | Sorts in place, ascending or in a given order.
.SortDescending | Сортирует на месте по убыванию. | Sorts in place, descending.
.GroupBy | Собирает элементы с равными ключами в группы. | Gathers the elements with equal keys into groups.
.GroupJoin | Соединяет каждый элемент со всеми элементами другой последовательности с тем же ключом. | Combines each element with all those of another sequence that share its key.
.Join | Соединяет пары элементов двух последовательностей с равными ключами. | Combines the pairs of two sequences' elements whose keys are equal.
.EachCount | Словарь: сколько раз встретился каждый элемент или ключ. | A dictionary of how many times each element or key occurs.
.Each | Словарь со значением функции для каждого элемента или группы. | A dictionary of what the function gives for each element or group.
.Cartesian | Декартово произведение: каждый элемент с каждым. | The Cartesian product: each element with each.
.CartesianPower | Все наборы длины size из элементов, с повторениями. | Every row of size elements, with repeats allowed.
.Combinations | Все сочетания по size элементов. | Every choice of size elements, whatever their order.
.Permutations | Все перестановки, а с числом — размещения по столько элементов. | Every ordering of the elements; with a number, of that many of them.
`;

const COLLECTIONS = `
.Length | Число элементов или символов. | The number of elements or characters.
.Low | Нижняя граница. | The lower bound.
.High | Верхняя граница. | The upper bound.
.IsEmpty | Пуст ли диапазон. | Whether the range is empty.
.Shuffle | Перемешивает элементы на месте. | Shuffles the elements in place.
.RandomElement | Случайный элемент. | A random element.
.Fill | Заполняет значением или значениями функции от индекса. | Fills with a value, or with what a function gives for each index.
.FillRandom | Заполняет случайными числами от a до b. | Fills with random numbers from a to b.
.Transform | Заменяет на месте каждый элемент значением функции. | Replaces each element in place with what the function gives.
.Replace | Заменяет вхождения одного значения другим. | Replaces the occurrences of one value with another.
.CopyTo .Copy | Копирует элементы в другой массив. | Copies elements into another array.
.Resize | Меняет длину массива, сохраняя элементы. | Changes an array's length, keeping its elements.
.ConvertAll | Новая коллекция из значений функции от элементов. | A new collection of what the function gives for the elements.
.Indices | Индексы элементов; с условием — только подходящих. | The elements' indices; with a test, of those that pass.
.FindIndex | Индекс первого подходящего элемента или −1. | The index of the first fitting element, or −1.
.FindLastIndex | Индекс последнего подходящего элемента или −1. | The index of the last fitting element, or −1.
.FindAll | Все элементы, для которых верно условие. | All the elements that pass the test.
.IndexOf | Индекс первого вхождения, считая с 0, или −1. | The index of the first occurrence, counted from 0, or −1.
.LastIndexOf | Индекс последнего вхождения, считая с 0, или −1. | The index of the last occurrence, counted from 0, or −1.
.AdjacentFind | Индекс первого элемента, равного следующему, или −1. | The index of the first element that equals the next, or −1.
.IndexMin | Индекс первого наименьшего элемента. | The index of the first least element.
.IndexMax | Индекс первого наибольшего элемента. | The index of the first greatest element.
.LastIndexMin | Индекс последнего наименьшего элемента. | The index of the last least element.
.LastIndexMax | Индекс последнего наибольшего элемента. | The index of the last greatest element.
.BinarySearch | Двоичный поиск в упорядоченном: индекс, а если значения нет — отрицательное число. | A binary search in sorted elements: the index, or a negative number.
.Size | Число строк и число столбцов. | The numbers of rows and of columns.
RealRange.Size | Длина отрезка. | The interval's length.
.RowCount | Число строк. | The number of rows.
.ColCount | Число столбцов. | The number of columns.
.Row .RowSeq | Элементы одной строки матрицы. | The elements of one row of a matrix.
.Col .ColSeq | Элементы одного столбца матрицы. | The elements of one column of a matrix.
.Rows .RowsSeq | Все строки матрицы. | All the rows of a matrix.
.Cols .ColsSeq | Все столбцы матрицы. | All the columns of a matrix.
.ElementsByRow | Элементы матрицы по строкам. | A matrix's elements, row by row.
.ElementsByCol | Элементы матрицы по столбцам. | A matrix's elements, column by column.
.ElementsWithIndices | Тройки (элемент, строка, столбец). | Triples of an element, its row and its column.
.MatrSlice | Матрица из выбранных строк и столбцов. | A matrix of the chosen rows and columns.
.SetRow | Заменяет строку матрицы. | Replaces a row of a matrix.
.SetCol | Заменяет столбец матрицы. | Replaces a column of a matrix.
.SwapRows | Меняет местами две строки. | Swaps two rows.
.SwapCols | Меняет местами два столбца. | Swaps two columns.
.Capacity | На сколько элементов уже отведено место. | How many elements there is already room for.
.Item | Элемент по индексу или ключу; пишется в квадратных скобках. | The element at an index or a key, written in square brackets.
List.Add LinkedList.AddLast | Добавляет элемент в конец. | Adds an element at the end.
IDictionary.Add | Добавляет ключ со значением; если ключ уже есть — ошибка. | Adds a key with its value; an error if the key is there already.
ISet.Add | Добавляет элемент; False, если он уже был. | Adds an element; False if it was there already.
.AddRange | Добавляет элементы в конец. | Adds elements at the end.
.Insert | Вставляет на данное место, считая с 0. | Inserts at a place, counted from 0.
.InsertRange | Вставляет несколько элементов на данное место. | Inserts several elements at a place.
.Remove | Удаляет элемент, если он есть. | Removes the element, if it is there.
IDictionary.Remove | Удаляет ключ с его значением; False, если его не было. | Removes a key with its value; False if it was not there.
.RemoveAt | Удаляет элемент с данным индексом. | Removes the element at an index.
.RemoveRange | Удаляет count элементов, начиная с данного индекса. | Removes count elements from an index on.
.RemoveAll .RemoveWhere | Удаляет все элементы, для которых верно условие. | Removes all the elements that pass the test.
.RemoveFirst | Удаляет первый элемент. | Removes the first element.
.RemoveLast | Удаляет последний элемент. | Removes the last element.
.GetRange | Новый список из count элементов, начиная с данного индекса. | A new list of count elements from an index on.
.Clear | Удаляет всё содержимое. | Removes all the contents.
.Push | Кладёт элемент на вершину стека. | Puts an element on top of the stack.
.Pop | Снимает элемент с вершины стека и даёт его. | Takes the top element off the stack, and gives it.
.Peek | Элемент, который выйдет следующим; он остаётся на месте. | The element that would come out next; it stays in place.
.Enqueue | Ставит элемент в конец очереди. | Puts an element at the back of the queue.
.Dequeue | Забирает элемент из начала очереди и даёт его. | Takes the front element out of the queue, and gives it.
.Previous | Предыдущий узел или nil. | The node before, or nil.
.Next | Следующий узел или nil. | The node after, or nil.
LinkedList.First | Первый узел или nil. | The first node, or nil.
LinkedList.Last | Последний узел или nil. | The last node, or nil.
LinkedList.Find | Первый узел с таким значением или nil. | The first node with this value, or nil.
LinkedList.FindLast | Последний узел с таким значением или nil. | The last node with this value, or nil.
.AddFirst | Добавляет элемент в начало. | Adds an element at the start.
.AddBefore | Вставляет элемент перед узлом. | Inserts an element before a node.
.AddAfter | Вставляет элемент после узла. | Inserts an element after a node.
.Key | Ключ пары или группы. | The key of a pair or a group.
.Value | Хранимое значение. | The value that it holds.
.HasValue | Есть ли значение, то есть не nil ли это. | Whether there is a value, and not nil.
.GetValueOrDefault | Значение, а вместо nil — запасное. | The value, or a stand-in for nil.
.Keys | Ключи словаря. | The dictionary's keys.
.Values | Значения словаря. | The dictionary's values.
.ContainsKey | Есть ли в словаре такой ключ. | Whether the dictionary has this key.
.ContainsValue | Есть ли в словаре такое значение. | Whether the dictionary has this value.
.TryGetValue | Кладёт в переменную значение по ключу; False, если ключа нет. | Puts a key's value into a variable; False if there is no such key.
.Get | Значение по ключу, а если ключа нет — ноль, nil или запасное. | A key's value, or else zero, nil or a stand-in.
.UnionWith | Добавляет элементы другого набора. | Adds the other collection's elements.
.ExceptWith | Удаляет элементы, которые есть в другом наборе. | Removes the elements that the other collection has.
.IntersectWith | Оставляет только общие элементы. | Keeps only the common elements.
.SymmetricExceptWith | Оставляет элементы, которые есть ровно в одном из двух наборов. | Keeps the elements that just one of the two collections has.
.IsSupersetOf | Содержит ли все элементы другого набора. | Whether it has all the other collection's elements.
.IsSubsetOf | Все ли его элементы есть в другом наборе. | Whether the other collection has all its elements.
.IsProperSupersetOf | Содержит ли другой набор и что-то ещё. | Whether it has all of the other collection, and more.
.IsProperSubsetOf | Содержит ли другой набор это множество и что-то ещё. | Whether the other collection has all of it, and more.
.SetEquals | Те же ли элементы, в любом порядке. | Whether the elements are the same, in any order.
.Overlaps | Есть ли общий элемент. | Whether there is a common element.
Type.Name | Имя типа. | The type's name.
.FullName | Полное имя типа. | The type's full name.
`;

const NUMBERS = `
.IsEven | Чётно ли число. | Whether the number is even.
.IsOdd | Нечётно ли число. | Whether the number is odd.
.Divs | Делится ли число на divisor нацело. | Whether divisor divides the number.
.NotDivs | Есть ли остаток от деления на divisor. | Whether dividing by divisor leaves a remainder.
.DivsAny | Делится ли число хоть на одно из данных. | Whether any of these divides the number.
.DivsAll | Делится ли число на все данные. | Whether all of these divide the number.
.Floor | Округляет вниз. | Rounds down.
.Ceil .Ceiling | Округляет вверх. | Rounds up.
.Round .RoundBigInteger | Округляет до ближайшего. | Rounds to the nearest.
.Trunc .TruncBigInteger Math.Truncate | Отбрасывает дробную часть. | Drops the fraction.
.Between .InRange | Лежит ли значение между a и b включительно. | Whether the value lies between a and b, both included.
.ClampBottom | Значение, но не меньше bottom. | The value, but no less than bottom.
.ClampTop | Значение, но не больше top. | The value, but no more than top.
.Clamp | Значение, но в пределах от bottom до top. | The value, kept between bottom and top.
.Sqr | Квадрат числа. | The number's square.
.Sqrt | Квадратный корень. | The square root.
.Abs .Magnitude | Модуль числа. | The absolute value.
.Sign | Знак числа: −1, 0 или 1. | The number's sign: −1, 0 or 1.
.Pow | Возводит в степень. | Raises to a power.
.Exp | Число e в данной степени. | The number e to a power.
.Log | Логарифм: натуральный или по данному основанию. | The logarithm, natural or to a given base.
.Log10 | Десятичный логарифм. | The logarithm to base 10.
.Sin | Синус угла в радианах. | The sine of an angle in radians.
.Cos | Косинус угла в радианах. | The cosine of an angle in radians.
.Tan | Тангенс угла в радианах. | The tangent of an angle in radians.
.Sinh | Гиперболический синус. | The hyperbolic sine.
.Cosh | Гиперболический косинус. | The hyperbolic cosine.
.Tanh | Гиперболический тангенс. | The hyperbolic tangent.
.Asin | Арксинус, в радианах. | The arcsine, in radians.
.Acos | Арккосинус, в радианах. | The arccosine, in radians.
.Atan | Арктангенс, в радианах. | The arctangent, in radians.
.Atan2 | Угол направления на точку (x, y), в радианах. | The angle towards the point (x, y), in radians.
.BigMul | Произведение двух целых как int64. | The product of two integers, as an int64.
.DivRem | Частное и остаток сразу. | The quotient and the remainder at once.
.ToByte .ToInt16 .ToInt32 .ToUInt32 .ToInt64 .ToUInt64 | Переводит значение в целое этого типа. | Converts a value to an integer of this type.
.ToDouble .ToSingle | Переводит значение в вещественное число. | Converts a value to a real.
.ToBoolean | Переводит значение в True или False. | Converts a value to True or False.
.ToChar | Переводит значение в символ. | Converts a value to a character.
.IsZero | Равно ли число нулю. | Whether the number is zero.
.IsOne | Равно ли число единице. | Whether the number is one.
.IsPowerOfTwo | Степень ли это двойки. | Whether the number is a power of two.
.Zero | Ноль. | Zero.
.One | Единица. | One.
.MinusOne | Минус единица. | Minus one.
.ImaginaryOne | Мнимая единица. | The imaginary unit.
.Parse .ToBigInteger | Число, записанное в строке. | The number that a string spells.
.TryParse .TryToInteger .TryToReal | Кладёт в переменную число из строки; False, если там не число. | Puts a string's number into a variable; False if it is no number.
.Negate | Число с обратным знаком. | The number with the opposite sign.
BigInteger.Add | Сумма двух чисел. | The sum of two numbers.
.Subtract | Разность двух чисел. | The difference of two numbers.
.Multiply | Произведение двух чисел. | The product of two numbers.
.Divide | Целая часть частного. | The whole part of the quotient.
.Remainder | Остаток от деления. | The remainder of a division.
.ModPow | Степень по модулю. | A power, modulo a number.
.GreatestCommonDivisor .НОД | Наибольший общий делитель. | The greatest common divisor.
.Real | Действительная часть. | The real part.
.Imaginary | Мнимая часть. | The imaginary part.
.Phase | Аргумент числа, в радианах. | The number's angle, in radians.
.Conjugate | Сопряжённое число. | The conjugate.
.FromPolarCoordinates | Число с данными модулем и аргументом. | The number with a given magnitude and angle.
`;

const TEXTS = `
.Code | Код символа. | The character's code.
.IsDigit | Цифра ли это. | Whether it is a digit.
.IsLetter | Буква ли это. | Whether it is a letter.
.IsLower | Строчная ли это буква. | Whether it is a small letter.
.IsUpper | Заглавная ли это буква. | Whether it is a capital letter.
.Pred | Символ с предыдущим кодом. | The character with the code before.
.Succ | Символ со следующим кодом. | The character with the next code.
.ToDigit | Число от 0 до 9, которое обозначает цифра. | The number from 0 to 9 that a digit stands for.
string.Contains | Есть ли в строке такая подстрока. | Whether the string has this substring.
.StartsWith | Начинается ли строка с part. | Whether the string starts with part.
.EndsWith | Кончается ли строка на part. | Whether the string ends with part.
.IndexOfAny | Индекс первого из данных символов, считая с 0, или −1. | The index of the first of these characters, counted from 0, or −1.
.LastIndexOfAny | Индекс последнего из данных символов, считая с 0, или −1. | The index of the last of these characters, counted from 0, or −1.
.IndicesOf | Индексы всех вхождений подстроки, считая с 0. | The indices of all a substring's occurrences, counted from 0.
.Substring | Часть строки с места from, считая с 0. | The part of the string from a place, counted from 0.
.Left | Первые count символов. | The first count characters.
.Right | Последние count символов. | The last count characters.
string.Insert | Новая строка со вставкой на данном месте, считая с 0. | A new string with a part put in at a place, counted from 0.
string.Remove | Новая строка без данных подстрок или без части с места from, считая с 0. | A new string without these substrings, or without a part from a place counted from 0.
string.Replace | Новая строка, в которой old заменено на part. | A new string with part in place of old.
.Inverse | Строка задом наперёд. | The string backwards.
.PadLeft | Дополняет строку слева до данной ширины. | Pads the string on the left to a width.
.PadRight | Дополняет строку справа до данной ширины. | Pads the string on the right to a width.
.ToUpper .ToUpperInvariant | То же заглавными буквами. | The same in capital letters.
.ToLower .ToLowerInvariant | То же строчными буквами. | The same in small letters.
.ToCharArray | Массив символов строки. | An array of the string's characters.
.TrimStart | Строка без пробелов или данных символов в начале. | The string without spaces, or these characters, at its start.
.TrimEnd | Строка без пробелов или данных символов в конце. | The string without spaces, or these characters, at its end.
.Trim | Строка без пробелов или данных символов по краям. | The string without spaces, or these characters, at either end.
.Split | Режет строку по разделителям; части могут быть пустыми. | Cuts a string at the separators; parts may be empty.
.ToWords | Массив слов: режет строку по пробелам или данным разделителям, без пустых частей. | An array of words: cuts at spaces or the given separators, with no empty parts.
.ToLines | Массив строк многострочного текста. | An array of a text's lines.
.ToInteger | Целое число, записанное в строке. | The integer that the string spells.
.ToReal | Вещественное число, записанное в строке. | The real that the string spells.
.ToIntegers | Массив целых, записанных в строке через пробелы. | An array of the integers in the string, between spaces.
.ToReals | Массив вещественных, записанных в строке через пробелы. | An array of the reals in the string, between spaces.
.IsInteger | Записано ли в строке целое число. | Whether the string spells an integer.
.IsReal | Записано ли в строке число. | Whether the string spells a number.
.Chars | Символ по индексу, считая с 0. | The character at an index, counted from 0.
StringBuilder.Append | Дописывает в конец. | Adds to the end.
StringBuilder.Remove | Удаляет count символов с места from, считая с 0. | Removes count characters from a place, counted from 0.
.AppendLine | Дописывает в конец вместе с переводом строки. | Adds to the end, with a line break.
.AppendFormat | Дописывает в конец значения по формату. | Adds values to the end, by a format.
.IsMatch | Есть ли в строке совпадение с регулярным выражением. | Whether a regular expression matches somewhere in the string.
.Match | Первое совпадение с регулярным выражением. | The first match of a regular expression.
.Matches | Все совпадения с регулярным выражением. | All the matches of a regular expression.
.MatchValue | Текст первого совпадения с регулярным выражением. | The text of a regular expression's first match.
.MatchValues | Тексты всех совпадений с регулярным выражением. | The texts of all a regular expression's matches.
.RegexReplace Regex.Replace | Новая строка, в которой совпадения с регулярным выражением заменены. | A new string with a regular expression's matches replaced.
.Success | Нашлось ли совпадение. | Whether a match was found.
.Index | Где начинается совпадение, считая с 0. | Where the match starts, counted from 0.
Group.Value | Совпавший текст. | The text that matched.
.Groups | Группы совпадения; нулевая — оно целиком. | The match's groups; group 0 is the whole of it.
.NextMatch | Следующее совпадение в той же строке. | The next match in the same string.
.GetGroupNames | Имена всех групп. | The names of all the groups.
.GroupNumberFromName | Номер группы с данным именем. | The number of the group with this name.
.Escape | Образец, который совпадает с данным текстом буквально. | A pattern that matches the given text literally.
`;

const FILES_AND_TIME = `
.UTF8 .Unicode .ASCII .Default .GetEncoding | Кодировка; здесь она при чтении определяется сама. | An encoding; here reading detects it by itself.
.ReadWord | Читает очередное слово. | Reads the next word.
.ReadInteger .ReadInt64 | Читает очередное целое число. | Reads the next integer.
.ReadReal | Читает очередное вещественное число. | Reads the next real.
.ReadChar Console.Read | Читает один символ. | Reads one character.
.ReadString | Читает текст до конца строки. | Reads the text up to the end of the line.
.ReadBoolean | Читает True или False. | Reads True or False.
.ReadlnInteger .ReadlnInt64 .ReadlnReal .ReadlnChar .ReadlnBoolean | Читает значение и переходит на следующую строку. | Reads a value, and moves to the next line.
.ReadlnString .ReadLine | Читает строку и переходит на следующую. | Reads a line, and moves to the next.
.ReadToEnd | Читает весь остаток файла. | Reads all the rest of the file.
.Readln | Переходит на следующую строку файла. | Moves to the file's next line.
.Write | Записывает значения. | Writes values.
.Writeln .WriteLine | Записывает значения и перевод строки. | Writes values and a line break.
.WriteLines | Записывает строки в файл с данным именем. | Writes the lines to the file with this name.
.Eof | Кончился ли файл. | Whether the file has ended.
.Eoln | Кончилась ли строка. | Whether the line has ended.
.SeekEof | Пропускает пробелы и говорит, кончился ли файл. | Skips spaces, and tells whether the file has ended.
.SeekEoln | Пропускает пробелы и говорит, кончилась ли строка. | Skips spaces, and tells whether the line has ended.
.Name | Имя файла, без папки. | The file's name, without its folder.
.Reset | Открывает файл для чтения с начала. | Opens the file for reading from its start.
.Rewrite | Открывает файл для записи, стирая прежнее. | Opens the file for writing, and empties it.
Text.Append | Открывает файл для записи в конец. | Opens the file for writing at its end.
.Flush | Сохраняет уже записанное в файл. | Saves what has been written to the file.
.Close | Закрывает файл. | Closes the file.
.Erase | Удаляет файл. | Deletes the file.
.Rename | Переименовывает файл. | Renames the file.
.Lines | Последовательность строк файла. | The sequence of the file's lines.
.Read | Читает очередной элемент файла. | Reads the file's next element.
.Read2 .Read3 | Читает столько элементов файла в кортеж. | Reads that many of the file's elements into a tuple.
.ReadElements | Элементы файла от текущего места. | The file's elements from the current place on.
.Elements | Все элементы файла, с начала. | All the file's elements, from its start.
.Seek | Переходит к элементу с данным номером, считая с 0. | Moves to the element with this number, counted from 0.
.Position | Номер текущего элемента файла, считая с 0. | The number of the file's current element, counted from 0.
file.Size | Число элементов в файле. | The number of elements in the file.
.Truncate | Обрезает файл на текущем месте. | Cuts the file off at the current place.
.SetCursorPosition | Ставит курсор в столбец и строку, считая с 0. | Puts the cursor at a column and a row, counted from 0.
.ResetColor | Возвращает обычные цвета. | Brings the usual colours back.
.ForegroundColor | Цвет букв. | The colour of the letters.
.BackgroundColor | Цвет фона. | The colour of the background.
.CursorLeft | Столбец курсора, считая с 0. | The cursor's column, counted from 0.
.CursorTop | Строка курсора, считая с 0. | The cursor's row, counted from 0.
.CursorVisible | Виден ли курсор. | Whether the cursor shows.
.Title | Заголовок окна. | The window's title.
.WindowWidth | Ширина окна в символах. | The window's width in characters.
.WindowHeight | Высота окна в строках. | The window's height in lines.
.KeyAvailable | Ждёт ли чтения нажатая клавиша. | Whether a pressed key waits to be read.
.ReadKey | Ждёт нажатия клавиши и даёт её. | Waits for a key, and gives it.
.TickCount | Счётчик миллисекунд. | A count of milliseconds.
.Exit | Завершает программу. | Ends the program.
.Sleep | Ждёт столько миллисекунд. | Waits for that many milliseconds.
.Date | Начало этого дня. | The start of this day.
.TimeOfDay | Время, прошедшее с полуночи. | The time since midnight.
.DayOfYear | Номер дня в году. | The day's number in its year.
.AddYears .AddMonths .AddDays .AddHours .AddMinutes .AddSeconds | Момент, который позже на count таких единиц. | The moment that is count such units later.
.ToShortDateString .ToLongDateString | Дата в виде строки, краткой или полной. | The date as a string, short or long.
.ToShortTimeString .ToLongTimeString | Время в виде строки, краткой или полной. | The time as a string, short or long.
.Days .Hours .Minutes .Seconds .Milliseconds | Сколько таких единиц в промежутке сверх более крупных. | How many such units the span has beyond the larger ones.
.TotalDays .TotalHours .TotalMinutes .TotalSeconds .TotalMilliseconds | Весь промежуток в таких единицах, с дробной частью. | The whole span in such units, with a fraction.
.FromDays .FromHours .FromMinutes .FromSeconds .FromMilliseconds | Промежуток из данного числа таких единиц. | A span of that many such units.
.IsRunning | Идёт ли секундомер. | Whether the stopwatch is running.
.Elapsed | Измеренное время. | The time measured.
.ElapsedMilliseconds | Измеренное время в миллисекундах. | The time measured, in milliseconds.
.Start | Запускает секундомер. | Starts the stopwatch.
.Stop | Останавливает секундомер. | Stops the stopwatch.
Stopwatch.Reset | Останавливает секундомер и обнуляет его. | Stops the stopwatch, and sets it to zero.
.Restart | Запускает секундомер с нуля. | Starts the stopwatch from zero.
.StartNew | Новый, уже запущенный секундомер. | A new stopwatch that is already running.
`;

const SCHOOL = `
.ToBase | Запись числа в системе счисления с данным основанием. | The number written in the given base.
.Digits | Список цифр числа. | The list of the number's digits.
.DigitsToInt64 .DigitsToBigInteger | Число, составленное из этих цифр. | The number that these digits make.
.MinMax | Наименьший и наибольший элементы. | The least and the greatest element.
.IsPrime | Простое ли число. | Whether the number is prime.
.Factorize | Список простых множителей. | The list of the prime factors.
.PrimeDivisorsCount | Число простых множителей, с повторами. | The number of prime factors, with repeats.
.Divisors .Divizors | Список всех делителей. | The list of all the divisors.
.DivisorsCount | Число делителей. | The number of divisors.
.Imp | Импликация: ложна, только если из истины следует ложь. | Implication: false only when truth leads to falsehood.
.ReplaceMany | Делает в строке несколько замен, одну за другой. | Makes several replacements in a string, one after another.
.Translate | Заменяет каждый символ из olds соответствующим из parts. | Replaces each character of olds with its counterpart in parts.
.SwapSubstr | Меняет в строке местами две подстроки. | Swaps two substrings in a string.
.value10 | Адрес одним числом. | The address as one number.
.value2 | Адрес в двоичной записи. | The address in binary.
Addr32.value | Адрес как четыре числа через точку. | The address as four numbers with dots.
.AddrFormat | Двоичная запись адреса с точками между байтами. | An address in binary, with dots between its bytes.
.Address | Адрес узла. | The host's address.
.Netmask | Маска сети. | The network's mask.
.Bitmask | Число единиц в маске. | The number of ones in the mask.
.Wildcard | Обратная маска. | The inverted mask.
.Network | Адрес сети. | The network's address.
.Broadcast | Широковещательный адрес. | The broadcast address.
.Hosts | Число адресов для узлов. | The number of addresses for hosts.
.Hostmin | Первый адрес узла. | The first host's address.
.Hostmax | Последний адрес узла. | The last host's address.
.GenAddr | Адреса всех узлов сети. | The addresses of all the network's hosts.
.GenAddrBin | Все адреса сети в двоичной записи, вместе с крайними. | All the network's addresses in binary, the first and last included.
`;

export const ROWS = [TYPES, SEQUENCES, COLLECTIONS, NUMBERS, TEXTS, FILES_AND_TIME, SCHOOL]
  .flatMap((part) => part.trim().split('\n'))
  .map((row) => row.split(' | '));
