import { phrase } from 'pc2005/base';
import { rareIcon } from '../../art/rare-icons.ts';
import { type Command, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { captioned, offPhone, toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import {
  COPY_LINK,
  DOWNLOAD,
  FILE,
  OPEN,
  SAVE,
  SAVE_AS,
  TOOLS,
  VIEW,
  exitCommand,
  helpMenu,
} from '../../shell/menus.ts';
import type { AppWindow } from '../../shell/window.ts';

export const TAKE_OVER = phrase('Играть отсюда', 'Take over');

type Action = () => unknown;

/** What the player's menus ask of its window. */
export interface PlayerActions {
  readonly playbackItems: readonly MenuItem[];
  readonly picture: HTMLElement;
  readonly script: HTMLElement;
  readonly keyboard: HTMLElement;
  isLoaded(): boolean;
  canDebug(): boolean;
  readonly open: Action;
  readonly save: Action;
  readonly saveAs: Action;
  readonly download: Action;
  readonly exportPng: Action;
  readonly exportGif: Action;
  readonly share: Action;
  readonly takeOver: Action;
  readonly addMark: Action;
  readonly debug: Action;
  readonly openOnPc: Action;
}

function showing(look: Pick<Command, 'label' | 'icon'>, pane: HTMLElement): Command {
  return { ...look, isChecked: () => !pane.hidden, run: () => (pane.hidden = !pane.hidden) };
}

const scriptCommand = ({ script }: PlayerActions): Command =>
  showing({ label: phrase('Сценарий', 'Script'), icon: rareIcon('script') }, script);

/** A player in another site's page has no disk and no menus. */
export function embeddedToolbar({ commands }: AppWindow, actions: PlayerActions): HTMLElement {
  const openOnPc = { label: phrase('Открыть на PC 2005', 'Open on PC 2005'), icon: 'computer' };
  commands.add(...actions.playbackItems);
  return toolbar(commands, TOOLS, [
    captioned({ ...openOnPc, run: actions.openOnPc }, { onPhone: true }),
    captioned(scriptCommand(actions)),
  ]);
}

/** Gives the window its menus, and returns its toolbar. */
export function addPlayerMenus(pc: Pc, frame: AppWindow, actions: PlayerActions): HTMLElement {
  const { isLoaded: isEnabled, playbackItems } = actions;
  const open = { ...OPEN, run: actions.open };
  const save = { ...SAVE, run: actions.save };
  const download = { ...DOWNLOAD, run: actions.download };
  const share = { ...COPY_LINK, run: actions.share };
  const png = {
    label: phrase('Кадр в PNG', 'Frame as PNG'),
    icon: rareIcon('camera'),
    isEnabled,
    run: actions.exportPng,
  };
  const gif = {
    label: phrase('Запись в GIF', 'All as GIF'),
    icon: rareIcon('film'),
    isEnabled,
    run: actions.exportGif,
  };
  const takeOver = {
    label: TAKE_OVER,
    icon: rareIcon('joystick'),
    keys: 'T',
    isEnabled,
    run: actions.takeOver,
  };
  const mark = {
    label: phrase('Поставить метку…', 'Add a mark…'),
    keys: 'M',
    isEnabled,
    run: actions.addMark,
  };
  const debug = {
    label: phrase('В отладчик', 'Debug'),
    icon: rareIcon('debug'),
    isEnabled: actions.canDebug,
    run: actions.debug,
  };
  const script = scriptCommand(actions);
  const keyboard = showing(
    { label: phrase('Клавиатура', 'Keyboard'), icon: 'tools/keyboard' },
    actions.keyboard,
  );
  const saveAs = { ...SAVE_AS, run: actions.saveAs };
  frame.setMenus([
    {
      label: FILE,
      items: [open, save, saveAs, SEPARATOR, share, download, png, gif, SEPARATOR, exitCommand(frame)],
    },
    { label: VIEW, items: [script, keyboard] },
    {
      label: phrase('Воспроизведение', 'Playback'),
      items: [...playbackItems, SEPARATOR, mark, takeOver, debug],
    },
    helpMenu(pc, 'player'),
  ]);
  contextMenu(actions.picture, frame.commands, () => [
    ...playbackItems,
    SEPARATOR,
    mark,
    takeOver,
    share,
    png,
  ]);
  return toolbar(frame.commands, TOOLS, [
    offPhone(open),
    offPhone(save),
    offPhone(download),
    SEPARATOR,
    captioned(takeOver, { onPhone: true }),
    captioned(share),
    captioned(png),
    captioned(gif),
    SEPARATOR,
    captioned(debug),
    captioned(script),
  ]);
}
