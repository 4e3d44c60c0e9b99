/** Cuts a dump into pieces of XML that hold whole pages, so that each can be read on its own. */
import { packingOf, storedBytes, unpacked } from "../../runtime/bytes.ts";
import { type Bzip2Block, bzip2Blocks } from "../../runtime/bzip2.ts";
import { Failure } from "../../runtime/errors.ts";
import { mapInOrder } from "../../runtime/pool.ts";

export interface Unpacker {
  width: number;
  unpack(block: Bzip2Block): Promise<Uint8Array>;
}

interface Stretch {
  bytes: Uint8Array;
  /** Reading from here again misses no page after this stretch. */
  resumeAt: number;
  /** How far into the stored file it is. */
  storedOffset: number;
}

// Inside a page's text "<" is escaped, so these occur only as tags.
const [PAGE_START, PAGE_END, DUMP_END] = ["<page>", "</page>", "</mediawiki>"];
const LARGEST_PAGE = 32 * 2 ** 20;

async function* stretches(path: string, from: number, { width, unpack }: Unpacker): AsyncGenerator<Stretch> {
  const packing = packingOf(path);
  // Other packings can only be unpacked from their start, so there a position counts unpacked bytes.
  const start = packing === "plain" || packing === "bz2" ? from : 0;
  const stored = storedBytes(path, start);
  if (packing === "bz2") {
    yield* mapInOrder(bzip2Blocks(stored), width, async (block) => {
      const offset = start + block.offset;
      return { bytes: await unpack(block), resumeAt: offset, storedOffset: offset };
    });
    return;
  }
  let offset = start;
  for await (const bytes of unpacked(stored, packing)) {
    if (offset + bytes.length > from) yield { bytes, resumeAt: offset, storedOffset: start + stored.bytesRead };
    offset += bytes.length;
  }
}

/** `from` is 0 or an earlier piece's `resumeAt`. Each piece has a buffer of its own. */
export async function* dumpPieces(path: string, from: number, unpacker: Unpacker): AsyncGenerator<Stretch> {
  let held = Buffer.alloc(0);
  for await (const stretch of stretches(path, from, unpacker)) {
    held = Buffer.concat([held, stretch.bytes]);
    const last = held.lastIndexOf(PAGE_END);
    if (last < 0 && held.length > LARGEST_PAGE) {
      throw new Failure("a page is larger than the limit of 32 MiB; use a dump of current versions, not of histories");
    }
    if (last < 0) continue;
    const [first, end] = [held.indexOf(PAGE_START), last + PAGE_END.length];
    if (first >= 0 && first < end) yield { ...stretch, bytes: new Uint8Array(held.subarray(first, end)) };
    held = held.subarray(end);
  }
  if (!held.includes(DUMP_END)) throw new Failure("the dump is cut short; download it again");
}
