import { expect } from '@playwright/test';
import { activeWindow, openProgram, press, state } from './pc.ts';

export const ONE_MOVE_LEFT = '1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15';
/** Proving its shortest solution takes far longer than any test. */
export const HARDEST = '0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1';

export const marksOf = async (page) => (await state(page)).board.join('').replaceAll('.', '');
export const boardOf = async (page) => (await state(page)).board.join(' ');
export const screenText = (page) => expect(activeWindow(page).locator('.screen-text'));

/** The middle of a cell of four-in-a-row, in the picture's pixels; both count from 1. */
export const cellPixel = (column, row) => [7 + column * 26, 37 + row * 26];

export async function startRows(page, options = '') {
  await openProgram(page, `tictactoe${options}`, 'canvas');
  await press(page, 'Enter');
  await expect.poll(() => state(page)).toMatchObject({ screen: 'game' });
}
