import { closest } from "fastest-levenshtein";
import { z } from "zod";
import { PROFILE_LISTS } from "../../core/quality/profile.ts";
import { SettingsError } from "./errors.ts";
import { isSchedule } from "./schedule.ts";
import { DEFAULT_DATA_DIR } from "./settings.ts";
import { apiAddress } from "./wiki-address.ts";

const text = z.string({ error: "text in quotation marks" }).trim().min(1, "not empty");
const flag = z.boolean({ error: "true or false, without quotation marks" });
const amount = z.number({ error: "a number, without quotation marks" }).min(0, "0 or more");
const count = amount.int("a whole number");
const title = text.regex(/^[^#<>[\]{}|\p{Cc}]+$/u, "a page title, without # < > [ ] { } |");
const names = z.array(text, { error: 'a list, such as ["One", "Two"]' });

const profile = z.strictObject({
  ...(Object.fromEntries(PROFILE_LISTS.map((key) => [key, names.exactOptional()])) as Record<
    (typeof PROFILE_LISTS)[number],
    z.ZodExactOptional<typeof names>
  >),
  cite_lead: flag.exactOptional(),
  search_nomination_history: flag.exactOptional(),
});

const wiki = z.strictObject({
  api: text
    .refine(
      (value) => apiAddress(value) !== undefined,
      'an address such as "https://et.wikipedia.org/w/api.php", with no password in it',
    )
    .transform((value) => apiAddress(value)!)
    .optional(),
  allow_http: flag.default(false),
  write: flag.default(false),
  edit_interval_seconds: amount.max(86_400, "at most 86400").optional(),
  tags_per_day: count.default(5),
  max_unanswered: count.default(30),
  top_percent: amount.max(100, "at most 100").default(0.2),
  top_at_least: count.default(20),
  min_age_days: amount.max(36_500, "at most 36500").default(30),
  edit_war_days: amount.max(36_500, "at most 36500").default(7),
  report_size: count.min(1, "1 or more").max(2000, "at most 2000").default(200),
  report_schedule: text
    .refine(isSchedule, 'a cron schedule, such as "0 6 * * 1" for Mondays at six')
    .default("0 6 * * 1"),
  check_interval_seconds: amount.min(1, "1 or more").max(86_400, "at most 86400").default(600),
  language: text.optional(),
  template: title.default("Sõel"),
  stop_page: title.optional(),
  report_page: title.optional(),
  profile: profile.prefault({}),
});

const settings = z.strictObject({
  data_dir: text.default(DEFAULT_DATA_DIR),
  contact: text.regex(/@|\/\/|:/, "an e-mail address, a web address or a user page").optional(),
  journal_mode: z.enum(["wal", "delete"], '"wal" or "delete"').default("wal"),
  wiki: wiki.prefault({}),
});

export type SettingValues = z.output<typeof settings>;

const KNOWN_KEYS = Object.entries({ "": settings, "wiki.": wiki, "wiki.profile.": profile }).flatMap(
  ([table, { shape }]) => Object.keys(shape).map((key) => ({ table, key })),
);

function describeUnknown(table: string, key: string): string {
  if (/pass|token|secret|^user/i.test(key)) {
    return `${table}${key} is not a setting: the account goes into SOEL_WIKI_USER and SOEL_WIKI_PASSWORD, in the environment or .env`;
  }
  const nearestKey = closest(
    key.toLowerCase(),
    KNOWN_KEYS.map((known) => known.key),
  );
  const nearest = KNOWN_KEYS.find((known) => known.key === nearestKey)!;
  const where = nearest.table === "" ? "above the first [table]" : `under [${nearest.table.slice(0, -1)}]`;
  return `${table}${key} is not a setting; did you mean ${nearest.key}${nearest.table === table ? "" : `, ${where}`}?`;
}

export function checkSettings(table: unknown): SettingValues {
  const { data, error } = settings.safeParse(table);
  if (data) return data;
  const problems = error.issues.flatMap((issue) => {
    const path = issue.path.join(".");
    if (issue.code === "unrecognized_keys") return issue.keys.map((key) => describeUnknown(path && `${path}.`, key));
    const isTable = issue.code === "invalid_type" && issue.expected === "object";
    return `${path} must be ${isTable ? `a table, headed [${path}]` : issue.message}`;
  });
  throw new SettingsError(problems.join("\n  "));
}
