const SIGNALS = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 } as const;
let isListening = false;

/** Runs `job`, and then `cleanUp`: also after an error, Ctrl-C, Ctrl-\ or a request to terminate. */
export async function withCleanUp<Result>(
  cleanUp: () => void,
  job: () => Promise<Result>,
): Promise<Result> {
  if (!isListening) {
    isListening = true;
    for (const [signal, status] of Object.entries(SIGNALS))
      process.on(signal, () => process.exit(status));
  }
  process.prependListener('exit', cleanUp);
  try {
    return await job();
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}
