import { encodeText, fromBase64, joinPath, phrase } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { textValue } from './line.ts';
import { ScriptError } from './script.ts';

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
