import { encodeText, equalBytes, fromBase64, joinPath, phrase, toBase64 } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { textValue } from './line.ts';
import { ScriptError } from './script.ts';

const BASE64_LINE = /.{1,100}/g;
const printed = new WeakMap<DiskFile, string>();

/** Text that a script's own reader would hand back byte for byte, however an editor saves the script. */
function plainText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return /(?![\n\t])[\p{Cc}\ufeff\ufffd]|[^\n]$/u.test(text) || !equalBytes(encodeText(text), bytes)
    ? undefined
    : text;
}

function printFile(file: DiskFile): string {
  const text = plainText(file.bytes);
  const lines =
    text === undefined ? (toBase64(file.bytes).match(BASE64_LINE) ?? []) : text.split('\n').slice(0, -1);
  return `\nfile ${JSON.stringify(file.path)}${text === undefined ? ' base64' : ''}\n${lines.map((line) => `|${line && ` ${line}`}\n`).join('')}`;
}

export function printFiles(files: readonly DiskFile[] = []): string {
  return files.map((file) => printed.get(file) ?? printed.set(file, printFile(file)).get(file)).join('');
}

/** A `file NAME [base64]` line and the `|` lines after it. */
export class EmbeddedFile {
  readonly lines: string[] = [];
  private readonly path: string;
  private readonly isBase64: boolean;

  constructor(
    rest: string,
    readonly line: number,
  ) {
    this.isBase64 = /\sbase64$/i.test(rest);
    this.path = joinPath('', textValue(this.isBase64 ? rest.slice(0, -'base64'.length).trim() : rest));
  }

  finish(): DiskFile {
    const { path, lines } = this;
    try {
      return {
        path,
        bytes: this.isBase64
          ? fromBase64(lines.join(''))
          : encodeText(lines.map((line) => `${line}\n`).join('')),
      };
    } catch {
      throw new ScriptError(
        this.line,
        phrase(`base64 файла ${path} повреждён`, `the base64 of ${path} is damaged`),
      );
    }
  }
}
