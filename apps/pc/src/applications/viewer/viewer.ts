import { baseName, folderOf, joinPath, phrase, problem, windowsPath } from 'pc2005/base';
import { BY_NAME, Bookmark, type Drive, type Item, Listing, examinePicture } from 'pc2005/drive';
import { rareIcon } from '../../art/rare-icons.ts';
import { askToOpen } from '../../file-dialog/file-dialog.ts';
import { PICTURE_EXTENSIONS, isPicture } from '../../folders/file-kinds.ts';
import { type Command, SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { h, setWords } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { sentence } from '../../kit/language.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { sizeOf } from '../../kit/size.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import { toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import { DOWNLOAD, FILE, OPEN, TOOLS, VIEW, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { CLOSE } from '../../shell/window.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import { Stage } from './stage.ts';
import './viewer.css';
import { steppedZoom } from './zoom.ts';

const TITLE = phrase('Просмотр рисунков', 'Picture Viewer');
const PICTURES = { label: phrase('Рисунки', 'Pictures'), extensions: PICTURE_EXTENSIONS };
const REDRAW_MS = 50;

const isPictureFile = ({ name, bytes }: Item): boolean => !!bytes && isPicture(name);

/** Through a `data:` address, the only kind that the page's policy allows. The browser goes by the bytes, not by the type. */
function decoded(bytes: Uint8Array, name: string): Promise<HTMLImageElement | undefined> {
  const picture = h('img', { alt: name, draggable: 'false' });
  const reader = new FileReader();
  return new Promise((resolve) => {
    picture.onload = () => resolve(picture.naturalWidth > 0 ? picture : undefined);
    picture.onerror = reader.onerror = () => resolve(undefined);
    reader.onload = () => (picture.src = reader.result as string);
    reader.readAsDataURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' }));
  });
}

class ViewerWindow {
  private readonly frame = windows.open({ title: TITLE, icon: 'viewer', size: [620, 500] }, []);
  private readonly stage = new Stage(this.frame.signal, () => this.showStatus());
  private readonly notice = new NoticeBar();
  private readonly panels = { place: h('span'), pixels: h('span'), size: h('span'), zoom: h('span') };
  private readonly drive: Drive;
  private readonly bookmark: Bookmark;
  private listing?: Listing;
  /** What is shown, or is being decoded. */
  private bytes?: Uint8Array;
  /** The picture's last place in its folder, from which the arrows go on once it is deleted. */
  private index = 0;

  constructor(
    private readonly pc: Pc,
    path: string,
  ) {
    const { frame } = this;
    this.drive = pc.drive;
    this.bookmark = new Bookmark(pc.drive, path);
    frame.onClose(this.bookmark.close);
    const showSoon = throttled(() => this.show(true), REDRAW_MS, frame.signal);
    watchDrive(pc.drive, frame.signal, (change) => {
      this.listing?.follow(change);
      showSoon();
    });
    this.layOut();
    void this.show(false);
    frame.home = this.stage.element;
    frame.home.focus();
  }

  private get pictures(): Listing {
    const folder = folderOf(this.bookmark.path);
    if (this.listing?.folder !== folder)
      this.listing = new Listing(this.drive, folder, BY_NAME, isPictureFile);
    return this.listing;
  }

  private layOut(): void {
    const { frame, stage, panels } = this;
    const isEnabled = (): boolean => !!stage.picture;
    const hasOthers = (): boolean =>
      this.pictures.length > (this.pictures.indexOf(this.bookmark.path) < 0 ? 0 : 1);
    const stepping = { isEnabled: hasOthers, repeats: true };
    const previous: Command = {
      ...stepping,
      label: phrase('Предыдущий', 'Previous'),
      icon: rareIcon('back'),
      keys: 'ArrowLeft PageUp',
      run: () => this.step(-1),
    };
    const next: Command = {
      ...stepping,
      label: phrase('Следующий', 'Next'),
      icon: rareIcon('forward'),
      keys: 'ArrowRight PageDown Space',
      run: () => this.step(1),
    };
    const fit: Command = {
      label: phrase('По размеру окна', 'Fit the window'),
      icon: rareIcon('fit'),
      keys: 'Control+B',
      isEnabled,
      isChecked: () => stage.isFitted,
      run: () => stage.setZoom(stage.isFitted ? 1 : undefined),
    };
    const actual: Command = {
      label: phrase('Истинный размер', 'Actual size'),
      icon: rareIcon('actual-size'),
      keys: 'Control+A',
      isEnabled,
      run: () => stage.setZoom(1),
    };
    const zooming = [this.zooming(1), this.zooming(-1)];
    const turning = [this.turning(-1), this.turning(1)];
    const downloading: Command = {
      ...DOWNLOAD,
      keys: 'Control+S',
      isEnabled: () => !!this.bytes,
      run: () => download(baseName(this.bookmark.path), this.bytes!),
    };
    const opening: Command = { ...OPEN, run: () => this.choose() };
    const viewing = [previous, next, SEPARATOR, fit, actual, ...zooming, SEPARATOR, ...turning] as const;
    // Before the toolbar, so that the arrows go to another picture only when there is nothing to scroll.
    frame.commands.add(this.panning(-1), this.panning(1));
    frame.body.append(
      this.notice.element,
      stage.element,
      toolbar(frame.commands, TOOLS, [
        previous,
        next,
        SEPARATOR,
        fit,
        ...zooming,
        SEPARATOR,
        ...turning,
        SEPARATOR,
        downloading,
      ]),
      statusBar(...Object.values(panels)),
    );
    frame.setMenus([
      { label: FILE, items: [opening, downloading, SEPARATOR, { label: CLOSE, run: () => frame.close() }] },
      { label: VIEW, items: viewing },
      helpMenu(this.pc, 'files'),
    ]);
    contextMenu(stage.element, frame.commands, () => [...viewing, SEPARATOR, downloading]);
  }

  private zooming(direction: 1 | -1): Command {
    const { stage } = this;
    const isIn = direction > 0;
    return {
      label: isIn ? phrase('Увеличить', 'Zoom in') : phrase('Уменьшить', 'Zoom out'),
      icon: isIn ? 'tools/zoom-in' : rareIcon('zoom-out'),
      keys: isIn ? '+ =' : '-',
      repeats: true,
      isEnabled: () => !!stage.picture && steppedZoom(stage.zoom, direction) !== stage.zoom,
      run: () => stage.setZoom(steppedZoom(stage.zoom, direction)),
    };
  }

  private panning(direction: 1 | -1): Command {
    return {
      label: phrase('Прокрутить', 'Scroll'),
      keys: direction > 0 ? 'ArrowRight' : 'ArrowLeft',
      repeats: true,
      isEnabled: () => this.stage.isTooWide,
      run: () => this.stage.pan(direction),
    };
  }

  private turning(quarters: 1 | -1): Command {
    const isRight = quarters > 0;
    return {
      label: isRight ? phrase('Повернуть вправо', 'Rotate right') : phrase('Повернуть влево', 'Rotate left'),
      icon: isRight ? rareIcon('rotate-right') : rareIcon('rotate-left'),
      keys: isRight ? 'R' : 'L',
      repeats: true,
      isEnabled: () => !!this.stage.picture,
      run: () => this.stage.turn(quarters),
    };
  }

  private async choose(): Promise<void> {
    const path = await askToOpen(this.pc, this.frame, {
      folder: folderOf(this.bookmark.path),
      types: [PICTURES],
    });
    if (path !== undefined) this.moveTo(path);
  }

  private step(direction: 1 | -1): void {
    const { pictures } = this;
    const isGone = pictures.indexOf(this.bookmark.path) < 0;
    const index = this.index + (isGone && direction > 0 ? 0 : direction);
    this.moveTo(pictures.at((index + pictures.length) % pictures.length)!.path);
  }

  private moveTo(path: string): void {
    this.bookmark.moveTo(path, this.drive.at(path)?.entry?.id);
    this.bytes = undefined;
    void this.show(false);
  }

  private async show(keepsView: boolean): Promise<void> {
    const { path, item } = this.bookmark;
    const name = baseName(path);
    const bytes = item?.bytes;
    const isNew = bytes !== this.bytes;
    this.bytes = bytes;
    this.frame.setTitle(phrase(`${name} — ${TITLE.ru}`, `${name} — ${TITLE.en}`));
    this.showStatus();
    if (!isNew) return;
    this.notice.show(undefined);
    if (!bytes)
      return this.stage.tell(phrase(`«${name}» удалён с диска`, `"${name}" has been deleted from the disk`));
    const { format, fault, isTooLarge } = examinePicture(bytes);
    const picture = isTooLarge ? undefined : await decoded(bytes, name);
    if (bytes !== this.bytes) return;
    if (!picture) {
      const { ru, en } = fault ?? phrase(`файл ${format} повреждён`, `the ${format} file is damaged`);
      return this.stage.tell(
        phrase(`«${name}» не удаётся показать: ${ru}`, `"${name}" cannot be shown: ${en}`),
      );
    }
    // The browser reads more formats than are examined, so a WebP that is named .jpg has no fault.
    if (format && fault) this.notice.show({ text: sentence(fault) });
    this.stage.show(picture, keepsView);
  }

  private showStatus(): void {
    const { pictures, panels, bytes } = this;
    const { picture, zoom } = this.stage;
    const index = pictures.indexOf(this.bookmark.path);
    if (index >= 0) this.index = index;
    setWords(
      panels.place,
      index < 0 ? '' : phrase(`${index + 1} из ${pictures.length}`, `${index + 1} of ${pictures.length}`),
    );
    setWords(panels.pixels, picture ? `${picture.naturalWidth} × ${picture.naturalHeight}` : '');
    setWords(panels.size, bytes ? sizeOf(bytes.length) : '');
    setWords(panels.zoom, picture ? `${Math.round(zoom * 100)}%` : '');
    this.frame.commands.update();
  }
}

export function open(pc: Pc, { file }: Launch): void {
  if (!file) throw problem('не указан рисунок', 'no picture was named');
  const path = joinPath('', file);
  if (!pc.drive.read(path))
    throw problem(`нет файла ${windowsPath(path)}`, `there is no file ${windowsPath(path)}`);
  new ViewerWindow(pc, path);
}
