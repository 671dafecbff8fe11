import { readSetting, writeSetting } from '../../kit/settings.ts';

const keyOf = (path: string): string => `lesson ${path.toLowerCase()}`;

export const isDone = (path: string): boolean => !!readSetting(keyOf(path))?.endsWith('done');
export const lastPage = (path: string): number => parseInt(readSetting(keyOf(path)) ?? '0');

export function saveProgress(path: string, page: number, hasPassed: boolean): void {
  writeSetting(keyOf(path), `${page}${hasPassed || isDone(path) ? ' done' : ''}`);
}
