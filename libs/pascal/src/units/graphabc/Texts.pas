unit Texts;

{ Writing in the window: a part of GraphABC. A text may have several lines. }

interface

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: string); overload; external;

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: integer); overload; external name 'IntegerOut';

/// Writes from a top left corner.
/// Выводит текст от левого верхнего угла.
procedure TextOut(x, y: integer; value: real); overload; external name 'RealOut';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: string); overload; external name 'TextInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: string); overload; external name 'TextAround';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: integer); overload; external name 'IntegerInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: integer); overload; external name 'IntegerAround';

/// Writes in the middle of a box.
/// Выводит текст посреди прямоугольника.
procedure DrawTextCentered(x1, y1, x2, y2: integer; value: real); overload; external name 'RealInBox';

/// Writes around a point.
/// Выводит текст с центром в точке.
procedure DrawTextCentered(x, y: integer; value: real); overload; external name 'RealAround';

/// A text's width in pixels.
/// Ширина текста в пикселях.
function TextWidth(s: string): integer; external;

/// A text's height in pixels.
/// Высота текста в пикселях.
function TextHeight(s: string): integer; external;

implementation

end.
