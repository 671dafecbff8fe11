unit Overlay;

{ Every unit stays in memory here, so no overlay file is read, and each call succeeds. }

interface

const
  ovrOk = 0;
  ovrError = -1;
  ovrNotFound = -2;
  ovrNoMemory = -3;
  ovrIOError = -4;
  ovrNoEMSDriver = -5;
  ovrNoEMSMemory = -6;

var
  OvrResult: smallint;

/// Starts the overlay manager; the file is not read.
/// Запускает диспетчер оверлеев; файл не читается.
procedure OvrInit(name: string);
/// Asks to keep overlays in expanded memory.
/// Просит держать оверлеи в расширенной памяти.
procedure OvrInitEMS;
/// Sets the size that OvrGetBuf gives.
/// Задаёт размер, который вернёт OvrGetBuf.
procedure OvrSetBuf(size: longint);
/// The size of the buffer for overlays.
/// Размер буфера оверлеев.
function OvrGetBuf: longint;
/// Asks to unload the overlays; they stay in memory.
/// Просит выгрузить оверлеи; они остаются в памяти.
procedure OvrClearBuf;

implementation

var
  BufferSize: longint;

procedure OvrInit(name: string);
begin
  OvrResult := ovrOk;
end;

procedure OvrInitEMS;
begin
  OvrResult := ovrOk;
end;

procedure OvrSetBuf(size: longint);
begin
  BufferSize := size;
  OvrResult := ovrOk;
end;

function OvrGetBuf: longint;
begin
  Result := BufferSize;
end;

procedure OvrClearBuf;
begin
  OvrResult := ovrOk;
end;

end.
