import { placedMessage } from 'pc2005/base';
import { ModuleLoader } from '../../check/modules.ts';
import { standardLibrary } from '../../intrinsics/standard-library.ts';
import { nodesIn } from '../../ir/walk.ts';
import { isLibraryFile } from '../../syntax/token.ts';
import { folderWithTexts } from '../../testing/run.ts';

const FILE = 'a.pas';

function callOf({ name, owner, node }) {
  const unit = node.name.file.slice(1, -1);
  return { unit, name: owner ? `${owner.name}.${node.name.text}` : name, heading: node.text };
}

/**
 * The library's routines that a program's own statements call, as the checker resolves them.
 * A built-in routine has no overloads, so it comes without a heading. `checked` gets every body that was checked.
 */
export function libraryCallsIn(source, dialect, checked = new Set()) {
  const library = standardLibrary();
  const calls = [];
  const noting = (name, check) => (context, args, at) => {
    if (!isLibraryFile(at.file)) calls.push({ unit: 'System', name });
    return check(context, args, at);
  };
  // A call with constant arguments is folded away, and leaves no node behind.
  const folded = [];
  let isInLibraryBody = false;
  const loader = new ModuleLoader(folderWithTexts({ [FILE]: source }), {
    ...library,
    intrinsics: new Map([...library.intrinsics].map(([name, check]) => [name, noting(name, check)])),
    pureFunction(routine, traits) {
      if (
        !isInLibraryBody &&
        loader.started.every((module) => !module.inLibrary || loader.modules.includes(module))
      )
        folded.push(routine);
      return library.pureFunction(routine, traits);
    },
  });
  const { bodies } = loader.compilation.deferred;
  bodies.set = (routine, define) =>
    Map.prototype.set.call(bodies, routine, (usedAt) => {
      isInLibraryBody = routine.inLibrary;
      define(usedAt);
      isInLibraryBody = false;
    });
  loader.loadMain(
    FILE,
    loader.parseFile(FILE, { file: FILE, line: 1, column: 1 }),
    dialect && { dialect, by: 'user' },
  );
  const { errors, routines } = loader.compilation;
  if (errors.length > 0) throw new Error(placedMessage(errors[0], 'en'));
  for (const { node, body } of routines) if (node && body) checked.add(node.body);
  const nodes = routines.filter(({ inLibrary }) => !inLibrary).flatMap(({ body = [] }) => nodesIn(body));
  const called = nodes
    .filter(({ kind, target }) => kind === 'call' && target.inLibrary && target.node)
    .map(({ target }) => target);
  return [...calls, ...[...folded, ...called].map(callOf)];
}
