/**
 * Learns to pick the right one from a list of options, by a softmax over each list. A linear model on hashed tokens
 * and rounded values comes first; its score is one more column for boosted trees.
 */
import { FOLDS } from "./folds.ts";
import { minimise } from "./minimise.ts";
import type { Random } from "./random.ts";
import { type Forest, growForest, leafOf, type Sampler } from "./trees.ts";

export const TOKEN_BITS = 16;

export interface Option {
  values: number[];
  /** Buckets below 2 ** TOKEN_BITS. */
  tokens: number[];
  /** Odds by which its learned chance is multiplied. They play no part in training. */
  prior?: number;
}

/** At least one option is right. Lists of one fold must not teach each other's tokens. */
export interface JudgedList {
  options: readonly Option[];
  right: readonly boolean[];
  fold: number;
}

export type Ranker = { tokenWeights: Float32Array; forest: Forest };

const [TOKEN_PENALTY, TOKEN_ITERATIONS] = [8, 40];
const GROWTH = { trees: 180, depth: 5, learningRate: 0.06, columnShare: 0.4, thresholdShare: 0.5, penalty: 5 };
/** An option that the linear model puts this far behind, in log-odds, is spared the trees and ranked last. */
const HOPELESS = 7;
const LIST_SHARE = 0.7;
/** An option that is less likely than this is left out of most trees, and weighted up in the rest. */
const NEGLIGIBLE = 0.02;

/** Turns a list's scores into chances, in place. */
function softmax(scores: Float64Array): Float64Array {
  let [largest, total] = [-Infinity, 0];
  for (let at = 0; at < scores.length; at++) largest = Math.max(largest, scores[at]!);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at]! - largest);
    total += scores[at]!;
  }
  for (let at = 0; at < scores.length; at++) scores[at]! /= total;
  return scores;
}

function chanceOfRight(chances: Float64Array, right: readonly boolean[]): number {
  let total = 1e-300;
  for (let at = 0; at < chances.length; at++) if (right[at]) total += chances[at]!;
  return total;
}

/** An option's tokens, and one for each value but 0: its column with its quarter below 1, else its magnitude. */
function allTokens({ values, tokens }: Option): number[] {
  const all = tokens.slice();
  for (let column = 0; column < values.length; column++) {
    const value = values[column]!;
    if (value === 0) continue;
    const size = Math.abs(value);
    const bits = 32 - Math.clz32(size);
    const level = size < 1 ? Math.round(size * 4) : 8 + (size < 4 ? size | 0 : bits > 4 ? 4 + (bits >> 1) : bits + 1);
    all.push(Math.imul(column * 64 + (value < 0 ? level + 32 : level), 0x9e3779b1) >>> (32 - TOKEN_BITS));
  }
  return all;
}

function tokenScores(weights: Float32Array | Float64Array, options: readonly number[][]): Float64Array {
  const scores = new Float64Array(options.length);
  for (let at = 0; at < options.length; at++) {
    const tokens = options[at]!;
    for (let token = 0; token < tokens.length; token++) scores[at]! += weights[tokens[token]!]!;
  }
  return scores;
}

function fitTokens(lists: readonly { options: number[][]; right: readonly boolean[] }[]): Float32Array {
  const objective = (weights: Float64Array, gradient: Float64Array) => {
    let loss = 0;
    for (let bucket = 0; bucket < weights.length; bucket++) {
      gradient[bucket] = TOKEN_PENALTY * weights[bucket]!;
      loss += (gradient[bucket]! * weights[bucket]!) / 2;
    }
    for (const { options, right } of lists) {
      const chances = softmax(tokenScores(weights, options));
      const found = chanceOfRight(chances, right);
      loss -= Math.log(found);
      for (let at = 0; at < options.length; at++) {
        const slope = chances[at]! * (right[at] ? 1 - 1 / found : 1);
        if (Math.abs(slope) < 1e-6) continue;
        const tokens = options[at]!;
        for (let token = 0; token < tokens.length; token++) gradient[tokens[token]!]! += slope;
      }
    }
    return loss;
  };
  return Float32Array.from(minimise(objective, 1 << TOKEN_BITS, TOKEN_ITERATIONS));
}

/** Each option's values, after its log-chance by tokens alone. */
function rowsOf(weights: Float32Array, options: readonly Option[]): number[][] {
  const chances = softmax(tokenScores(weights, options.map(allTokens)));
  return options.map(({ values }, at) => [Math.log(chances[at]! + 1e-9)].concat(values));
}

export function fitRanker(lists: readonly JudgedList[], random: Random): Ranker {
  // The trees must see token scores as they will be on new lists, so each fold's come from the other folds.
  const tokenised = lists.map((list) => ({ ...list, options: list.options.map(allTokens) }));
  const byFold = Array.from({ length: FOLDS }, (_, fold) => fitTokens(tokenised.filter((list) => list.fold !== fold)));
  const rows = lists.flatMap(({ options, fold }) => rowsOf(byFold[fold]!, options));
  const sample: Sampler = (current, slopes) => {
    const members: number[] = [];
    let end = 0;
    for (const { right } of lists) {
      const start = end;
      end += right.length;
      if (random() >= LIST_SHARE) continue;
      const chances = softmax(current.slice(start, end));
      const found = chanceOfRight(chances, right);
      for (let at = 0; at < right.length; at++) {
        const chance = chances[at]!;
        const kept = right[at] ? 1 : Math.min(1, chance / NEGLIGIBLE);
        if (random() >= kept) continue;
        members.push(start + at);
        slopes[(start + at) * 2] = (chance * (right[at] ? 1 - 1 / found : 1)) / kept;
        slopes[(start + at) * 2 + 1] = (chance * (1 - chance)) / kept;
      }
    }
    return members;
  };
  const forest = growForest(rows, new Float32Array(1), sample, { ...GROWTH, outputWeights: [1], random });
  const tokenWeights = byFold[0]!.map((_, bucket) => byFold.reduce((total, own) => total + own[bucket]!, 0) / FOLDS);
  return { tokenWeights, forest };
}

function sumOfTrees(forest: Forest, row: readonly number[]): number {
  let total = 0;
  for (let tree = 0; tree < forest.columns.length >> forest.depth; tree++)
    total += forest.leaves[leafOf(forest, tree, row)]!;
  return total;
}

/** The chance of each option that it is the right one. */
export function rank({ tokenWeights, forest }: Ranker, options: readonly Option[]): Float64Array {
  const rows = rowsOf(tokenWeights, options);
  const scores = new Float64Array(rows.length);
  const priors = options.map(({ prior = 1 }) => Math.log(prior));
  let leader = -Infinity;
  for (let at = 0; at < rows.length; at++) leader = Math.max(leader, rows[at]![0]! + priors[at]!);
  for (let at = 0; at < rows.length; at++) {
    const behind = rows[at]![0]! + priors[at]! - leader;
    scores[at] = behind < -HOPELESS && rows.length > 3 ? 10 * behind : sumOfTrees(forest, rows[at]!) + priors[at]!;
  }
  return softmax(scores);
}
