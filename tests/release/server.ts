import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The first response of a server that a child process is starting. */
export async function whenServed(url, child) {
  while (child.exitCode === null) {
    const response = await fetch(url).catch(() => setTimeout(100));
    if (response) return response;
  }
  throw new Error(`${child.spawnargs.join(' ')} exited with ${child.exitCode}`);
}
