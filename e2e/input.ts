// Input that Playwright has no call for.

/** As Android does it: a key without a code, and then the word so far. */
export async function compose(page, ...stages) {
  const session = await page.context().newCDPSession(page);
  for (const text of stages) {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', windowsVirtualKeyCode: 229 });
    await session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await session.send('Input.insertText', { text: stages.at(-1) });
}

/** Goes through the real clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('Control+V');
}

/** Each stage is the `[x, y]` of every finger that is down; after the last they all lift. */
export async function gesture(page, ...stages) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...stages, []].entries()) {
    const isNewFinger = fingers.length > (stages[index - 1]?.length ?? 0);
    await session.send('Input.dispatchTouchEvent', {
      type: isNewFinger ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd',
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  }
}

/** Lays two fingers 40 pixels apart, and spreads them about their middle. */
export function pinch(page, [x, y], growth) {
  const fingers = (gap) => [-gap / 2, gap / 2].map((side) => [x + 20 + side, y]);
  return gesture(page, [[x, y]], fingers(40), fingers(40 * growth));
}

/** The events carry their own times, so that a slow machine cannot part the two taps. */
export async function doubleTap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const finger = [{ x: x + width / 2, y: y + height / 2 }];
  const began = Date.now() / 1000;
  for (const [index, touchPoints] of [finger, [], finger, []].entries()) {
    const type = touchPoints.length > 0 ? 'touchStart' : 'touchEnd';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + index * 0.05 });
  }
}

/** Where a pixel of the active window's picture lies on the page. */
export function placeOfPixel(page, x, y) {
  return page.locator('.window.active canvas').evaluate(
    (canvas, [x, y]) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      return [left + ((x + 0.5) * width) / canvas.width, top + ((y + 0.5) * width) / canvas.width];
    },
    [x, y],
  );
}
