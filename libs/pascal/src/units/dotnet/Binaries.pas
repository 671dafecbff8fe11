unit Binaries;

{ What the compiler calls for Write and Read on an untyped file. A value lies there as it does in memory, and a string
  as its length, seven bits to a byte, and then its characters. }
{$lazy}

interface

implementation

const
  { The bit of a length's byte that tells of another. }
  MoreLength = 128;

procedure WriteBinary<T>(var f: file; value: T) := BlockWrite(f, value, SizeOf(T));
procedure ReadBinary<T>(var f: file; var value: T) := BlockRead(f, value, SizeOf(T));

{ A character takes one byte, of Windows-1251. }
procedure WriteBinary(var f: file; c: char) := WriteBinary&<byte>(f, OrdAnsi(c));

procedure ReadBinary(var f: file; var c: char);
begin
  var code: byte;
  ReadBinary(f, code);
  c := ChrAnsi(code);
end;

procedure WriteBinary(var f: file; text: string);
begin
  var rest := text.Length;
  repeat
    WriteBinary&<byte>(f, rest mod MoreLength + Ord(rest >= MoreLength) * MoreLength);
    rest := rest div MoreLength;
  until rest = 0;
  foreach var c in text do
    WriteBinary(f, c);
end;

procedure ReadBinary(var f: file; var text: string);
begin
  var (count, weight) := (0, 1);
  var part: byte;
  repeat
    ReadBinary(f, part);
    count += part mod MoreLength * weight;
    weight *= MoreLength;
  until part < MoreLength;
  text := '';
  var c: char;
  loop count do
  begin
    ReadBinary(f, c);
    text += c;
  end;
end;

end.
