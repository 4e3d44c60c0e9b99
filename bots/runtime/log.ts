import { pino } from "pino";
import { printable } from "./output.ts";

export type Log = Record<"info" | "warn" | "error", (message: string) => void>;

function forPeople(line: string, timed: boolean): string {
  const { time, level, msg } = JSON.parse(line);
  return `${timed ? `${time.slice(0, 19)}Z ` : ""}${level === "info" ? "" : `${level}: `}${printable(msg)}\n`;
}

/** Logs to standard error. Only messages are taken: an error object may hold a request, and so a secret. */
export function createLog({ json = false, timed = false }: { json?: boolean | undefined; timed?: boolean }): Log {
  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label === "warn" ? "warning" : label }) },
    },
    { write: (line) => process.stderr.write(json ? line : forPeople(line, timed)) },
  );
}
