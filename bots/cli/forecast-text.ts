import type { Forecast, NoteCode } from "../../core/impact/model.ts";
import type { Estimate } from "../../core/impact/range.ts";
import { STANDING_AGE } from "../../core/impact/standing.ts";
import { columns } from "../runtime/output.ts";

export interface ShownForecast extends Forecast {
  title: string;
  /** The real count, and who gives it. */
  actual: { citations: number; source: string } | null;
}

const NOTES: Record<NoteCode, string> = {
  no_abstract: "It has no abstract, so the range is wider.",
  unknown_authors: "The model knows none of its authors, so the range is wider.",
  unknown_venue: "The model does not know its venue, so the range is wider.",
  no_references: "Its number of references is not given, so the range is wider.",
  undated: "It has no date, and is taken to appear now.",
  future: "Its year is after the one that the count is for; go by the forecasts at later ages.",
  too_young: "It is younger than the papers that the model has seen; the growth curve is assumed.",
  too_old: "It is older than the papers that the model has seen; the growth curve is assumed.",
  unfamiliar_text: "Most of its words are new to the model, as in another language; do not rely on this forecast.",
  unfamiliar_field: "The model has seen few papers of its field.",
  no_horizons: "The forest knows only calendar years: this is the count at the time of its training data.",
};

const count = (value: number) => (value < 10 ? value.toFixed(1) : value.toFixed(0));
const cells = (name: string, { citations, low, high }: Estimate) => [name, count(citations), `${low} to ${high}`];

export function describeForecast(forecast: ShownForecast): string {
  const { title, age, horizons, actual, standing, drivers, notes } = forecast;
  const hasAge = age > 0 || horizons.length === 0;
  const table = columns([
    ["", "citations", "80% range"],
    ...(hasAge ? [cells(`So far (age ${age.toFixed(1)})`, forecast)] : []),
    ...horizons.map((horizon) => cells(`At age ${horizon.age}`, horizon)),
  ]);
  const peers = standing?.field ? `${standing.field} papers` : "papers";
  const factors = drivers.map(({ part, factor }) => `${part.replace("_", " ")} ×${factor}`);
  const lines = [
    ...table,
    actual && `Real count: ${actual.citations} (${actual.source}). The forecast does not use it.`,
    standing &&
      `At age ${STANDING_AGE}, that is more than ${standing.percentile}% of the ${peers} that the model has seen.`,
    factors.length > 0 && `Drivers: ${factors.join(", ")}`,
    ...notes.map(({ code }) => NOTES[code]),
  ];
  return [title || "(no title)", ...lines.filter(Boolean)].join("\n  ");
}
