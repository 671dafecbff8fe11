import { readFile } from 'node:fs/promises';

/**
 * As Vite does, it makes each key an export, so that a bundle holds only those that are used.
 * @param {string} text
 */
function exportsOfJson(text) {
  const entries = Object.entries(JSON.parse(text));
  return entries.map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`).join('\n');
}

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  if (url.endsWith('/hersheytext.min.json'))
    return {
      format: 'module',
      source: exportsOfJson(await readFile(new URL(url), 'utf8')),
      shortCircuit: true,
    };
  if (!new URL(url).searchParams.has('raw')) return nextLoad(url, context);
  const text = await readFile(new URL(url), 'utf8');
  return { format: 'module', source: `export default ${JSON.stringify(text)};`, shortCircuit: true };
}
