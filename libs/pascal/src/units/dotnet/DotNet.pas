unit DotNet;

{ What a PascalABC.NET program has without a uses clause, beyond System. Under $lazy a declaration is checked only
  when a program uses it, so their order is free, the interface has its own bodies, and each round of a loop costs a tick.
  The compiler itself calls some private routines, by name. This file has the exceptions. }
{$lazy}

interface

type
  SystemException = Exception;
  ApplicationException = class(Exception);
  ArithmeticException = EIntError;
  ArgumentException = class(Exception);
  ArgumentNullException = class(ArgumentException);
  ArgumentOutOfRangeException = class(ArgumentException);
  FileNotFoundException = class(IOException);
  InvalidOperationException = class(Exception);
  KeyNotFoundException = class(Exception);
  NotImplementedException = class(Exception);
  NotSupportedException = class(Exception);

implementation

procedure Fault(className, ru, en: string); external;

{ Raises an E, in the words of whichever language the user reads. }
procedure Refuse<E>(ru, en: string) := Fault(PascalTypeName(E), ru, en);

procedure RefuseEmpty := Refuse&<InvalidOperationException>('в последовательности нет элементов', 'the sequence has no elements');

procedure RefuseIndex(index, count: integer);
begin
  Refuse&<ArgumentOutOfRangeException>(
    $'индекс {index} вне границ: элементов {count}',
    $'the index {index} is out of range: there are {count} elements');
end;

procedure RequireAtLeast(name: string; value, least: integer);
begin
  if value < least then
    Refuse&<ArgumentOutOfRangeException>(
      $'{name} не может быть меньше {least}, а дано {value}',
      $'{name} cannot be less than {least}, but is {value}');
end;

procedure RefuseZeroStep := Refuse&<ArgumentException>('шаг не может быть равен 0', 'the step cannot be 0');

end.
