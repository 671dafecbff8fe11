/** Reading a character makes an engine copy a string that was built bit by bit into one compact piece. */
export function compacted(text: string): string {
  void text.charCodeAt(0);
  return text;
}
