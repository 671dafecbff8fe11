import { type PhrasedError, excerpt, problem } from 'pc2005/base';

const LONGEST_QUOTED_PATH = 260;

const METHOD_NAMES: Readonly<Record<number, string>> = {
  1: 'Shrink',
  2: 'Reduce',
  3: 'Reduce',
  4: 'Reduce',
  5: 'Reduce',
  6: 'Implode',
  9: 'Deflate64',
  10: 'DCL Implode',
  12: 'bzip2',
  14: 'LZMA',
  20: 'Zstandard',
  93: 'Zstandard',
  94: 'MP3',
  95: 'XZ',
  96: 'JPEG',
  97: 'WavPack',
  98: 'PPMd',
};

function fileProblem(path: string, ru: string, en: string): PhrasedError {
  const quoted = excerpt(path, LONGEST_QUOTED_PATH);
  return problem(`файл «${quoted}» ${ru}`, `the file "${quoted}" ${en}`);
}

export function notZip(): PhrasedError {
  return problem('это не zip-архив', 'this is not a zip archive');
}

export function cutOff(): PhrasedError {
  return problem('архив оборван: у него нет конца', 'the archive is cut off: its end is missing');
}

export function splitArchive(): PhrasedError {
  return problem(
    'это часть многотомного архива; упакуйте файлы в один zip',
    'this is one part of a split archive; pack the files into a single zip',
  );
}

export function damagedDirectory(): PhrasedError {
  return problem('список файлов в архиве повреждён', "the archive's list of files is damaged");
}

export function damagedHeader(path: string): PhrasedError {
  return fileProblem(
    path,
    'повреждён: его заголовок не сходится со списком файлов',
    'is damaged: its header does not match the list of files',
  );
}

export function damagedData(path: string): PhrasedError {
  return fileProblem(path, 'повреждён: данные не распаковываются', 'is damaged: its data cannot be unpacked');
}

export function wrongSize(path: string): PhrasedError {
  return fileProblem(
    path,
    'повреждён: его размер не тот, что указан в архиве',
    'is damaged: its size is not what the archive says',
  );
}

export function wrongChecksum(path: string): PhrasedError {
  return fileProblem(
    path,
    'повреждён: не сходится контрольная сумма',
    'is damaged: its checksum does not match',
  );
}

export function passwordProtected(path: string): PhrasedError {
  return fileProblem(
    path,
    'защищён паролем; упакуйте его без пароля',
    'is password-protected; pack it without a password',
  );
}

export function unsupportedMethod(path: string, method: number): PhrasedError {
  const name: string | undefined = METHOD_NAMES[method];
  return fileProblem(
    path,
    `сжат методом ${name ?? method}, который не поддерживается; упакуйте его методом Deflate`,
    `is compressed with ${name ?? `method ${method}`}, which is not supported; pack it with Deflate`,
  );
}

export function tooBigForMemory(path: string): PhrasedError {
  return fileProblem(path, 'не помещается в памяти', 'does not fit in memory');
}

export function nameTooLong(path: string): PhrasedError {
  return fileProblem(path, 'имеет слишком длинное для zip имя', 'has a name too long for a zip');
}

export function commentTooLong(): PhrasedError {
  return problem('комментарий слишком длинный для zip', 'the comment is too long for a zip');
}
