import { once } from 'node:events';
import fs from 'node:fs/promises';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { UserError } from '../src/errors.ts';

async function isListening(socket: string): Promise<boolean> {
  const client = net.connect(socket);
  try {
    await once(client, 'connect');
    return true;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  } finally {
    client.destroy();
  }
}

/**
 * Holds a folder until this process ends, by listening on a socket in it. A process id means nothing in another
 * container, and a timestamp goes stale while PGlite blocks the event loop; a socket answers exactly while we live.
 */
export async function lockFolder(folder: string): Promise<void> {
  // Two processes that find a dead socket at once must not both replace it.
  const release = await lockfile.lock(folder, {
    lockfilePath: path.join(folder, 'starting'),
    retries: { retries: 60, factor: 1, minTimeout: 250 },
  });
  // A socket's path may be only about 100 bytes long.
  const shortcut = await fs.mkdtemp(path.join(os.tmpdir(), 'driftmend-'));
  try {
    await fs.symlink(path.resolve(folder), path.join(shortcut, 'data'));
    const socket = path.join(shortcut, 'data', 'lock');
    if (await isListening(socket)) {
      throw new UserError(
        `Another Driftmend process is using ${folder}. Stop it, or set DATABASE_URL to run several instances on PostgreSQL.`,
      );
    }
    await fs.rm(socket, { force: true });
    const server = net.createServer((client) => client.destroy());
    await once(server.listen(socket).unref(), 'listening');
  } finally {
    await fs.rm(shortcut, { recursive: true });
    await release();
  }
}
