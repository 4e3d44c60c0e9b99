import { setTimeout } from "node:timers/promises";

/** Aborts at the first SIGINT or SIGTERM, so that the work in hand can end cleanly. A second one kills. */
export function shutdownSignal(): AbortSignal {
  const controller = new AbortController();
  const stop = () => {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    controller.abort();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return controller.signal;
}

export const isShutdown = (error: unknown) => (error as Error | undefined)?.name === "AbortError";

/** Throws if the process is asked to stop meanwhile. */
export async function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  if (milliseconds > 0) await setTimeout(milliseconds, undefined, signal && { signal });
}
