import { encodeText } from 'pc2005/base';
import { Execution, TraceRecords, Tracer } from 'pc2005/debugger';
import { Disk } from 'pc2005/machine';
import { callsOf, folderOfDisk, globalsOf, jsonOf, markersAt, pascalProgram, watch } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { oracleCases } from './cases.ts';

const MOST_STEPS = 2000;
const HEADER = { program: 'a.pas', seed: 0, options: {} };
const MADE_UP = /^$|^[(<]\w+[)>]$|^->$|[gs]et_/;
const cases = oracleCases().filter(({ file }) => file.startsWith('modern-'));

function programOf({ source, dialect, input = '' }) {
  const folder = folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }]));
  return pascalProgram('a.pas', folder, { dialect, traced: true, piped: { text: input, closed: true } });
}

/** A value, and its first and last parts for some levels down. */
function partsOf(datum, levels = 3) {
  const inner = datum.shape === 'array' || datum.shape === 'record' ? new Set([0, datum.count - 1]) : [];
  const parts = datum.target
    ? [datum.target]
    : datum.count > 0
      ? [...inner].map((at) => datum.child(at))
      : [];
  return [datum, ...(levels > 0 ? parts.flatMap((part) => partsOf(part, levels - 1)) : [])];
}

function faultsAt(vm) {
  const calls = [...callsOf(vm)];
  const variables = [...globalsOf(vm), ...calls.flatMap((call) => call.variables())];
  const faults = [...calls, ...variables].map(({ name }) => name).filter((name) => MADE_UP.test(name));
  for (const { path, text, handle, holdsReferences } of variables.flatMap((variable) => partsOf(variable))) {
    const isPlaced = handle.parts.every(({ address }) => address >= 0);
    if (!isPlaced || /undefined|\[object/.test(`${text} ${holdsReferences}`))
      faults.push(`${path} = ${text}`);
  }
  for (const variable of variables)
    if (jsonOf(vm, variable) === undefined) faults.push(`no JSON of ${variable.path}`);
  for (const { path, text } of calls[0].variables()) {
    const { value, error } = watch(vm, path, 'en');
    if (text !== '?' && value?.text !== text) faults.push(`the watch ${path}: ${error?.en ?? value.text}`);
  }
  return [...faults, ...markersAt(vm).flatMap(({ name }) => (MADE_UP.test(name) ? name : []))];
}

function arrives(tracer) {
  let outcome;
  do outcome = tracer.advance([]);
  while (outcome === 'going');
  return outcome === 'arrived';
}

it.each(cases)('shows and traces every variable at each step of $name', (each) => {
  const program = programOf(each);
  const tracer = new Tracer(program, new Execution(program, HEADER));
  const records = new TraceRecords();
  const faults = [];
  const traced = [];
  for (let goesOn = arrives(tracer); goesOn && tracer.vm.steps < MOST_STEPS;) {
    faults.push(...faultsAt(tracer.vm));
    tracer.begin();
    goesOn = arrives(tracer);
    traced.push(...records.add(tracer.vm, tracer.take()));
  }
  const names = [...traced, ...records.flush()].flatMap(({ routine, changes }) => [
    routine,
    ...Object.keys(changes),
  ]);
  expect(names.length).toBeGreaterThan(0);
  expect([...new Set([...faults, ...names.filter((name) => MADE_UP.test(name))])]).toEqual([]);
});
