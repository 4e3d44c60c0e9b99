import { languageOf } from "../../core/quality/records.ts";
import { shippedTables } from "./shipped.ts";

type Table = Record<string, Record<string, string> | undefined>;

/** Wording in one language, from `config/messages`. */
export interface Messages {
  language: string;
  /** `key` is "table.name". Text values go in as they are, so the caller escapes them. */
  say(key: string, values?: Record<string, string | number>): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
}

let tables: Record<string, Table> | undefined;

export function messageLanguages(): string[] {
  tables ??= shippedTables("messages") as Record<string, Table>;
  return Object.keys(tables);
}

/** English stands in for a language, or a single message, that is missing. */
export function messagesIn(wanted: string): Messages {
  const language = messageLanguages().find((code) => code === languageOf(wanted)) ?? "en";
  const plain = new Intl.NumberFormat(language);
  return {
    language,
    number: (value, options) => (options ? value.toLocaleString(language, options) : plain.format(value)),
    say(key, values = {}) {
      const [group = "", name = ""] = key.split(".");
      const text = tables![language]![group]?.[name] ?? tables!.en![group]![name]!;
      return text.replace(/\{(\w+)\}/g, (_, slot: string) => {
        const value = values[slot]!;
        return typeof value === "number" ? plain.format(value) : value;
      });
    },
  };
}
