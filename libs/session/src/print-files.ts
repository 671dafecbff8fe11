import { encodeText, equalBytes, toBase64 } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';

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
