// For each task of the executors: a model solution, a pupil's likely mistake, and what is said of it.
const GO_HOME = 'PenUp; ToPoint(0, 0)';
const TO_CORNER = 'while FreeFromLeft do Left; while FreeFromUp do Up;';
const PAINT_ROW = 'Paint; while FreeFromRight do begin Right; Paint end; while FreeFromLeft do Left;';
const NICHE = 'if FreeFromUp then begin Up; Paint; Down end;';
const WALLS =
  'ToPoint(2, 4); PenDown; ToPoint(2, 1); ToPoint(8, 1); ToPoint(8, 4); ToPoint(5, 7); ToPoint(2, 4); ToPoint(8, 4);';
const WINDOW = 'ToPoint(4, 2); PenDown; OnVector(2, 0); OnVector(0, 1); OnVector(-2, 0); OnVector(0, -1);';

export const SOLUTIONS = [
  {
    name: 'Robot1',
    right: 'Up; Up; Right; Right; Paint; Right; Down; Down',
    wrong: 'Right; Up; Right',
    fault: 'The Robot ran into the wall on its right (line ',
  },
  {
    name: 'Robot2',
    right: 'for var i := 1 to 6 do begin Paint; Up; Right end',
    wrong: 'for var i := 1 to 6 do begin Up; Right; Paint end',
    fault: 'Cells painted by mistake: 1',
  },
  {
    name: 'Robot3',
    right: 'Paint; while FreeFromRight do begin Right; Paint end',
    wrong: 'Paint; loop 6 do begin Right; Paint end',
    fault: 'Field 2: cells left to paint: 4',
  },
  {
    name: 'Robot4',
    right: `${NICHE} while FreeFromRight do begin Right; ${NICHE} end`,
    wrong: `while FreeFromRight do begin Right; ${NICHE} end`,
    fault: 'Field 2: cells left to paint: 1',
  },
  {
    name: 'Robot5',
    right: 'var n := 0; while WallFromRight do begin Up; n += 1 end; Right; loop n do Down',
    wrong: 'while WallFromRight do Up; Right; while FreeFromDown do Down',
    fault: 'Field 1: the Robot is not at the flag',
  },
  {
    name: 'Robot6',
    right: `${TO_CORNER} ${PAINT_ROW} while FreeFromDown do begin Down; ${PAINT_ROW} end`,
    wrong: `${TO_CORNER} while FreeFromDown do begin ${PAINT_ROW} Down end`,
    fault: 'Field 1: cells left to paint: 5',
  },
  {
    name: 'Robot7',
    declarations: `var heading: integer;
      function Went(way: integer): boolean;
      begin
        Result := Arr(FreeFromRight, FreeFromDown, FreeFromLeft, FreeFromUp)[way];
        if Result then case way of 0: Right; 1: Down; 2: Left; 3: Up end
      end;`,
    right:
      'while CellIsFree do begin heading := (heading + 1) mod 4; while not Went(heading) do heading := (heading + 3) mod 4 end',
    wrong: 'while CellIsFree and (Went(0) or Went(1)) do',
    fault: 'the Robot is not at the flag',
  },
  {
    name: 'Drawman1',
    right: `${WALLS} PenUp; ${WINDOW} ${GO_HOME}`,
    wrong: `${WALLS} ${WINDOW} ${GO_HOME}`,
    fault: 'The line (8, 4) — (4, 2) is not wanted',
  },
  {
    name: 'Drawman2',
    declarations: `procedure Fir(x, y: integer);
      begin
        ToPoint(x, y); PenDown; OnVector(0, 1); OnVector(-2, 0); OnVector(2, 4); OnVector(2, -4); OnVector(-2, 0); PenUp
      end;`,
    right: `for var i := 0 to 3 do Fir(3 + 5 * i, 1 + 2 * (i mod 2)); ${GO_HOME}`,
    wrong: `for var i := 0 to 2 do Fir(3 + 5 * i, 1 + 2 * (i mod 2)); ${GO_HOME}`,
    fault: 'The line (18, 3) — (18, 4) is missing',
  },
  {
    name: 'Turtle1',
    right: 'Down; loop 5 do begin Forw(300); Turn(144) end',
    wrong: 'Down; loop 5 do begin Forw(300); Turn(72) end',
    fault: 'is not wanted',
  },
];
