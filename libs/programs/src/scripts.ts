import { type Script, parseScriptWith, scriptText } from 'pc2005/session';
import { CATALOGUE } from './catalogue.ts';

/** Throws a `ScriptError` at the first fault. Given a `program`, the script need not name one. */
export function parseScript(text: string, program = ''): Script {
  return parseScriptWith(CATALOGUE, text, program);
}

export function readScript(bytes: Uint8Array): Script {
  return parseScript(scriptText(bytes));
}
