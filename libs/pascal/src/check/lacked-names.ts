import { phrase } from 'pc2005/base';
import { findMember } from '../ir/symbols.ts';
import type { Type } from '../ir/types.ts';
import { CompileError } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** What programs ask of Windows for sound, help, printing, other programs and a window's looks, and of Delphi for its palette of components. They do well enough without. */
const ROUTINES = words(
  `registercomponents registerclass registerclasses sndplaysound playsound mcisendstring messagebeep shellexecute winexec winhelp htmlhelp printer showcursor setcursorpos
  clipcursor loadcursor loadcursorfromfile animatewindow flashwindow showwindow setwindowpos setwindowlong setwindowrgn
  setforegroundwindow setlayeredwindowattributes setcapture releasecapture hidecaret showscrollbar lockwindowupdate
  enablemenuitem deletemenu sendmessage postmessage systemparametersinfo setbkmode setstretchbltmode`,
);

/** The same among the members of Delphi's components and pictures. */
const MEMBERS = words(
  `perform print scaleby scaled ctl3d parentctl3d controlstyle parentbackground bidimode helpcontext helpcommand helpjump
  constraints transparentcolor transparentcolorvalue horzscrollbar vertscrollbar autoscroll borderwidth cascade tile
  tilemode arrangeicons minimize restore bringtofront cursors beveled tabwidth tabheight tabposition hottrack margin
  itemheight autocomplete autohint palette freeimage dormant handletype compress dibneeded pitch undozoom zoompercent
  allowzoom allowpanning chart3dpercent view3doptions foot brush icon columns autosize`,
);

/** A name that real Delphi has and we lack. In a program with forms, the statement that needs it is left out. */
export class LackedName extends CompileError {
  constructor(
    at: Token,
    readonly lacked: string,
  ) {
    super(at, phrase(`не поддерживается: ${lacked}`, `not supported: ${lacked}`));
  }
}

/** Within a form's method, a member needs no `Self`. */
export function refuseLackedRoutine(at: Token, self: Type | undefined): void {
  if (ROUTINES.has(at.key)) throw new LackedName(at, at.text);
  if (self) refuseLackedMember(at, self);
}

export function refuseLackedMember(at: Token, type: Type): void {
  const isDelphis = type.kind === 'class' && (type.inLibrary || findMember(type, 'findcomponent'));
  if (isDelphis && MEMBERS.has(at.key)) throw new LackedName(at, `${type.name}.${at.text}`);
  if (isDelphis && findMember(type, 'standsfor')) throw new LackedName(at, at.text);
}
