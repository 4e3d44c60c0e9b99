/** A stand-in for ORES, which needs Python models from Wikimedia: the same kind of counts, on our own boosted trees. */
import { seededRandom } from "../../core/learn/random.ts";
import { indexOfLargest, sigmoid } from "../../core/learn/statistics.ts";
import { boost, predictForest } from "../../core/learn/trees.ts";

const PATTERNS = [
  /\[\[/g,
  /\[https?:/g,
  /^==[^=]/gm,
  /^===[^=]/gm,
  /<ref[ >]/g,
  /\[\[(?:file|image|fichier|файл):/gi,
  /\[\[(?:category|catégorie|категория):/gi,
  /\{\{/g,
  /\{\{\s*(?:cite|lien web|ouvrage|книга|статья)/gi,
  /\{\{\s*(?:citation needed|cn|fact|refnec|référence nécessaire|нет АИ)/gi,
  /\{\{\s*(?:main|article détaillé)/gi,
  /\{\{\s*(?:infobox|карточка)/gi,
];

function countsOf({ wikitext }) {
  const content = wikitext.replace(/<ref[^>/]*>[\s\S]*?<\/ref>|\{\{[^{}]*\}\}/g, "").length + 1;
  const counts = PATTERNS.map((pattern) => wikitext.match(pattern)?.length ?? 0);
  const uncited = wikitext
    .split("\n\n")
    .filter((paragraph) => !paragraph.includes("<ref"))
    .join("").length;
  return [wikitext.length, content, uncited, ...counts, ...counts.map((count) => (1000 * count) / content)];
}

export function trainCountsPeer(articles) {
  const labels = [...new Set(articles.map(({ label }) => label))];
  const targets = articles.map(({ high, label }) => [+high, ...labels.map((one) => +(one === label))]);
  const shape = {
    trees: 300,
    depth: 5,
    learningRate: 0.04,
    rowShare: 0.8,
    columnShare: 0.4,
    thresholdShare: 1,
    penalty: 5,
  };
  const forest = boost(articles.map(countsOf), targets, {
    ...shape,
    outputWeights: targets[0].map(() => 1),
    random: seededRandom(1),
  });
  return {
    predict(article) {
      const [high, ...classes] = predictForest(forest, countsOf(article));
      return { score: sigmoid(high), label: labels[indexOfLargest(classes)] };
    },
  };
}
