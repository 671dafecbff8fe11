import type { HtmlTagDescriptor, Plugin } from 'vite';

const TITLE = 'PC 2005 — компьютер 2005 года в браузере';
const DESCRIPTION =
  'Две курсовые на Паскале снова работают: «Пятнашки» и «Крестики-нолики». Играйте, отматывайте назад и смотрите, как они устроены. A 2005 computer that really runs Pascal.';
/** In `apps/pc/public`. */
const PICTURE = { file: 'preview.jpg', width: 1200, height: 630 };

function siteUrl(address: string): URL {
  if (!/^https?:\/\/[^/?#]+[^?#]*$/.test(address) || !URL.canParse(address))
    throw new Error(
      `PC2005_URL must be the site's address, such as https://example.org/pc/, not "${address}"`,
    );
  return new URL(address.replace(/\/?$/, '/'));
}

/** Some services show a picture only by its full address, which the build knows only if it is given the site's. */
export function previewTags(address: string | undefined): HtmlTagDescriptor[] {
  const graph = {
    type: 'website',
    title: TITLE,
    description: DESCRIPTION,
    image: address ? new URL(PICTURE.file, siteUrl(address)).href : PICTURE.file,
    'image:width': String(PICTURE.width),
    'image:height': String(PICTURE.height),
  };
  return [
    { name: 'description', content: DESCRIPTION },
    { name: 'twitter:card', content: 'summary_large_image' },
    ...Object.entries(graph).map(([name, content]) => ({ property: `og:${name}`, content })),
  ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
}

/** What a search engine or a messenger shows for a link to the page. */
export function linkPreview(): Plugin {
  return { name: 'link-preview', transformIndexHtml: () => previewTags(process.env.PC2005_URL) };
}
