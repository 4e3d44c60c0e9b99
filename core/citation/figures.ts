/** What counts as right, and the shares of it. */
import { mean } from "../learn/statistics.ts";
import type { Figures } from "../model/contract.ts";
import type { Chosen, CitationAnswer } from "./answer.ts";
import type { Field } from "./fields/index.ts";
import { essence } from "./page/words.ts";
import type { LabelledPage } from "./records.ts";

export type Labels = Omit<LabelledPage, "html">;

/** Neither the order of the names matters, nor that of their words. */
function nameSet(names: readonly string[]): string {
  const sorted = (name: string) =>
    name
      .split(/[^\p{L}\p{M}\p{N}]+/u)
      .map(essence)
      .filter(Boolean)
      .sort()
      .join(" ");
  return [...new Set(names.map(sorted))].filter(Boolean).sort().join("|");
}

/** Whether a value is right for a field; undefined where that field has no label. */
export const IS_RIGHT: { [F in Field]: (labels: Labels, value: Chosen[F]) => boolean | undefined } = {
  title: ({ title }, value) => (title ? essence(title) === essence(value ?? "") : undefined),
  authors: ({ authors }, value) => (authors ? nameSet(authors) === nameSet(value) : undefined),
  date: ({ date, undated }, value) =>
    date ? (value?.startsWith(date) ?? false) : undated ? value === null : undefined,
};

export type Outcome = { labels: Labels; answer: Pick<CitationAnswer, Field | "alternatives"> };

function judge({ labels, answer }: Outcome, depth: number) {
  const within = <F extends Field>(field: F, wanted: Labels) => {
    const choices = [answer[field], ...answer.alternatives[field]].slice(0, depth) as Chosen[F][];
    return choices.map((value) => IS_RIGHT[field](wanted, value)).reduce((any, one) => any || one);
  };
  const { date, undated } = labels;
  const three = {
    title: within("title", labels),
    authors: within("authors", labels),
    year: within("date", { date: date?.slice(0, 4) }),
  };
  return {
    ...three,
    date: date?.length === 10 ? within("date", { date }) : undefined,
    undated_left_blank: within("date", { undated }),
    all_three: Object.values(three).includes(undefined) ? undefined : Object.values(three).every(Boolean),
  };
}

export function citationFigures(outcomes: readonly Outcome[]): Figures {
  const verdicts = outcomes.map(
    (one): Record<string, boolean | undefined> => ({ ...judge(one, 1), top3_all_three: judge(one, 3).all_three }),
  );
  const shares = Object.keys(verdicts[0] ?? {}).flatMap((name) => {
    const judged = verdicts.flatMap((verdict) => verdict[name] ?? []);
    return judged.length > 0 ? [[name, 100 * mean(judged, (right) => right)]] : [];
  });
  return { all: { pages: outcomes.length, ...Object.fromEntries(shares) } };
}
