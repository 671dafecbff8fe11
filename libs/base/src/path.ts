import { type Phrase, phrase } from './phrase.ts';

const MAX_NAME_LENGTH = 200;

/** Resolves a Windows or Unix path against a folder. The result has no leading `/`, and never leaves the root. */
export function joinPath(folder: string, path: string): string {
  const absolute = /^(c:|[\\/])/i.test(path);
  const parts: string[] = [];
  for (const part of `${absolute ? '' : folder}/${path.replace(/^c:/i, '')}`.split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/').normalize();
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.length - baseName(path).length - 1, 0));
}

/** In lower case and with its dot, or empty. */
export function extensionOf(path: string): string {
  return /\.[^.]+$/.exec(baseName(path))?.[0].toLowerCase() ?? '';
}

/** Why a file cannot have this name, if it cannot. */
export function nameProblem(name: string): Phrase | undefined {
  if (/^[\s.]*$/.test(name)) return phrase('имя не может быть пустым', 'a name cannot be empty');
  if (/[\\/:*?"<>|\p{Cc}]/u.test(name)) {
    return phrase(
      'в имени не может быть знаков \\ / : * ? " < > |',
      'a name cannot contain \\ / : * ? " < > |',
    );
  }
  if (name.length <= MAX_NAME_LENGTH) return undefined;
  return phrase(
    `имя длиннее ${MAX_NAME_LENGTH} знаков`,
    `a name is limited to ${MAX_NAME_LENGTH} characters`,
  );
}

export function windowsPath(path: string): string {
  return `C:\\${path.replaceAll('/', '\\')}`;
}
