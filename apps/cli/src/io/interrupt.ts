const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/**
 * Lets `work` clean up after Ctrl-C, Ctrl-\ or a request to end. The signal is then raised again, which
 * gives the right exit status and, unlike `process.exit`, does not wait for sharp. Until its first
 * `await`, `work` must leave nothing behind: a signal there ends the process at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(name);
  const working = work(controller.signal);
  for (const name of SIGNALS) process.on(name, abort);
  try {
    return await working;
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
    if (controller.signal.aborted) endBy(controller.signal.reason);
  }
}

function endBy(name: NodeJS.Signals): void {
  // Windows has no signals to raise: it refuses SIGHUP, and gives the others status 1.
  if (process.platform === 'win32') {
    process.exit(128 + process.getBuiltinModule('node:os').constants.signals[name]);
  }
  process.kill(process.pid, name);
}
