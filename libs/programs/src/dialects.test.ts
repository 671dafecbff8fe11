import { encodeText } from 'pc2005/base';
import { LiveSession, Player } from 'pc2005/session';
import { expect, it } from 'vitest';
import { loadProgram, overruled, parseScript } from './index.ts';

const files = [{ path: 'a.pas', bytes: encodeText('begin Write(SizeOf(integer)); ReadLn end.') }];

async function played(text) {
  const script = { ...parseScript(text, 'a.pas'), files };
  return new Player(await loadProgram(script), script).playTo();
}

it("compiles a script's program in the dialect that it names", async () => {
  const { failures } = await played(
    'option dialect TURBO\nexpect output 2\nexpect dialect "turbo"\nexpect stopped "input"',
  );
  expect(failures).toEqual([]);
});

it.each([
  ['program fifteen\noption dialect turbo', 'unknown option'],
  ['program a.pas\noption dialect dephi', 'delphi'],
  ['program a.pas\nset dialect turbo', 'dialect cannot change during a run'],
])('refuses %j', (text, message) => expect(() => parseScript(text)).toThrow(message));

it('keeps the rules of a script that is taken over', async () => {
  const first = LiveSession.takeOver(await played(''));
  const second = LiveSession.takeOver(await played('option dialect turbo'));
  expect([first, second].map(({ run }) => run.process.vm.hasSecondRules)).toEqual([false, true]);
  expect(first.text()).not.toContain('option dialect');
  expect(second.text()).toContain('option dialect turbo');
});

it('overrules a dialect without changing the rules', () => {
  expect(overruled(parseScript('option dialect abc', 'a.pas'), 'turbo').options).toEqual({
    dialect: 'turbo',
  });
  expect(overruled(parseScript('', 'a.pas'), 'turbo').options).toEqual({});
});
