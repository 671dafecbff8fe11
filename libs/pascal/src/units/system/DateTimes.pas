unit DateTimes;

{ The date and the time as .NET tells them: a part of System. }

interface

type
  DateTime = record
    Year, Month, Day, Hour, Minute, Second, Millisecond: integer;
  end;

/// The PC's date and time. It may be written DateTime.Now.
/// Дата и время компьютера. Можно писать и DateTime.Now.
function CurrentDateTime: DateTime; external;

implementation

end.
