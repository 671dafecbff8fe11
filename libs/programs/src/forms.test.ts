import { readFileSync, readdirSync } from 'node:fs';
import { Player } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { loadProgram, readScript, withDialect } from './index.ts';

const CASES = 'libs/programs/src/testing/forms';

describe.each([undefined, 'delphi'])('with the dialect %s in its script', (dialect) => {
  it.each(readdirSync(CASES))('a form does as the VCL does: %s', async (name) => {
    const files = readdirSync(`${CASES}/${name}`).map((path) => ({
      path,
      bytes: readFileSync(`${CASES}/${name}/${path}`),
    }));
    const script = withDialect({ ...readScript(readFileSync(`${CASES}/${name}/test.keys`)), files }, dialect);
    const { failures, run } = new Player(await loadProgram(script), script).playTo();
    expect([failures.map(({ message }) => message), run.machine.notes]).toEqual([[], []]);
  });
});
