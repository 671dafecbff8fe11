// The box that offers a task or a work as a link, a QR code and a file.
import { type Phrase, encodeText, phrase } from 'pc2005/base';
import { safeName } from 'pc2005/drive';
import { linkOf } from 'pc2005/homework';
import { encode } from 'uqr';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { isCompact } from '../../../kit/device.ts';
import { type Child, button, h, setWords } from '../../../kit/dom.ts';
import { download } from '../../../kit/download.ts';
import { LONG_URL_LENGTH, MOST_URL_LENGTH, lengthWarning, pageUrl } from '../../../runs/share.ts';
import { showDialog } from '../../../shell/dialog.ts';
import { CLOSE, type AppWindow } from '../../../shell/window.ts';

/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;
const QUIET_MODULES = 4;
/** In CSS pixels: what a dialog leaves to it. */
const QR_ROOM = 330;
const QR_ROOM_ON_PHONE = 200;
const QR_CODE = phrase('QR-код ссылки', "The link's QR code");

/** Each module takes whole pixels of the screen. */
function qrCode(url: string): HTMLElement {
  const { data, size } = encode(url, { ecc: 'L', border: QUIET_MODULES });
  const canvas = h('canvas', {
    class: 'qr-code',
    width: size,
    height: size,
    role: 'img',
    'aria-label': QR_CODE,
  });
  const context = canvas.getContext('2d')!;
  for (const [y, row] of data.entries())
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x, y, 1, 1);
    }
  const room = (isCompact() ? QR_ROOM_ON_PHONE : QR_ROOM) * devicePixelRatio;
  canvas.style.width = `${(Math.max(Math.floor(room / size), 1) * size) / devicePixelRatio}px`;
  canvas.addEventListener('click', () => document.fullscreenElement && document.exitFullscreen());
  return canvas;
}

function linkParts(url: string): { field: HTMLElement; copy: HTMLElement } {
  const label = h('span', { role: 'status' }, phrase('Ссылка:', 'The link:'));
  const input = h('input', { value: url, readonly: true });
  input.addEventListener('focus', () => input.select());
  async function copy(): Promise<void> {
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    setWords(
      label,
      isCopied
        ? phrase('Ссылка скопирована:', 'The link is copied:')
        : phrase('Скопируйте ссылку:', 'Copy this link:'),
    );
    input.focus();
  }
  return {
    field: h('label', {}, label, input),
    copy: button([icon('tools/link'), phrase('Копировать ссылку', 'Copy the link')], copy),
  };
}

export interface Sending {
  readonly title: Phrase;
  readonly about: readonly Child[];
  readonly text: string;
  readonly fileName: string;
  readonly wantsQrCode?: boolean;
}

export function offerToSend({ title, about, text, fileName, wantsQrCode }: Sending, owner: AppWindow): void {
  const url = pageUrl('?program=homework', linkOf(text));
  const link = url.length <= MOST_URL_LENGTH ? linkParts(url) : undefined;
  const code = wantsQrCode && encodeText(url).length <= MOST_QR_BYTES && qrCode(url);
  const saving = button([icon('tools/download'), phrase('Скачать файл', 'Download the file')], () =>
    download(safeName(fileName), encodeText(text)),
  );
  const projecting =
    code &&
    document.fullscreenEnabled &&
    button([icon(rareIcon('projector')), phrase('Во весь экран', 'Full screen')], () =>
      code.requestFullscreen(),
    );
  const content = [
    ...about,
    link?.field ??
      h(
        'p',
        {},
        phrase(
          'Для ссылки это слишком велико: отправьте файл.',
          'This is too large for a link: send the file.',
        ),
      ),
    link && url.length > LONG_URL_LENGTH && lengthWarning(url),
    h('p', { class: 'homework-buttons' }, link?.copy, saving, projecting),
    code ||
      (wantsQrCode &&
        link &&
        h(
          'p',
          {},
          phrase('В QR-код такая длинная ссылка не помещается.', 'A link this long does not fit a QR code.'),
        )),
  ];
  showDialog(title, content, [{ label: CLOSE }], owner);
}
