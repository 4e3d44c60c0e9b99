import { InputError } from "../model/errors.ts";
import { compileDialect } from "./dialect.ts";
import { ASPECTS, type Aspect, eachFeature } from "./features.ts";
import { mergeProfiles } from "./profile.ts";
import type { Sized } from "./sample.ts";
import { type Survey, surveyArticle } from "./survey.ts";

const SIZE_FEATURE = "all_content";

/** Turns surveys into the columns that one model was trained on. */
export interface Gauge {
  names: string[];
  /** Each column's place in `ASPECTS`. */
  aspects: number[];
  measure(survey: Survey): Sized;
}

/** A stored model names its features, so it keeps working when others are added. Without `wanted`, all are measured. */
export function gauge(wanted?: string[]): Gauge {
  const known = new Map<string, { place: number; aspect: Aspect }>();
  const blank = surveyArticle("", compileDialect(mergeProfiles()));
  eachFeature(blank, (name, _, aspect) => known.set(name, { place: known.size, aspect }));
  const names = wanted ?? [...known.keys()];
  const columns = names.map((name) => {
    const column = known.get(name);
    if (!column) throw new InputError(`the model uses the feature "${name}", from a newer Sõel; upgrade Sõel`);
    return column;
  });
  const all = new Float64Array(known.size);
  const sizePlace = known.get(SIZE_FEATURE)!.place;
  return {
    names,
    aspects: columns.map(({ aspect }) => ASPECTS.indexOf(aspect)),
    measure(survey) {
      let place = 0;
      eachFeature(survey, (_, value) => {
        all[place++] = value;
      });
      const features: number[] = [];
      for (const column of columns) features.push(all[column.place]!);
      return { features, tokens: survey.tokens, size: all[sizePlace]! };
    },
  };
}
