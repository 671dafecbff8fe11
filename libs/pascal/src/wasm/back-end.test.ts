import { afterEach, expect, it, vi } from 'vitest';
import { compiledOutput, startRun } from '../testing/tiers.ts';

/** Each test has a text of its own, since a program's compiled code is kept. */
const counting = (limit) =>
  `var i, n: integer; a: array of integer; begin for i := 1 to ${limit} do Inc(n); SetLength(a, 500000); for i := 1 to 5000 do Inc(n); Write(n) end.`;

function finished(source) {
  const run = startRun(source);
  run.settle(Infinity);
  return run.machine.console.transcript;
}

afterEach(() => vi.restoreAllMocks());

it('compiles what runs often without being told to', () => {
  expect(compiledOutput(counting(800_000), { compiling: 'when hot' })).toBe('805000');
});

it('compiles nothing for a short run', () => {
  const made = vi.spyOn(WebAssembly, 'Memory');
  expect([finished(counting(100)), made.mock.calls]).toEqual(['5100', []]);
});

it('makes anew only the modules that have a troublesome instruction', () => {
  const modulesOf = (last) => {
    const made = vi.spyOn(WebAssembly, 'Module');
    const run = startRun(
      `var a: array of byte; round, i, n: integer;
      procedure Plain; var i: integer; begin for i := 1 to 50 do Inc(n) end;
      procedure Troubled; var i: integer; begin for i := 1 to 400 do begin a := nil; SetLength(a, 1000) end end;
      begin Plain; Troubled; ${last}; Write(n) end.`,
      'at once',
    );
    run.settle(Infinity);
    const { length } = made.mock.calls;
    made.mockRestore();
    return length;
  };
  // The first run of all makes a module that the others share.
  modulesOf('');
  expect(modulesOf('Plain')).toBe(modulesOf('Inc(n)'));
});

it('interprets where the host forbids WebAssembly', () => {
  const refused = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function () {
    throw new WebAssembly.CompileError('refused by the content security policy');
  });
  expect([finished(counting(200_001)), refused.mock.calls.length]).toEqual(['205001', 1]);
});

it('goes back to plain buffers when the host will not let the memory grow', () => {
  const { grow } = WebAssembly.Memory.prototype;
  const grown = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(function (pages) {
    if (pages > 10) throw new RangeError('no room');
    return grow.call(this, pages);
  });
  expect([finished(counting(200_002)), grown.mock.results.map(({ type }) => type)]).toEqual([
    '205002',
    ['return', 'throw'],
  ]);
});

it("gives a module its memory, its table and the host's few functions, and nothing else", () => {
  const { Instance } = WebAssembly;
  const made = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (...args) {
    return new Instance(...args);
  });
  finished(counting(200_003));
  expect(made.mock.calls.length).toBeGreaterThan(1);
  const imports = made.mock.calls.flatMap(([module]) =>
    WebAssembly.Module.imports(module).map(({ name }) => name),
  );
  expect([...new Set(imports)].join(' ')).toBe(
    'perform boxSigned boxUnsigned boxSet textLength copyText characterAt concatenate appendCharacter textOfCharacter loadText storeText compute sine cosine makeQueuedCalls findGap reserveTexts memory routines',
  );
});

it('lets no pointer reach the words that compiled code shares with the host', () => {
  const source = `var p: ^integer; i, caught: integer;
    begin for i := 1 to 3000 do if i mod 100 = 0 then try p := Pointer(-4194304 + i div 25); p^ := -1 except Inc(caught) end; Write(caught) end.`;
  const run = startRun(source, 'at once');
  run.settle(Infinity);
  expect(run.machine.console.transcript).toBe('30');
});

it('keeps an instruction compiled whose guard fails only where it raises an exception', () => {
  const source = `uses SysUtils; var i, sum, caught: integer;
    begin for i := 1 to 3000 do try sum := sum + 1000 div (i mod 3) except Inc(caught) end; Write(sum, ' ', caught) end.`;
  const { Module } = WebAssembly;
  const made = vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
    return new Module(bytes);
  });
  const [few, many] = [source.replace('3000', '30'), source].map((text) => {
    made.mockClear();
    const run = startRun(text, 'at once');
    run.settle(Infinity);
    return { modules: made.mock.calls.length, output: run.machine.console.transcript };
  });
  expect(many.output).toBe('1500000 1000');
  expect(many.modules).toBeLessThanOrEqual(few.modules);
});

it('finishes a module that it has begun when it is asked to prepare, and changes nothing in the run', () => {
  const source = `var i, n: integer; begin for i := 1 to 5000 do begin ${'n := (n * 3 + i) mod 1000; '.repeat(200)} end; Write(n) end.`;
  const run = startRun(source);
  while (run.status === 'busy' && !run.process.prepare()) run.turn(Infinity, 0.1);
  const { ticks } = run.machine.clock;
  let pieces = 0;
  while (run.process.prepare()) pieces++;
  expect(pieces).toBeGreaterThan(2);
  expect(run.machine.clock.ticks).toBe(ticks);
  run.settle(Infinity);
  const interpreted = startRun(source, 'never');
  interpreted.settle(Infinity);
  expect(run.machine.console.transcript).toBe(interpreted.machine.console.transcript);
});
