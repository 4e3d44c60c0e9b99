import type { FirstPage } from "../../../core/citation/paper/layout.ts";
import { Failure } from "../../runtime/errors.ts";
import { createPool } from "../../runtime/pool.ts";

/** In bytes. A small PDF can unpack to gigabytes, outside the heap that a worker's own limits cover. */
const MOST_GROWTH = 300e6;
const WATCH_EVERY = 25;

/** Reads PDFs one at a time in a worker, which is ended if it takes too long or too much memory. */
export function createPdfReader(seconds: number) {
  const pool = createPool(undefined, 1);
  let turn: Promise<unknown> = Promise.resolve();

  async function read(bytes: Uint8Array): Promise<FirstPage> {
    const stop = new AbortController();
    const [deadline, ceiling] = [performance.now() + seconds * 1000, process.memoryUsage.rss() + MOST_GROWTH];
    const watch = setInterval(() => {
      const excess =
        performance.now() > deadline
          ? `over ${seconds} seconds`
          : process.memoryUsage.rss() > ceiling && "too much memory";
      if (excess) stop.abort(new Failure(`the PDF takes ${excess} to read; cite its DOI or the page that links to it`));
    }, WATCH_EVERY);
    try {
      return await pool.run<FirstPage>("firstPage", { bytes: new Uint8Array(bytes) }, stop.signal);
    } catch (error) {
      throw stop.signal.reason ?? error;
    } finally {
      clearInterval(watch);
    }
  }

  return {
    firstPage(bytes: Uint8Array): Promise<FirstPage> {
      const page = turn.then(() => read(bytes));
      turn = page.catch(() => {});
      return page;
    },
    close: pool.close,
  };
}
