/** A program that has started the VGA's usual mode. */
export const inGraphics = (body, declarations = '') =>
  `uses Graph, CRT; var d, m, i: integer; ${declarations} begin d := Detect; InitGraph(d, m, ''); ${body} end.`;
