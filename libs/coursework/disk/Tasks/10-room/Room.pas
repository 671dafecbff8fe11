uses Robot;

procedure Fill;
begin
  Paint;
  { … }
end;

begin
  Task('Room');
  Speed(8);
  Fill;
end.
