const USES =
  'Windows, SysUtils, Classes, Graphics, Controls, Forms, Dialogs, StdCtrls, ExtCtrls, Buttons, Menus';
const PARAMETERS = {
  key: '; var Key: Word; Shift: TShiftState',
  press: '; var Key: Char',
  mouse: '; Button: TMouseButton; Shift: TShiftState; X, Y: Integer',
  close: '; var Action: TCloseAction',
  allow: '; var Allowed: Boolean',
  cell: '; ACol, ARow: Integer; var Allowed: Boolean',
  draw: '; ACol, ARow: Integer; Rect: TRect; State: TGridDrawState',
};

/**
 * A form's unit and its file. `form` is the file's text within the form, with `;` for a line end.
 * A handler is `Name: body`, or `'Name mouse': body` for one with the parameters of that kind.
 */
export function formUnit(name, form, handlers = {}, { uses = '', vars = '', others = '' } = {}) {
  const fields = [...form.matchAll(/(?:object|inline) (\w+): (\w+)/g)].map(
    ([, field, type]) => `${field}: ${type};`,
  );
  const headings = Object.keys(handlers).map((key) => {
    const [handler, kind] = key.split(' ');
    return `${handler}(Sender: TObject${PARAMETERS[kind] ?? ''});`;
  });
  const bodies = Object.values(handlers).map(
    (body, index) => `procedure T${name}.${headings[index]} begin ${body} end;`,
  );
  return {
    [`${name}Unit.pas`]: [
      `unit ${name}Unit; interface uses ${USES}${uses && `, ${uses}`};`,
      `type T${name} = class(TForm) ${fields.join(' ')} ${headings.map((heading) => `procedure ${heading}`).join(' ')} end;`,
      `var ${name}: T${name}; ${vars} implementation ${others && `uses ${others};`} {$R *.dfm}`,
      ...bodies,
      'end.',
    ].join('\n'),
    [`${name}Unit.dfm`]: `object ${name}: T${name}\nClientWidth = 300\nClientHeight = 200\n${form.replace(/;(?=\s|$)/g, '\n')}\nend`,
  };
}
