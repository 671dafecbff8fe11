import { example, prints } from '../../../testing/examples.ts';

export const OVERLAY_EXAMPLES = [
  example(
    'needs no overlay file, and remembers the size of its buffer',
    `{$O+} uses Overlay;
    begin
      OvrResult := ovrError; OvrInit('a.ovr'); Write(OvrResult = ovrOk);
      OvrInitEMS; OvrSetBuf(OvrGetBuf + 9); OvrClearBuf; Write(OvrGetBuf)
    end.`,
    prints('TRUE9'),
  ),
];
