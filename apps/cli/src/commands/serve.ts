import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { UsageError, flagParser } from '../failure.ts';

const DEFAULT_PORT = 2005;
const HOST = '127.0.0.1';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error('expected a port from 0 to 65535');
  return Number(text);
}

/** The browser keeps the disk by port, so without a wish the same few ports are tried in order. */
async function listen(server: Server, wish: number | undefined): Promise<void> {
  for (let port = wish ?? DEFAULT_PORT; ; port++) {
    try {
      return void (await once(server.listen(port, HOST), 'listening'));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (wish !== undefined || port > DEFAULT_PORT + 20) throw new UsageError(`port ${port} is in use`);
    }
  }
}

async function serve({ port }: { port?: number }): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  if (!existsSync(site)) throw new UsageError('the site is not built; run "npm run build"');
  // sirv lists the folder once, and answers for those files alone.
  const server = createServer(
    sirv(site, { etag: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') }),
  );
  await listen(server, port);
  console.log(`PC 2005 is on at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}

export function addServe(cli: Command): void {
  cli
    .command('serve')
    .description('serve the PC on loopback and print its URL')
    .option(
      '--port <number>',
      `the port; 0 takes any free one (default: ${DEFAULT_PORT} or the next free)`,
      flagParser(parsePort),
    )
    .action(serve);
}
