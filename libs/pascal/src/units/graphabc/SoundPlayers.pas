unit SoundPlayers;

{ .NET's System.Media.SoundPlayer, which games name for their music: a part of GraphABC.
  It plays nothing, and a note says so. }

interface

type
  SoundPlayer = class
    SoundLocation: string;
    constructor Create(name: string = '');
    procedure Load;
    procedure Play;
    procedure PlayLooping;
    procedure PlaySync;
    procedure Stop;
  end;

implementation

var
  HasToldOfSilence: boolean;

procedure NoteSilence(name: string); external;

constructor SoundPlayer.Create(name: string);
begin
  SoundLocation := name;
end;

procedure SoundPlayer.Load;
begin
end;

procedure SoundPlayer.Play;
begin
  if not HasToldOfSilence then
    NoteSilence(SoundLocation);
  HasToldOfSilence := True;
end;

procedure SoundPlayer.PlayLooping;
begin
  Play;
end;

procedure SoundPlayer.PlaySync;
begin
  Play;
end;

procedure SoundPlayer.Stop;
begin
end;

end.
