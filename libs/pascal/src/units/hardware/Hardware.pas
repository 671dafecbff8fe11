unit Hardware;

{ The PC's memory and ports, as Turbo Pascal's System shows them. A program gets this unit by using one of its names. }

interface

type
  PMemByte = ^byte;
  PMemWord = ^word;
  PMemLongint = ^longint;

const
  Seg0040: word = $0040;
  SegA000: word = $A000;
  SegB000: word = $B000;
  SegB800: word = $B800;
  PrefixSeg: word = $0F00;
  { Nothing lies in these three: a variable is reached through its own Seg. }
  CSeg = $9D00;
  DSeg = $9E00;
  SSeg = $9F00;
  { A 386 or later, with a coprocessor. }
  Test8086: byte = 2;
  Test8087: byte = 3;

var
  { It may be set, but is never called: running out of memory is always an error. }
  HeapError: pointer;
  { The vectors as they were at the start. Nil stands for the system's own handler. }
  SaveInt00, SaveInt02, SaveInt1B, SaveInt21, SaveInt23, SaveInt24: pointer;

function Ptr(segment, offset: word): pointer; external name 'AddressOf';
function Seg(const x): word; external;
function Ofs(const x): word; external;

{ Mem[segment:offset] is read as Mem(segment, offset)^. }
function Mem(segment, offset: word): PMemByte; external name 'AddressOf';
function MemW(segment, offset: word): PMemWord; external name 'AddressOf';
function MemL(segment, offset: word): PMemLongint; external name 'AddressOf';

function ReadPort(number: word): byte; external;
procedure WritePort(number: word; value: byte); external;
property Port[number: word]: byte read ReadPort write WritePort;

function ReadPortW(number: word): word; external;
procedure WritePortW(number, value: word); external;
property PortW[number: word]: word read ReadPortW write WritePortW;

implementation

end.
