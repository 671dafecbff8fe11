// `Console` does what CRT does.
import { DEVICES_NATIVES } from '../crt/devices.ts';
import { SCREEN_NATIVES } from '../crt/screen.ts';

export const CONSOLE_NATIVES = {
  GotoXY: SCREEN_NATIVES.GotoXY,
  WhereX: SCREEN_NATIVES.WhereX,
  WhereY: SCREEN_NATIVES.WhereY,
  WindowWidth: SCREEN_NATIVES.WindowWidth,
  WindowHeight: SCREEN_NATIVES.WindowHeight,
  GetTextAttr: SCREEN_NATIVES.GetTextAttr,
  TextColor: SCREEN_NATIVES.TextColor,
  TextBackground: SCREEN_NATIVES.TextBackground,
  SetWindowTitle: SCREEN_NATIVES.SetWindowTitle,
  ShowCursor: SCREEN_NATIVES.ShowCursor,
  HideCursor: SCREEN_NATIVES.HideCursor,
  KeyPressed: DEVICES_NATIVES.KeyPressed,
  ReadKey: DEVICES_NATIVES.ReadKey,
};
