import { type Dialect, findDialect } from 'pc2005/base';
import { type Drive, keyOf } from 'pc2005/drive';
import { readSetting, writeSetting } from '../kit/settings.ts';

/** What a browser that denies storage could not keep. It lasts until the tab is closed. */
const unkept = new Map<string, Dialect | undefined>();

/** A user's file goes by its id, which lasts through a move; a shipped one has none until it is edited. */
function settingOf(drive: Drive, path: string): string {
  const item = drive.at(path);
  return `dialect.${item?.entry && !item.original ? item.entry.id : keyOf(path)}`;
}

/** The dialect that the user has chosen for the program at `path`, if any. */
export function chosenDialect(drive: Drive, path: string): Dialect | undefined {
  const setting = settingOf(drive, path);
  return unkept.has(setting) ? unkept.get(setting) : findDialect(readSetting(setting));
}

/** With no dialect, the program's text decides again. */
export function chooseDialect(drive: Drive, path: string, dialect: Dialect | undefined): void {
  const setting = settingOf(drive, path);
  if (writeSetting(setting, dialect)) unkept.delete(setting);
  else unkept.set(setting, dialect);
}
