uses Robot;

procedure Fill;
begin
  if CellIsPainted then
    Exit;
  Paint;
  if FreeFromLeft then
  begin
    Left;
    Fill;
    Right;
  end;
  if FreeFromRight then
  begin
    Right;
    Fill;
    Left;
  end;
  if FreeFromUp then
  begin
    Up;
    Fill;
    Down;
  end;
  if FreeFromDown then
  begin
    Down;
    Fill;
    Up;
  end;
end;

begin
  Task('Room');
  Speed(8);
  Fill;
end.
