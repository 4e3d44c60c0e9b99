/** Every write to a platform passes here. The gate does no I/O of its own: ledger, writer and clock are handed in. */
import type { Ledger, WriteState } from "../store/ledger.ts";

export interface IntendedWrite {
  target: string;
  /** What a dry run prints. */
  shown: string;
}

export interface Skip {
  skip: string;
}

export interface Task<Write extends IntendedWrite> {
  kind: string;
  subject: string;
  /** Never to be written a second time. */
  once?: boolean;
  /** The most of this kind in any 24 hours. */
  perDay?: number;
  /** For the writes that create the stop switch. */
  ignoresStop?: boolean;
  /** Decides from the platform as it is now. It is called again before every attempt. */
  plan(): Promise<Write | Skip>;
}

export interface Receipt {
  state: WriteState;
  note: string;
}

export interface Writer<Write> {
  /** Why this write must not be made, whatever task wants it. */
  objection(write: Write): string | undefined;
  /** Throws unless the platform's stop switch lets the bot go on. */
  checkStopSwitch(): Promise<void>;
  /** Does what may be slow, and returns the function that makes one attempt. */
  prepare(write: Write): Promise<() => Promise<Receipt>>;
}

export interface GateOptions<Write> {
  ledger: Ledger;
  writer: Writer<Write>;
  /** False for a dry run. */
  live: boolean;
  /** In milliseconds. */
  interval: number;
  clock: { now(): number; pause(milliseconds: number): Promise<void> };
}

export type Passage<Write> =
  | { outcome: "written" | "rehearsed"; write: Write }
  | { outcome: "skipped" | "refused" | "failed" | "over-budget"; reason: string };

const DAY = 86_400_000;
const ATTEMPTS = 4;

export class Gate<Write extends IntendedWrite> {
  private readonly options: GateOptions<Write>;
  /** The subjects that a dry run has shown, by kind. They count against its budget, and are stored nowhere. */
  private readonly rehearsed = new Map<string, Set<string>>();

  constructor(options: GateOptions<Write>) {
    this.options = options;
  }

  async pass(task: Task<Write>): Promise<Passage<Write>> {
    const { ledger, writer, live, interval, clock } = this.options;
    const { kind, subject } = task;
    let trouble: { write: Write; note: string } | undefined;
    for (let attempt = 0; ; attempt++) {
      let write = await this.decide(task);
      if (!("outcome" in write)) {
        if (!live) return this.rehearse(task, write);
        if (attempt === ATTEMPTS) return { outcome: "failed", reason: trouble!.note };
        // A clock that was set back must not make the wait longer than the interval.
        await clock.pause(Math.min(interval, (ledger.lastAttempt() ?? 0) + interval - clock.now()));
        write = await this.decide(task);
      }
      if ("outcome" in write) {
        const landed = trouble && task.once && ledger.lastIn("done", kind, subject) !== undefined;
        return landed ? { outcome: "written", write: trouble!.write } : write;
      }
      const send = await writer.prepare(write);
      if (!task.ignoresStop) await writer.checkStopSwitch();
      const entry = ledger.add({ kind, subject, target: write.target }, "sent", clock.now());
      const { state, note } = await send();
      ledger.settle(entry, state, clock.now(), note);
      if (state === "done") return { outcome: "written", write };
      if (state === "refused") return { outcome: "refused", reason: note };
      trouble = { write, note };
    }
  }

  private async decide(task: Task<Write>): Promise<Write | Passage<Write>> {
    const early = this.barred(task);
    if (early) return early;
    const write = await task.plan();
    if ("skip" in write) return { outcome: "skipped", reason: write.skip };
    const objection = this.options.writer.objection(write);
    // Planning may have brought the ledger up to date with the platform.
    return objection ? { outcome: "refused", reason: objection } : (this.barred(task) ?? write);
  }

  private barred({ kind, subject, once, perDay }: Task<Write>): Passage<Write> | undefined {
    const { ledger, clock } = this.options;
    const yesterday = clock.now() - DAY;
    if (once && ledger.lastIn("done", kind, subject) !== undefined) {
      return { outcome: "skipped", reason: "that has been done before" };
    }
    // Trying a filter again and again would fill its log.
    if (once && (ledger.lastIn("refused", kind, subject) ?? 0) > yesterday) {
      return { outcome: "skipped", reason: "the same write was refused less than a day ago" };
    }
    if (perDay === undefined) return undefined;
    const spent = ledger.spent(kind, yesterday, subject) + (this.rehearsed.get(kind)?.size ?? 0);
    return spent < perDay ? undefined : { outcome: "over-budget", reason: `the limit of ${perDay} a day is reached` };
  }

  private rehearse({ kind, subject }: Task<Write>, write: Write): Passage<Write> {
    this.rehearsed.set(kind, (this.rehearsed.get(kind) ?? new Set<string>()).add(subject));
    return { outcome: "rehearsed", write };
  }
}
