import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as m from './index.ts';

describe('Random', () => {
  it("gives Delphi's sequence", () => {
    const random = new m.Random(0);
    expect(Array.from({ length: 5 }, () => random.Random(100000))).toEqual([0, 3137, 86104, 20258, 27292]);
  });

  it('multiplies in 64 bits', () => {
    fc.assert(
      fc.property(fc.nat(2 ** 32 - 1), fc.nat(2 ** 32 - 1), (seed, range) => {
        const random = new m.Random(seed);
        random.Randomize();
        expect(BigInt(random.Random(range))).toBe((BigInt(random.RandSeed) * BigInt(range)) >> 32n);
      }),
    );
  });

  it('leaves the stream running at a second Randomize', () => {
    const random = new m.Random(7);
    random.Randomize();
    random.Random(2);
    random.Randomize();
    expect(random.RandSeed).toBe(7 * 134775813 + 1);
  });
});

describe('Run', () => {
  function sleeper() {
    const keys = [];
    function* main(machine) {
      yield* m.Sleep(400);
      while (keys.length < 2) keys.push(`${yield* m.ReadKey()}@${machine.clock.ms}`);
    }
    return new m.Run({
      name: 'sleeper',
      start: (machine) => m.taskProcess(machine, main(machine), () => ({ keys })),
    });
  }
  function press(run, code) {
    run.machine.input.key('down', code);
    run.wake();
  }

  it('keeps a key pressed during Sleep, and stops its clock at the end', () => {
    const run = sleeper();
    press(run, 'KeyA');
    run.runUntil(1000);
    expect([run.status, run.wakeMs]).toEqual(['waiting', Infinity]);
    press(run, 'KeyB');
    run.runUntil(5000);
    expect([run.process.state().keys, run.timeMs]).toEqual([['KeyA@400', 'KeyB@1000'], 1000]);
  });

  it('settles no further than its limit', () => {
    const run = sleeper();
    expect([run.settle(100), run.timeMs, run.settle(9000), run.timeMs]).toEqual([false, 100, true, 400]);
  });
});

describe('terminals', () => {
  it('decodes arrows, function keys, digits and a lone Escape', () => {
    const codes = m.decodeTerminalKeys('\x1b[A\x1bOQ\x1b[12~4\r\x1b').map(({ code }) => code);
    expect(codes).toEqual(['ArrowUp', 'F2', 'F2', 'Numpad4', 'Enter', 'Escape']);
  });

  it('keeps an escape sequence as text', () => {
    expect(m.printable('a\x1b[2J\x9b\r\n')).toBe('a␛[2J\ufffd\r\n');
  });

  it('sends only the changed rows', () => {
    const [console, view] = [new m.Console(), new m.AnsiView()];
    view.update(console);
    console.put(0, 3, 'X', m.Ink.LightRed, m.Ink.Blue);
    const sequences = view.update(console).split('\x1b');
    expect(sequences.filter((sequence) => sequence.endsWith('H'))).toEqual(['[4;1H', '[1;1H']);
    expect(sequences).toContain('[91;44mX');
  });
});

describe('Disk', () => {
  it('ignores letter case and keeps the first spelling', () => {
    const disk = new m.Disk();
    disk.write('Игры/Demo.keys', Uint8Array.of(1));
    disk.write('игры/DEMO.KEYS', Uint8Array.of(2));
    expect(disk.files()).toEqual([{ path: 'Игры/Demo.keys', bytes: Uint8Array.of(2) }]);
    expect([disk.findFolder('ИГРЫ'), disk.freePath('игры/demo.keys')]).toEqual([
      'Игры',
      'игры/demo (2).keys',
    ]);
  });
});
