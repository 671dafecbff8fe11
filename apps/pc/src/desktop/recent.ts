import { readSetting, writeSetting } from '../kit/settings.ts';

/** What stands in the list until the user's own choices push it out. */
const FIRST = 'pascal lessons player notepad console';

/** The applications' ids, the latest first. */
export const recentApplications = (): string[] => (readSetting('recent') ?? FIRST).split(' ');

export function noteLaunch(id: string): void {
  writeSetting('recent', [...new Set([id, ...recentApplications()])].join(' '));
}
