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
const rows = count.min(1, "1 or more").max(2000, "at most 2000");
const schedule = text.refine(isSchedule, 'a cron schedule, such as "0 6 * * 1" for Mondays at six');
const names = z.array(text, { error: 'a list, such as ["One", "Two"]' });
/** Text in the form that `tidy` gives it; what `tidy` gives nothing for is wrong. */
const tidied = (tidy: (value: string) => string | undefined, expected: string) =>
  text.refine((value) => tidy(value) !== undefined, expected).transform((value) => tidy(value)!);

const profile = z.strictObject({
  ...(Object.fromEntries(PROFILE_LISTS.map((key) => [key, names.exactOptional()])) as Record<
    (typeof PROFILE_LISTS)[number],
    z.ZodExactOptional<typeof names>
  >),
  maintenance_categories: names.exactOptional(),
  hidden_category_templates: names.exactOptional(),
  category_redirect_templates: names.exactOptional(),
  cite_lead: flag.exactOptional(),
  search_nomination_history: flag.exactOptional(),
});

const wiki = z.strictObject({
  api: tidied(apiAddress, 'an address such as "https://et.wikipedia.org/w/api.php", with no password in it').optional(),
  allow_http: flag.default(false),
  write: flag.default(false),
  edit_interval_seconds: amount.max(86_400, "at most 86400").optional(),
  tags_per_day: count.default(5),
  max_unanswered: count.default(30),
  top_percent: amount.max(100, "at most 100").default(0.2),
  top_at_least: count.default(20),
  min_age_days: amount.max(36_500, "at most 36500").default(30),
  edit_war_days: amount.max(36_500, "at most 36500").default(7),
  report_size: rows.default(200),
  report_schedule: schedule.default("0 6 * * 1"),
  category_report: flag.default(false),
  category_report_size: rows.default(100),
  category_report_schedule: schedule.default("0 7 * * 1"),
  check_interval_seconds: amount.min(1, "1 or more").max(86_400, "at most 86400").default(600),
  language: text.optional(),
  template: title.default("Sõel"),
  stop_page: title.optional(),
  report_page: title.optional(),
  category_report_page: title.optional(),
  profile: profile.prefault({}),
});

/** As a parsed address spells them, so that the two can be compared. */
function hostAndPort(entry: string): string | undefined {
  const [, host, port] = /^(\[[^\]]+\]|[^\s:/\\?#@*]+)(?::(\d+))?$/.exec(entry) ?? [];
  const name = host && URL.parse(`http://${entry}`)?.hostname;
  return name && port ? `${name}:${Number(port)}` : name;
}

function serviceAddress(value: string): string | undefined {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return undefined;
  return url.origin + url.pathname.replace(/\/+$/, "");
}

const service = (address: string) =>
  tidied(serviceAddress, `an address such as "${address}", with no password or query in it`).default(address);
const allowedHost = tidied(hostAndPort, 'a host, such as "wiki.internal" or "localhost:8080", without http:// or *');
const pause = amount.max(600, "at most 600");

const citation = z.strictObject({
  allow_hosts: z.array(allowedHost, { error: 'a list, such as ["wiki.internal", "localhost:8080"]' }).default([]),
  timeout_seconds: amount.positive("more than 0").max(600, "at most 600").default(20),
  max_megabytes: amount.positive("more than 0").max(500, "at most 500").default(20),
  max_redirects: count.max(30, "at most 30").default(10),
  pause_seconds: pause.default(1),
  cache_megabytes: amount.max(2000, "at most 2000").default(32),
  page_cache_hours: amount.max(8760, "at most 8760").default(1),
  record_cache_days: amount.max(365, "at most 365").default(7),
  doi_api: service("https://doi.org"),
  doi_pause_seconds: pause.default(0.2),
  arxiv_api: service("https://export.arxiv.org/api/query"),
  arxiv_pause_seconds: pause.default(3),
  open_library_api: service("https://openlibrary.org"),
  open_library_pause_seconds: pause.default(1),
});

const impact = z.strictObject({
  openalex_api: service("https://api.openalex.org"),
  openalex_pause_seconds: pause.default(0.2),
});

const settings = z.strictObject({
  data_dir: text.default(DEFAULT_DATA_DIR),
  contact: text.regex(/@|\/\/|:/, "an e-mail address, a web address or a user page").optional(),
  journal_mode: z.enum(["wal", "delete"], '"wal" or "delete"').default("wal"),
  wiki: wiki.prefault({}),
  citation: citation.prefault({}),
  impact: impact.prefault({}),
});

export type SettingValues = z.output<typeof settings>;

const KNOWN_KEYS = Object.entries({
  "": settings,
  "wiki.": wiki,
  "wiki.profile.": profile,
  "citation.": citation,
  "impact.": impact,
}).flatMap(([table, { shape }]) => Object.keys(shape).map((key) => ({ table, key })));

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
