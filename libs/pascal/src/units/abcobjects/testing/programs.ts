export const withObjects = (
  body,
  dialect = 'pabcnet',
  units = '',
) => `{$mode ${dialect}} uses GraphABC, ABCObjects${units};
  function Bar(x, w: integer; c: Color): RectangleABC;
  begin Result := RectangleABC.Create(x, 0, w, 1, c); Result.Bordered := False end;
  var a, b: ObjectABC;
  begin ${body} end.`;

/** Red, green and blue, in the file a.bmp. */
export const STRIP = `var strip := Picture.Create(3, 1); strip.SetPixel(0, 0, clRed); strip.SetPixel(1, 0, clGreen);
  strip.SetPixel(2, 0, clBlue); strip.Save('a.bmp');`;
