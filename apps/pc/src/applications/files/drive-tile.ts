import { phrase } from 'pc2005/base';
import { icon } from '../../art/icons.ts';
import { DRIVE_NAME } from '../../folders/file-kinds.ts';
import { type Child, h } from '../../kit/dom.ts';
import { sizeOf } from '../../kit/size.ts';

export function tile(picture: HTMLElement, ...lines: Child[]): HTMLElement {
  return h('span', { class: 'tile' }, picture, h('span', {}, ...lines));
}

/** Drive C: with the room that the browser says it has. A page on plain HTTP is not told. */
export async function driveTile(): Promise<HTMLElement> {
  const { usage = 0, quota } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  if (!quota)
    return tile(icon('drive'), DRIVE_NAME, h('small', {}, phrase('В этом браузере', 'In this browser')));
  const used = sizeOf(usage);
  const whole = sizeOf(quota);
  const bar = h('span', { class: 'drive-bar', style: `--used: ${((100 * usage) / quota).toFixed(1)}%` });
  const words = phrase(`Занято ${used.ru} из ${whole.ru}`, `${used.en} of ${whole.en} used`);
  return tile(icon('drive'), DRIVE_NAME, bar, h('small', {}, words));
}
