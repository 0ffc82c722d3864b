import { Socket } from 'node:net';

/** Resolves when the user, the system or the death of the launcher asks the command to end. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    const fd = Number(process.env.GANGUELAB_LIFELINE_FD);
    delete process.env.GANGUELAB_LIFELINE_FD;
    if (fd)
      new Socket({ fd, writable: false })
        .on('error', () => resolve())
        .on('close', () => resolve())
        .resume()
        .unref();
  });
}
