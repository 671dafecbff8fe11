import { expect } from '@playwright/test';
import { formUnit } from '../libs/pascal/src/units/forms/testing/form-unit.ts';
import {
  PHONE,
  activeWindow,
  click,
  diskWith,
  drag,
  menu,
  openProgram,
  press,
  state,
  stored,
  test,
} from './pc.ts';

const PROJECT = {
  'Notes.dpr': `program Notes; uses Forms, MainUnit, AboutUnit, ToolsUnit;
    begin
      Application.CreateForm(TMain, Main); Application.CreateForm(TAbout, About); Application.CreateForm(TTools, Tools);
      Application.Run
    end.`,
  ...formUnit(
    'Main',
    `Caption = 'Заметки'; OnClose = Closing; OnResize = Sized; Menu = Bar
     object Bar: TMainMenu; object Help: TMenuItem; Caption = 'Справка'
       object Info: TMenuItem; Caption = 'О заметках'; OnClick = Tell; end; end; end
     object Top: TPanel; Align = alTop; Height = 36
       object Palette: TButton; Left = 4; Top = 5; Caption = 'Кнопки'; Hint = 'Ещё одно окно'; ShowHint = True; OnClick = Unfold; end
       object Load: TButton; Left = 84; Top = 5; Caption = 'Прочесть'; OnClick = Fetch; end
       object Keep: TButton; Left = 164; Top = 5; Caption = 'Записать'; OnClick = Store; end; end
     object Page: TMemo; Align = alClient; ScrollBars = ssVertical; end
     object Opener: TOpenDialog; Filter = 'Тексты|*.txt'; end
     object Saver: TSaveDialog; Filter = 'Тексты|*.txt'; end`,
    {
      'Closing close': "Page.Lines.SaveToFile('last.txt')",
      Sized: 'room := Page.Width',
      Tell: 'answer := About.ShowModal',
      Unfold: 'Tools.Show',
      Fetch: 'if Opener.Execute then Page.Lines.LoadFromFile(Opener.FileName)',
      Store: 'if Saver.Execute then Page.Lines.SaveToFile(Saver.FileName)',
    },
    { vars: 'room, answer: integer;', others: 'AboutUnit, ToolsUnit' },
  ),
  ...formUnit(
    'About',
    "Caption = 'О заметках'; BorderStyle = bsDialog; object Words: TLabel; Left = 20; Top = 20; Caption = 'Версия 1'; end",
  ),
  ...formUnit(
    'Tools',
    "Caption = 'Кнопки'; object Fill: TButton; Left = 20; Top = 20; Caption = 'Сто строк'; OnClick = Add; end",
    { Add: "for line := 1 to 100 do Main.Page.Lines.Add('Строка ' + IntToStr(line))" },
    { vars: 'line: integer;', others: 'MainUnit' },
  ),
};

const windowOf = (page, title) =>
  page.locator('.window', { has: page.locator('.title-bar', { hasText: title }) });
const title = (page) => expect(activeWindow(page).locator('.title-bar'));
const screenText = (page) => expect(activeWindow(page).locator('.screen-text'));
const closeBox = (page) =>
  activeWindow(page).locator('.title-bar').getByRole('button', { name: 'Закрыть' }).click();

async function startNotes(page) {
  await diskWith(page, PROJECT);
  await openProgram(page, 'run&file=Notes/Notes.dpr', 'canvas');
}

test('an About box is a modal window, and its × leaves it', async ({ page }) => {
  await startNotes(page);
  await click(page, 'Справка');
  await click(page, 'О заметках');
  await title(page).toContainText('О заметках');
  await windowOf(page, 'Заметки').first().locator('.title-bar').dispatchEvent('pointerdown');
  await title(page).toContainText('О заметках');
  await closeBox(page);
  await expect(page.locator('.window')).toHaveCount(1);
  await expect.poll(() => state(page)).toMatchObject({ answer: 2 });
});

test('a second window works beside the first, the wheel scrolls, and × runs OnClose', async ({ page }) => {
  await startNotes(page);
  await click(page, 'Кнопки');
  await title(page).toContainText('Кнопки');
  await drag(page, activeWindow(page).locator('.title-bar'), 380, 0);
  await click(page, 'Сто строк');
  await windowOf(page, 'Заметки')
    .locator('canvas')
    .click({ position: { x: 100, y: 120 } });
  await screenText(page).toContainText('Строка 100');
  const picture = () =>
    activeWindow(page)
      .locator('canvas')
      .evaluate((canvas) => canvas.getContext('2d').getImageData(280, 80, 20, 120).data.join());
  const atEnd = await picture();
  await page.mouse.wheel(0, -10_000);
  await expect.poll(picture).not.toBe(atEnd);
  await closeBox(page);
  await expect(page.locator('.window')).toHaveCount(0);
  await stored(page).toMatchObject({ 'Notes/last.txt': expect.stringContaining('Строка 100') });
});

test('a form follows its window when that is maximised and restored', async ({ page }) => {
  await startNotes(page);
  await activeWindow(page).getByRole('button', { name: 'Кнопки' }).hover();
  await screenText(page).toContainText('Ещё одно окно');
  await activeWindow(page).locator('.title-bar').dblclick();
  await expect.poll(async () => (await state(page)).room).toBeGreaterThan(1200);
  await activeWindow(page).locator('.title-bar').dblclick();
  await expect.poll(() => state(page)).toMatchObject({ room: 300 });
});

test('the Save and Open dialogs reach «Мои документы», and the recording replays', async ({ page }) => {
  await startNotes(page);
  await activeWindow(page)
    .locator('canvas')
    .click({ position: { x: 100, y: 120 } });
  await press(page, 'KeyA KeyB');
  await click(page, 'Записать');
  await title(page).toContainText('Сохранить');
  await click(page, 'Другая папка...');
  await activeWindow(page).getByLabel('Имя файла').fill('Письмо');
  await press(page, 'Enter');
  await stored(page).toMatchObject({ 'Documents/Письмо.txt': expect.stringContaining('ab') });
  await openProgram(page, 'run&file=Notes/Notes.dpr', 'canvas');
  await click(page, 'Прочесть');
  await click(page, 'Другая папка...');
  await activeWindow(page).getByRole('option', { name: 'Письмо' }).dblclick();
  await screenText(page).toContainText('ab');
  await menu(page, 'Запись', 'Смотреть запись');
  await expect(activeWindow(page)).toContainText('Ошибок нет');
});

test('an error in a binary form leads to its text, which can be mended', async ({ page }) => {
  const short = (text) => [text.length, ...Buffer.from(text)];
  const IDENTIFIER = 7;
  const form = [
    ...Buffer.from('TPF0'),
    ...short('TMain'),
    ...short('Main'),
    ...short('OnClick'),
    IDENTIFIER,
    ...short('Tpa'),
    0,
    0,
  ];
  const project = 'uses Forms, MainUnit; begin Application.CreateForm(TMain, Main); Application.Run end.';
  await diskWith(page, { 'Tap.dpr': project, ...formUnit('Main', '', { Tap: '' }), 'MainUnit.dfm': form });
  await openProgram(page, 'pascal&file=Tap/Tap.dpr', '.cm-content');
  await press(page, 'F9');
  await expect(page.locator('.cm-content')).toContainText('OnClick = Tpa');
  await press(page, 'End Backspace Backspace KeyA KeyP F9');
  await activeWindow(page).locator('canvas').waitFor();
  await stored(page).toMatchObject({ 'Tap/MainUnit.dfm': expect.stringContaining('OnClick = Tap\r\n') });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the one window shows the active form', async ({ page }) => {
    await startNotes(page);
    await activeWindow(page).getByRole('button', { name: 'Кнопки', exact: true }).tap();
    await title(page).toContainText('Кнопки');
    await expect(page.locator('.window')).toHaveCount(1);
    await menu(page, 'Программа', 'Заметки');
    // «Сто строк» came to lie under the finger, and must not have been pressed by the same tap.
    expect(await state(page)).toMatchObject({ line: 0 });
    await title(page).toContainText('Заметки');
  });
});
