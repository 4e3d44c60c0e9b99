/** How similar papers have done, by the cosine over each paper's weightiest terms. */
import { byColumn, Index, type Postings, pack } from "../learn/postings.ts";
import { matrixOf } from "../learn/sparse.ts";
import { quantile } from "../learn/statistics.ts";
import { Tally } from "../learn/tally.ts";
import { joinHashes } from "../text/words.ts";
import { missAt, type Outcome } from "./growth.ts";
import type { Encoded, Vector } from "./vocabulary.ts";

/** By paper: how far above the typical it is, and the typical level of its age. */
export type Neighbours = { postings: Postings; excess: Float32Array; typical: Float32Array };

const LEAST_WEIGHT = 0.06;
const PAPERS_A_TERM = 150;
/** Bounds the model's size: beyond it, the lightest entries go. */
const MOST_ENTRIES = 1_500_000;

function forWeightiest({ columns, values }: Vector, visit: (key: number, weight: number) => void): void {
  for (let at = 0; at < columns.length; at++)
    if (values[at]! > LEAST_WEIGHT) visit(joinHashes(columns[at]!, 0), values[at]!);
}

export function learnNeighbours(papers: readonly (Encoded & Outcome)[]): Neighbours {
  const matrix = matrixOf(papers, ({ text }, rows) => forWeightiest(text, (key, weight) => rows.add(key, weight)));
  const surplus = 1 - MOST_ENTRIES / matrix.size;
  const least = surplus > 0 ? quantile(matrix.values.slice(0, matrix.size).sort(), surplus) : 0;
  return {
    postings: pack(byColumn(matrix, PAPERS_A_TERM), least),
    excess: Float32Array.from(papers, ({ typical, target }) => -missAt(typical, target).error),
    typical: Float32Array.from(papers, ({ typical }) => typical),
  };
}

/** Means over the near papers, weighted by the cosine squared, and over the nearest, by its fifth power. */
export function neighbourDescriber({ postings, excess, typical }: Neighbours) {
  const [index, cosines] = [new Index(postings), new Tally(excess.length)];
  return ({ text }: Encoded, features: number[]): void => {
    forWeightiest(text, (key, weight) => {
      const place = index.find(key);
      if (place >= 0) index.addTo(cosines, place, weight);
    });
    const { items, values, size } = cosines;
    let [near, nearExcess, nearTypical] = [1e-3, 0, 0];
    let [nearest, nearestExcess, nearestTypical] = [1e-6, 0, 0];
    for (let at = 0; at < size; at++) {
      const paper = items[at]!;
      const cosine = values[paper]!;
      const broad = cosine * cosine;
      const sharp = broad * broad * cosine;
      near += broad;
      nearExcess += broad * excess[paper]!;
      nearTypical += broad * typical[paper]!;
      nearest += sharp;
      nearestExcess += sharp * excess[paper]!;
      nearestTypical += sharp * typical[paper]!;
    }
    features.push(nearExcess / near, nearTypical / near, Math.log(near));
    features.push(nearestExcess / nearest, nearestTypical / nearest, Math.log(nearest));
    cosines.clear();
  };
}
