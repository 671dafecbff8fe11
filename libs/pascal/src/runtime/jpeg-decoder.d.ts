// The package's main file also loads its encoder, which needs Node's Buffer.
declare module 'jpeg-js/lib/decoder.js' {
  const decode: typeof import('jpeg-js').decode;
  export default decode;
}
