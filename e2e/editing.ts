import { diskWith, openProgram, press } from './pc.ts';

export const code = (page) => page.locator('.pascal-pane .cm-content');

export async function retype(page, text) {
  await code(page).focus();
  await press(page, 'Control+KeyA');
  await page.keyboard.insertText(text);
}

/** Opens the editor on the first of the files of a fresh disk. */
export async function editorWith(page, files) {
  await diskWith(page, files);
  await openProgram(page, `pascal&file=${Object.keys(files)[0]}`, '.cm-content');
}
