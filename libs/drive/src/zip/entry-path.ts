export function withForwardSlashes(name: string): string {
  return name.replaceAll('\\', '/');
}

export function withoutTrailingSlashes(path: string): string {
  let end = path.length;
  while (path[end - 1] === '/') end--;
  return path.slice(0, end);
}
