export const withDos = (body, declarations = '') =>
  `uses Dos, CRT; var r: Registers; a, b, c, d: word; f: text; ${declarations} begin ${body} end.`;
