/** The first stage: all that is learnt from other papers' counts. A paper is never described by evidence that saw it. */
import { fitLinear, type Linear, type Loss, predictLinear, type Row } from "../learn/linear.ts";
import { columnsOf, missAt, type Outcome } from "./growth.ts";
import { learnNeighbours, type Neighbours, neighbourDescriber } from "./neighbours.ts";
import type { Paper } from "./records.ts";
import { GROUPS, type Group, type Tokens } from "./tokens.ts";
import { describeTrackRecords, knownShare, learnTrackRecords, type TrackRecords } from "./track-records.ts";
import type { Encoded, Vocabulary } from "./vocabulary.ts";

export type Evidence = { whole: Linear; text: Linear; records: TrackRecords; neighbours: Neighbours };

export interface Prepared extends Encoded {
  paper: Paper;
  /** Its terms, and after them its names. */
  row: Row;
  plain: number[];
}

/** What can be lacking. Each one widens the range. */
export const GAPS = ["no_abstract", "unknown_authors", "unknown_venue", "no_references"] as const;

export interface Description {
  /** The first is the level by the ridge regression on everything. */
  features: number[];
  /** For each of `GAPS`, from 0 to 1. */
  gaps: number[];
}

/** The length of each group's part of a row, against 1 for the text. */
const LENGTHS: Record<Group, number> = { authors: 0.9, venue: 0.7, outlet: 0.7, topics: 0.6, fields: 0.4, form: 0.7 };
const PENALTY = 1.8;
const [ITERATIONS, TEXT_ITERATIONS] = [40, 12];
const DENSE_LENGTH = 0.3;

/** A count that is missing stands at the usual one, not at 0. */
const relative = (count: number | undefined, usual: number) => Math.log((1 + (count ?? usual)) / (1 + usual));

/** A year in the DOI that lies before the date shows a paper that was online early. */
function headStart({ doi, published }: Paper): number {
  const year = Number(/\/.*?(?<!\d)(20\d\d)/.exec(doi ?? "")?.[1] ?? `2${/\/s\d{5}-(0\d\d)-/.exec(doi ?? "")?.[1]}`);
  return Math.abs(published - year) < 4 ? published - year - 0.5 : 0;
}

export function prepare(paper: Paper, tokens: Tokens, { text, names }: Encoded, vocabulary: Vocabulary): Prepared {
  const sparse = { columns: text.columns.slice(), values: text.values.slice() };
  for (const group of GROUPS) {
    for (const name of names[group]) {
      if (name < 0) continue;
      sparse.columns.push(vocabulary.terms.length + name);
      sparse.values.push(LENGTHS[group] / Math.sqrt(group === "form" ? 4 : names[group].length));
    }
  }
  const dense = [relative(paper.references, 30), relative(paper.authorCount, 5)];
  const plain = [
    ...dense,
    +(paper.references === undefined),
    +!paper.abstract,
    paper.month ?? 6.5,
    +(paper.month === undefined),
    +(paper.isOpenAccess ?? 0.5),
    headStart(paper),
    +!!paper.doi,
    +!!paper.venue,
    +!!paper.type,
    paper.topics.length,
    paper.fields.length,
    tokens.titleWords,
    tokens.abstractWords,
    +paper.title.includes(":"),
  ];
  return { paper, text, names, row: { dense: dense.map((value) => value * DENSE_LENGTH), sparse }, plain };
}

/** Ridge regression for the papers' levels. */
export function fitRidge(
  papers: readonly Outcome[],
  rows: readonly Row[],
  sparseColumns: number,
  iterations: number,
): Linear {
  const { targets, typicals } = columnsOf(papers);
  const loss: Loss = (outputs, row) => {
    const { error, slope } = missAt(typicals[row]! + outputs[0]!, targets[row]!);
    outputs[0] = error * slope;
    return error ** 2 / 2;
  };
  return fitLinear(rows, { loss, penalty: PENALTY, sparseColumns, iterations });
}

export function learnEvidence(papers: readonly (Prepared & Outcome)[], { terms, names }: Vocabulary): Evidence {
  return {
    whole: fitRidge(
      papers,
      papers.map(({ row }) => row),
      terms.length + names.length,
      ITERATIONS,
    ),
    text: fitRidge(
      papers,
      papers.map(({ text }) => ({ dense: [], sparse: text })),
      terms.length,
      TEXT_ITERATIONS,
    ),
    records: learnTrackRecords(papers, names.length),
    neighbours: learnNeighbours(papers),
  };
}

export function describer({ whole, text, records, neighbours }: Evidence): (paper: Prepared) => Description {
  const describeNeighbours = neighbourDescriber(neighbours);
  return (prepared) => {
    const { paper, names, row, plain } = prepared;
    const byText: Row = { dense: [], sparse: prepared.text };
    const features = [
      predictLinear(whole, row)[0]!,
      predictLinear(text, byText)[0]!,
      predictLinear(whole, { ...byText, dense: [0, 0] })[0]!,
    ];
    features.push(features[0]! - features[2]!, ...plain);
    describeTrackRecords(records, prepared, features);
    describeNeighbours(prepared, features);
    const unknown = (group: Group) => 1 - knownShare(records, names[group]);
    return {
      features,
      gaps: [+!paper.abstract, unknown("authors"), unknown("venue"), +(paper.references === undefined)],
    };
  };
}
