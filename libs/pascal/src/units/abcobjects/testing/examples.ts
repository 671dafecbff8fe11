import { clRed } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { pictures, writing } from '../../graphabc/testing/pictures.ts';
import { STRIP, withObjects } from './programs.ts';

const shows = (rule, body, ...rows) => example(rule, withObjects(body), pictures(...rows));
const tells = (rule, body, text, dialect) => example(rule, withObjects(body, dialect), prints(text));
const refuses = (rule, body, text) =>
  example(rule, withObjects(body), ({ process }) => expect(process.failure.phrase.en).toContain(text));

const SCREEN = [
  shows(
    'an object leaves the drawing under it whole',
    'ClearWindow(clGreen); a := Bar(0, 2, clRed); a.MoveOn(1, 0)',
    'GRRG',
  ),
  shows('a later object is in front', 'a := Bar(0, 2, clRed); b := Bar(1, 2, clBlue)', 'RBB.'),
  shows('ToFront changes that', 'a := Bar(0, 2, clRed); b := Bar(1, 2, clBlue); ToFront(a)', 'RRB.'),
  shows('and so does ToBack', 'a := Bar(0, 2, clRed); b := Bar(1, 2, clBlue); ToBack(b)', 'RRB.'),
  shows(
    'a hidden or destroyed object is not seen',
    'Bar(0, 1, clRed).Visible := False; a := Bar(1, 1, clRed); a.Destroy; a.Visible := True',
    '..',
  ),
  shows('GraphABC draws over an object', 'a := Bar(0, 3, clRed); SetPixel(1, 0, clGreen)', 'RGR'),
  shows(
    'until that object changes',
    'a := Bar(0, 3, clRed); SetPixel(1, 0, clGreen); a.Color := clBlue',
    'BBB',
  ),
  shows(
    'locked objects stay as RedrawObjects showed them',
    'a := Bar(0, 1, clRed); LockDrawingObjects; a.Left := 1; RedrawObjects; a.Left := 2',
    '.R.',
  ),
  shows(
    'unlocking shows all',
    'LockDrawingObjects; a := Bar(0, 1, clRed); a.dx := 2; a.Move; UnlockDrawingObjects',
    '..R',
  ),
  shows('SwapPositions exchanges places', 'SwapPositions(Bar(0, 1, clRed), Bar(2, 1, clBlue))', 'B.R'),
  shows(
    'a wide border lies within the bounds',
    'with new SquareABC(0, -2, 6, clBlue) do begin BorderColor := clRed; BorderWidth := 2 end',
    'RRBBRR.',
  ),
  tells(
    "drawing an object leaves the program's tools alone",
    "Pen.Width := 7; new TextABC(0, 90, 30, 'a'); new CircleABC(9, 90, 5); Write(Pen.Width, Font.Size)",
    '710',
  ),
  example(
    'the texts of objects can be read',
    withObjects("a := new RectangleABC(0, 0, 90, 40); a.Number := 15; new TextABC(0, 50, 12, 'Счёт')"),
    ({ machine }) => expect(machine.visibleText()).toEqual(['15', 'Счёт']),
  ),
  example(
    "a program's own class draws itself",
    `uses GraphABC, ABCObjects;
    type Dot = class(ObjectABC) procedure Draw(x, y: integer); override; begin SetPixel(x, y, Color) end; end;
    begin Dot.Create(0, 0, 1, 1, clRed).Clone.MoveOn(2, 0) end.`,
    pictures('R.R'),
  ),
];

const QUESTIONS = [
  tells(
    'objects intersect by their pixels, not their boxes',
    'a := new CircleABC(20, 120, 20, clRed); b := new CircleABC(55, 155, 20, clRed); Write(a.Intersect(b), a.IntersectRect(b.Bounds)); b.MoveOn(-15, -15); Write(a.Intersect(b))',
    'FalseTrueTrue',
  ),
  tells(
    "the object under a point is the foremost, and a star's gaps are not the star",
    `a := new SquareABC(0, 100, 99, clRed); b := new StarABC(50, 150, 40, 10, 4, clBlue);
    ${writing('ObjectUnderPoint(50, 150) = b', 'ObjectUnderPoint(Pnt(75, 125)) = a', 'ObjectUnderPoint(200, 0) = nil', 'UIElementUnderPoint(50, 150) = nil')}`,
    'True True True True',
  ),
  tells(
    'PascalABC.NET counts objects from 0',
    'Bar(5, 1, clRed); Bar(7, 1, clRed); Write(ObjectsCount, Objects[1].Left)',
    '27',
  ),
  tells(
    'Pascal ABC counts them from 1',
    'Bar(5, 1, clRed); Bar(7, 1, clRed); Write(ObjectsCount, Objects[1].Left)',
    '25',
    'abc',
  ),
  refuses(
    'a wrong index names the right ones',
    'Bar(5, 1, clRed); Objects[1].Move',
    'there is no object number 1, only 0..0',
  ),
  tells(
    'a radius changes about the centre',
    `var c := new CircleABC(50, 60, 10); c.Radius := 20; c.Clone.Scale(2); ${writing('c.Left', 'c.Center.y', 'Objects[1].Width')}`,
    '30 60 81',
  ),
  tells(
    'a caption is as wide as its text',
    "a := new TextABC(0, 90, 10, 'ab'); var w := a.Width; a.Text := 'abab'; a.RealNumber := 2 / 3; Write(a.Text, a.Width > w)",
    '0.7True',
  ),
];

const TWO_IN_ONE =
  'var box := new ContainerABC(1, 0); a := Bar(0, 1, clRed); box.Add(a); Bar(2, 1, clBlue).Owner := box;';

const GROUPS = [
  shows('a container moves its objects', `${TWO_IN_ONE} box.MoveOn(1, 0)`, '..R.B.'),
  shows(
    "a container's clone has objects of its own",
    `${TWO_IN_ONE} box.Clone.MoveOn(3, 0); a.Color := clGreen`,
    '.G.BR.B',
  ),
  shows('an unlinked object stays where it was', `${TWO_IN_ONE} box.UnLink(a); box.MoveOn(1, 0)`, '.R..B'),
  tells(
    'a container is as large as its objects',
    `${TWO_IN_ONE} a.Left := -1; ${writing('box.Left', 'box.Width', 'box.Count', 'ObjectsCount')}`,
    '0 4 2 1',
  ),
  refuses(
    'a container cannot hold itself',
    `${TWO_IN_ONE} var outer := new ContainerABC(0, 0); outer.Add(box); box.Add(outer)`,
    'cannot be put into itself',
  ),
  tells(
    'a board centres objects in its cells',
    `var board := new ObjectBoardABC(0, 100, 3, 2, 20, 20); a := new CircleABC(0, 0, 5); board[1, 1] := a; board.SwapObjects(1, 1, 3, 2);
    ${writing('a.Center.x', 'a.Center.y', 'a.dx', 'board[1, 1] = nil')}`,
    '50 130 3 True',
  ),
  refuses(
    'a board has no cell outside it',
    'a := ObjectBoardABC.Create(0, 0, 3, 2, 9, 9)[4, 1]',
    'the board has no cell [4, 1]',
  ),
];

const PICTURES = [
  shows(
    'a negative scale mirrors a picture in place',
    `${STRIP} PictureABC.Create(1, 0, 'a.bmp').ScaleX := -2`,
    '.BBGGRR.',
  ),
  shows(
    'frames go round',
    `${STRIP} var m := new MultiPictureABC(0, 0, 1, strip); m.PrevPicture; m := m.Clone; m.Left := 1; m.NextPicture`,
    'BR.',
  ),
  shows(
    'a frame is added from a file',
    `${STRIP} var m := new MultiPictureABC(0, 0, 'a.bmp'); m.FlipHorizontal; m.Add('a.bmp'); m.CurrentPicture := 2`,
    'RGB.',
  ),
  refuses(
    'frames must divide the picture',
    `${STRIP} new MultiPictureABC(0, 0, 2, strip)`,
    'a picture 3 wide does not divide into frames of 2',
  ),
];

const FACTORIES = Object.entries({
  Rectangle: '20, 20, 21, 21, clRed',
  Square: '20, 20, 21, clRed',
  RoundRect: '20, 20, 21, 21, 4, clRed',
  RoundSquare: '20, 20, 21, 4, clRed',
  Ellipse: '20, 20, 21, 21, clRed',
  Circle: '30, 30, 10, clRed',
  RegularPolygon: '30, 30, 10, 5, clRed',
  Star: '30, 30, 10, 5, 5, clRed',
  Text: "22, 15, 24, clRed, '■'",
  Picture: "20, 20, 'red.bmp'",
  MultiPicture: "20, 20, 'red.bmp'",
  Board: '20, 20, 1, 1, 20, 20, clRed',
  ObjectBoard: '20, 20, 1, 1, 20, 20, clRed',
  Container: '20, 20).Add(CreateSquareABC(0, 0, 21, clRed)',
}).map(([name, args]) =>
  example(
    `Create${name}ABC puts one on the screen`,
    withObjects(
      `with Picture.Create(21, 21) do begin Clear(clRed); Save('red.bmp') end; Create${name}ABC(${args})`,
      'abc',
    ),
    ({ machine }) =>
      expect([machine.frame().get(30, 30), machine.graph.GetPixel(30, 30) === clRed]).toEqual([clRed, false]),
  ),
);

export const ABC_OBJECTS_EXAMPLES = [SCREEN, QUESTIONS, GROUPS, PICTURES, FACTORIES].flat();
