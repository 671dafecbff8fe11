unit Addresses;

{ IP addresses and networks: a part of School. }
{$lazy}

interface

uses DotNet;

type
  Addr32 = class
  private
    bits: longword;

    procedure Parse(address: string);
    begin
      if address.IsMatch('^[01]{32}$') then
        bits := Dec(address, 2)
      else if address.IsMatch('^\d{1,3}(\.\d{1,3}){3}$') and address.Split('.').All(octet -> octet.ToInteger <= MaxByte) then
        bits := DigitsToInt64(address.Split('.').Select(octet -> octet.ToInteger).ToList, 256)
      else
        Refuse('EConvertError', $'«{address}» — не IP-адрес', $'"{address}" is not an IP address');
    end;

  public
    constructor(address: string) := Parse(address);

    { A mask. }
    constructor(ones: integer);
    begin
      if not (ones in 1..AddressBits - 1) then
        Refuse('ArgumentException', $'длина маски должна быть от 1 до 31, а дано {ones}', $'the length of a mask must be from 1 to 31, but is {ones}');
      Parse(('1' * ones).PadRight(AddressBits, '0'));
    end;

    property value10: longword read bits;
    property value2: string read BinFormat(bits, AddressBytes, '');
    property value: string read BinFormat(bits, AddressBytes).ToWords.Select(octet -> Dec(octet, 2)).JoinToString('.') write Parse;
    function AddrFormat(binary: string): string := BinFormat(Dec(binary, 2), AddressBytes, '.');
    function ToString: string; override := (value + ',').PadRight(AddressWidth) + AddrFormat(value2);
    static function operator and(a, b: Addr32): Addr32 := AddressWith(a.bits and b.bits);
    static function operator or(a, b: Addr32): Addr32 := AddressWith(a.bits or b.bits);
    static function operator not(a: Addr32): Addr32 := AddressWith(not a.bits);
    static function operator+(a: Addr32; offset: longword): Addr32 := AddressWith(a.bits + offset);
  end;

  CalcIP = class
  private
    own, mask: Addr32;
  public
    constructor(address: string; ones: integer) := (own, mask) := (new Addr32(address), new Addr32(ones));

    constructor(address, netmask: string);
    begin
      (own, mask) := (new Addr32(address), new Addr32(netmask));
      if not mask.value2.IsMatch('^1+0+$') then
        Refuse('ArgumentException', $'{netmask} — не маска: нужны единицы, а за ними нули', $'{netmask} is not a mask: ones and then zeros are needed');
    end;

    property Address: Addr32 read own;
    property Netmask: Addr32 read mask;
    property Bitmask: byte read mask.value2.IndexOf('0');
    property Wildcard: Addr32 read not mask;
    property Network: Addr32 read own and mask;
    property Broadcast: Addr32 read own or Wildcard;
    property Hosts: integer read Wildcard.bits - 1;
    property Hostmin: Addr32 read Network + 1;
    property Hostmax: Addr32 read Network + Hosts;
    function GenAddr: sequence of Addr32 := SeqGen(Hosts, i -> Hostmin + i);
    function GenAddrBin: sequence of string := SeqGen(Hosts > 0 ? Hosts + 2 : 0, i -> (Network + i).value2);

    function ToString: string; override := Seq(
      $'Address   {Address}', $'Bitmask   /{Bitmask}', $'Netmask   {Netmask}', $'Wildcard  {Wildcard}', $'Network   {Network}',
      $'Broadcast {Broadcast}', $'Hosts     {Hosts}', $'Hostmin   {Hostmin}', $'Hostmax   {Hostmax}', '').JoinToString(NewLine);
  end;

implementation

const
  AddressBits = 32;
  AddressBytes = 4;
  AddressWidth = 15;

function AddressWith(bits: longword): Addr32;
begin
  Result := new Addr32(1);
  Result.bits := bits;
end;

end.
