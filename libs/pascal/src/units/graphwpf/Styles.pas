unit Styles;

{ The styles of text. }
{$lazy}

interface

type
  FontStyle = (Normal, Bold, Italic, BoldItalic);
  Alignment = (LeftTop, CenterTop, RightTop, LeftCenter, Center, RightCenter, LeftBottom, CenterBottom, RightBottom);

{ A lazy unit's enumeration does not declare these by itself. }
const
  Normal = FontStyle.Normal;
  Bold = FontStyle.Bold;
  Italic = FontStyle.Italic;
  BoldItalic = FontStyle.BoldItalic;
  LeftTop = Alignment.LeftTop;
  CenterTop = Alignment.CenterTop;
  RightTop = Alignment.RightTop;
  LeftCenter = Alignment.LeftCenter;
  Center = Alignment.Center;
  RightCenter = Alignment.RightCenter;
  LeftBottom = Alignment.LeftBottom;
  CenterBottom = Alignment.CenterBottom;
  RightBottom = Alignment.RightBottom;

implementation

end.
