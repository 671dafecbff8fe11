import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playOnShelf, useProject } from './testing/shelf.ts';

const scripts = readdirSync('e2e/scripts')
  .map((name) => [name, readFileSync(`e2e/scripts/${name}`, 'utf8')])
  .filter(([, text]) => text.includes('/Shelf/'));

it.each(scripts)('meets all that %s expects', async (_, text) => {
  const { run } = await playOnShelf(text);
  expect(run.process.failure).toBeUndefined();
  expect(run.machine.notes).toEqual([]);
});

describe('Mines', () => {
  const clickAt = (x: number, y: number, button = '') => `click ${24 + 24 * x} ${95 + 24 * y} ${button}`;
  const play = (...steps: string[]) => useProject('Mines', clickAt(4, 4), ...steps);
  const cellsOf = ({ field }) =>
    field.cells.flatMap((column, x) => column.map((cell, y) => ({ ...cell, x, y })));
  const closedCells = async (hasMine: boolean) =>
    cellsOf((await play()).state).filter((cell) => cell.cover === 'cvClosed' && cell.hasmine === hasMine);

  it('lays ten mines away from the first move, and counts them around each cell', async () => {
    const cells = cellsOf((await play()).state);
    const minesNear = ({ x, y }) =>
      cells.filter((cell) => cell.hasmine && Math.abs(cell.x - x) <= 1 && Math.abs(cell.y - y) <= 1).length;
    expect(cells.filter((cell) => cell.hasmine)).toHaveLength(10);
    expect(minesNear({ x: 4, y: 4 })).toBe(0);
    expect(cells.map((cell) => cell.minesaround)).toEqual(cells.map(minesNear));
  });

  it('is lost on a mine, unless a flag covers it', async () => {
    const [{ x, y }] = await closedCells(true);
    expect((await play(clickAt(x, y), 'wait 3s')).state.field).toMatchObject({ stage: 'stLost', seconds: 1 });
    const { state } = await play('button FlagButton', clickAt(x, y), 'button DigButton', clickAt(x, y));
    expect(state.field).toMatchObject({ stage: 'stPlaying', flags: 1 });
  });

  it('asks for the name of a winner, and keeps the best time in its file', async () => {
    const clicks = (await closedCells(false)).map(({ x, y }) => clickAt(x, y));
    const { run, state, text } = await play('wait 4500ms', ...clicks, 'wait 1s', 'type "Ann\\n"');
    expect(state.field).toMatchObject({ stage: 'stWon', flags: 10 });
    expect(text).toEqual(expect.arrayContaining(['5 с', 'Ann']));
    expect(new TextDecoder().decode(run.machine.disk.read('Mines.ini').bytes)).toMatch(
      /Seconds=5\s+Player=Ann/,
    );
  });

  it('fits its window to a field of any allowed size', async () => {
    const { run, state } = await play('button GameMenu', 'button CustomItem', 'type "99\\t10\\t5\\n"');
    expect(state.field.size).toEqual({ columns: 30, rows: 10, mines: 10 });
    expect(run.machine.frame().width).toBe(30 * 24 + 24);
  });
});

describe('Calculator', () => {
  it.each([
    ['2+3*4=', '20'],
    ['2*3==', '18'],
    ['200+10%=', '220'],
    ['1/3*3=', '1'],
    ['2/3=', '0,66666666666666666666666666666667'],
    ['1-1.001=', '-0,001'],
    ['99999999999999999999*=', '9,9999999999999999998e+39'],
    ['1/0=+', 'На нуль делить нельзя'],
    ['1/0=7+1=', '8'],
  ])('answers %s with %s', async (keys, display) => {
    expect((await useProject('Calculator', `type "${keys}"`)).state.calc.display).toBe(display);
  });

  it('copies its number and pastes it back', async () => {
    const withCtrl = (key: string) => ['down Ctrl', `press ${key}`, 'up Ctrl'];
    const { state } = await useProject(
      'Calculator',
      'type "1.5"',
      ...withCtrl('C'),
      'type "1+"',
      ...withCtrl('V'),
      'press Enter',
    );
    expect(state.calc.display).toBe('3,01');
  });
});

describe('Paint', () => {
  const [BLACK, RED, WHITE] = [0, 0x0000ff, 0xffffff];
  const SHEET = { left: 75, top: 25, width: 480, height: 320 };
  const at = (x: number, y: number) => `${SHEET.left + x} ${SHEET.top + y}`;
  const SQUARE = ['press R 1', `mousedown ${at(10, 10)}`, `mousemove ${at(90, 90)}`, `mouseup ${at(50, 50)}`];
  const FILL_RED = ['press F', 'click 130 395', `click ${at(30, 30)}`];

  async function colorsAfter(steps: string[], ...places: [number, number][]) {
    const frame = (await useProject('Paint', ...steps)).run.machine.frame();
    return places.map(([x, y]) => frame.get(SHEET.left + x, SHEET.top + y));
  }

  it('leaves only the last size of a dragged figure, and fills within it', async () => {
    const colors = await colorsAfter([...SQUARE, ...FILL_RED], [10, 10], [50, 50], [30, 30], [90, 90]);
    expect(colors).toEqual([BLACK, BLACK, RED, WHITE]);
  });

  it('undoes and redoes step by step', async () => {
    const steps = [...SQUARE, ...FILL_RED, 'down Ctrl', 'press Z Z Y'];
    expect(await colorsAfter(steps, [10, 10], [30, 30])).toEqual([BLACK, WHITE]);
  });

  it('mirrors and flips the picture to the pixel', async () => {
    const steps = [
      ...SQUARE,
      'button PictureMenu',
      'button MirrorItem',
      'button PictureMenu',
      'button FlipItem',
    ];
    const colors = await colorsAfter(
      steps,
      [10, 10],
      [SHEET.width - 11, SHEET.height - 11],
      [SHEET.width - 10, SHEET.height - 10],
    );
    expect(colors).toEqual([WHITE, BLACK, WHITE]);
  });

  it('asks before it closes on work that is not saved', async () => {
    const { text } = await useProject('Paint', ...SQUARE, 'close');
    expect(text).toContain('Сохранить изменения в рисунке «Безымянный»?');
    expect((await useProject('Paint', ...SQUARE, 'close', 'press Esc')).run.status).not.toBe('exited');
    expect((await useProject('Paint', 'close')).run.status).toBe('exited');
  });
});

it('keeps the result of Blocks on show while Space is still pressed', async () => {
  const drops = `program Blocks/Blocks.pas\noption dialect turbo\n${'press Space\nwait 300ms\n'.repeat(30)}`;
  expect((await playOnShelf(drops)).text).toContain('Enter - ещё раз');
  expect((await playOnShelf(`${drops}press Enter`)).state).toMatchObject({ over: false, score: 0 });
});
