import { phrase } from 'pc2005/base';
import { type Command, type Menu, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { captioned, offPhone, toolbar } from '../kit/toolbar.ts';
import type { Pc } from '../pc.ts';
import { FILE, TOOLS, VIEW, exitCommand, helpMenu } from '../shell/menus.ts';
import type { AppWindow } from '../shell/window.ts';
import type { StepCommands } from './step-commands.ts';

export interface DebuggerCommands extends Record<
  'link' | 'projector' | 'breakpoint' | 'ask' | 'keyboard' | 'close' | 'nextWindow',
  Command
> {
  readonly steps: StepCommands;
  readonly exports: readonly MenuItem[];
  readonly views: readonly MenuItem[];
  /** A lesson's own. */
  readonly guest?: Menu;
}

/** Gives the debugger's window its menus, and returns its toolbar. */
export function addMenus(pc: Pc, frame: AppWindow, commands: DebuggerCommands): HTMLElement {
  const { link, projector, breakpoint, ask, keyboard, close, nextWindow, steps, exports, views, guest } =
    commands;
  frame.setMenus([
    { label: FILE, items: [link, SEPARATOR, ...exports, SEPARATOR, exitCommand(frame)] },
    { label: VIEW, items: [...views, projector] },
    ...(guest ? [guest] : []),
    { label: phrase('Выполнение', 'Run'), items: steps.items },
    { label: phrase('Отладка', 'Debug'), items: [breakpoint, ask, SEPARATOR, keyboard, nextWindow, close] },
    helpMenu(pc, guest ? 'lessons' : 'debugger'),
  ]);
  return toolbar(frame.commands, TOOLS, [
    ...steps.tools,
    SEPARATOR,
    breakpoint,
    offPhone(captioned(ask)),
    SEPARATOR,
    offPhone(link),
    offPhone(captioned(projector)),
  ]);
}
