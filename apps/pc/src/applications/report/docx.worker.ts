// The library that writes a DOCX cannot pause, so it works away from the page.
import { type Phrase, phraseOf } from 'pc2005/base';
import { type Report, reportDocx } from 'pc2005/report';

export type Written =
  { readonly share: number } | { readonly bytes: Uint8Array } | { readonly fault: Phrase };

addEventListener('message', async ({ data }: MessageEvent<Report>) => {
  const written: Written = await reportDocx(data, (share) => postMessage({ share } satisfies Written)).then(
    (bytes) => ({ bytes }),
    (error: unknown) => ({ fault: phraseOf(error) }),
  );
  postMessage(written);
});
