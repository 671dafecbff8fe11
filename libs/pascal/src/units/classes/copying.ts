// Windows' CopyFile and MoveFile, which tell of a failure only by their result.
import { Files } from '../../runtime/files.ts';
import { isInputOutputFault } from '../../runtime/io-checks.ts';
import type { Vm } from '../../vm/vm.ts';

export function copyFile(vm: Vm, source: string, target: string, failIfExists: boolean): boolean {
  const files = vm.use(Files);
  try {
    const isSame = files.pathOf(source).toLowerCase() === files.pathOf(target).toLowerCase();
    if (isSame || (failIfExists && files.find(target))) return false;
    files.copy(source, target);
    return true;
  } catch (error) {
    if (isInputOutputFault(error)) return false;
    throw error;
  }
}

export function moveFile(vm: Vm, source: string, target: string): boolean {
  const isCopied = copyFile(vm, source, target, true);
  if (isCopied) vm.use(Files).erase(source);
  return isCopied;
}
