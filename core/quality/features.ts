import { deviation, mean, sum } from "../learn/statistics.ts";
import type { Paragraph, Section } from "./outline.ts";
import type { Survey } from "./survey.ts";

/** What a feature is about. An answer's reasons are these, so that correlated features speak together. */
export const ASPECTS = [
  "length",
  "coverage",
  "sources",
  "lead",
  "structure",
  "images",
  "links",
  "style",
  "upkeep",
] as const;
export type Aspect = (typeof ASPECTS)[number];

type Emit = (name: string, value: number) => void;

const size = Math.log1p;
/** A share that leans towards zero when there is little to judge by. */
const share = (part: number, whole: number) => part / (whole + 1);
/** Occurrences in 10,000 letters. Letters, unlike words or bytes, count about the same in every language. */
const rate = (count: number, letters: number) => size((count * 10_000) / (letters + 1000));

const spread = (values: number[]) => deviation(values) / (mean(values, (value) => value) + 1);

interface Parts extends Survey {
  letters: number;
  lead: Paragraph[];
  body: Paragraph[];
  /** The sections of the article proper, without the lead. */
  chapters: Section[];
}

const MEASURES: Record<Aspect, (parts: Parts, emit: Emit) => void> = {
  length({ letters, aside, tally, paragraphs, prose, body }, emit) {
    emit("prose", size(letters));
    emit("prose_root", Math.sqrt(Math.min(letters, 80_000)));
    emit("all_content", size(letters + aside.letters + tally.tableSize + tally.templateSize + tally.refSize));
    emit("paragraphs", size(paragraphs.length));
    emit("full_paragraphs", size(sum(body, (paragraph) => paragraph.letters >= 400)));
    emit("vocabulary", size(prose.distinctWords));
  },

  coverage({ body, chapters, tally, prose, letters }, emit) {
    const bodyLetters = sum(body, (paragraph) => paragraph.letters);
    const uncited = body.filter((paragraph) => paragraph.citations === 0);
    const uncitedLetters = sum(uncited, (paragraph) => paragraph.letters);
    const closed = body.filter((paragraph) => paragraph.citations > 0 && paragraph.uncitedTail < 10);
    const tailLetters = sum(body, (paragraph) => paragraph.uncitedTail);
    const written = chapters.filter((section) => section.letters > 200);
    const citations = sum(body, (paragraph) => paragraph.citations);
    emit("cited_paragraphs", share(body.length - uncited.length, body.length));
    emit("cited_letters", (bodyLetters - uncitedLetters) / (bodyLetters + 200));
    emit("cited_prose", size((bodyLetters - uncitedLetters) / 100));
    emit("closed_paragraphs", share(closed.length, body.length));
    emit("closed_letters", (bodyLetters - tailLetters) / (bodyLetters + 200));
    emit("closed_prose", size(sum(closed, (paragraph) => paragraph.letters) / 100));
    emit("uncited_odds", Math.log((uncitedLetters + 200) / (bodyLetters - uncitedLetters + 200)));
    emit("uncited_paragraphs", size(uncited.length));
    emit("uncited_long_paragraphs", size(sum(uncited, (paragraph) => paragraph.letters >= 300)));
    emit("uncited_tails", size(tailLetters / 100));
    emit(
      "cited_sections",
      share(
        sum(written, (section) => section.citations > 0),
        written.length,
      ),
    );
    emit("uncited_sections", size(sum(written, (section) => section.citations === 0)));
    emit(
      "twice_cited_paragraphs",
      share(
        sum(body, (paragraph) => paragraph.citations > 1),
        body.length,
      ),
    );
    emit("citations_a_sentence", size(share(citations, prose.sentences)));
    emit("citation_rate", rate(citations, letters));
    emit("citation_spread", spread(body.map((paragraph) => (paragraph.citations * 1e5) / (paragraph.letters + 100))));
    emit("cited_items", Math.min(1, share(tally.citedItems, tally.listItems)));
  },

  sources({ tally, letters }, emit) {
    const written = tally.refs - tally.reusedRefs;
    emit("refs", size(tally.refs));
    emit("written_refs", size(written));
    emit("ref_rate", rate(written, letters));
    emit("reused_refs", share(tally.reusedRefs, tally.refs));
    emit("reused_ref_count", size(tally.reusedRefs));
    emit("named_refs", share(tally.namedRefs, written));
    emit("notes", size(tally.groupedRefs));
    emit("ref_size", size(share(tally.refSize, written)));
    emit("templated_refs", share(tally.templatedRefs, written));
    emit("short_refs", share(tally.shortRefs, written));
    emit("short_ref_count", size(tally.shortRefs));
    emit("web_refs", share(tally.webRefs, written));
    emit("bare_refs", size(tally.bareRefs));
    emit("hand_linked_refs", share(tally.handLinkedRefs, written));
    emit("undated_refs", share(tally.undatedRefs, written));
    emit("undated_ref_count", size(tally.undatedRefs));
    emit("identified_refs", size(tally.identifiedRefs));
    emit("ref_sites", size(tally.refSites));
    emit("citation_templates", size(tally.citationTemplates));
    emit("citation_detail", share(tally.citationArguments, tally.citationTemplates));
    emit("listed_works", size(tally.listedWorks));
    emit("closing_items", size(tally.closingItems));
    emit("refs_after_punctuation", share(tally.refsAfterPunctuation, tally.refs - tally.stackedRefs));
    emit("paged_refs", size(tally.pagedRefs));
    emit("sparse_citations", size(tally.sparseCitations));
    emit("misplaced_refs", share(tally.misplacedRefs, tally.refs));
    emit("stacked_refs", share(tally.stackedRefs, tally.refs));
  },

  lead({ lead, letters, tally, chapters }, emit) {
    const leadLetters = chapters.length === 0 ? 0 : sum(lead, (paragraph) => paragraph.letters);
    emit("lead", size(leadLetters / 100));
    emit("lead_capped", Math.min(leadLetters, 2000) / 1000);
    emit("lead_paragraphs", Math.min(lead.length, 5));
    emit("lead_share", leadLetters / (letters + 1000));
    emit("lead_for_length", Math.log((leadLetters + 100) / Math.sqrt(letters + 1000)));
    emit("lead_paragraph_size", size(share(leadLetters, lead.length) / 100));
    emit("lead_citations", size(sum(lead, (paragraph) => paragraph.citations)));
    emit("lead_links", size(sum(lead, (paragraph) => paragraph.links)));
    emit("lead_in_body", tally.leadTokensInBody / (tally.leadTokens + 20));
    emit("lead_summary", size(tally.leadTokensInBody / 10));
    emit("infobox", size(tally.leadingArguments));
  },

  structure({ chapters, sections, body, letters, tally, aside }, emit) {
    const filled = chapters.filter((section) => section.letters > 0);
    const lengths = body.map((paragraph) => paragraph.letters).sort((a, b) => a - b);
    const quantile = (fraction: number) => size((lengths[Math.floor(lengths.length * fraction)] ?? 0) / 100);
    emit("sections", size(sum(chapters, (section) => section.level <= 2)));
    emit("subsections", size(sum(chapters, (section) => section.level === 3)));
    emit("deep_sections", size(sum(chapters, (section) => section.level > 3)));
    emit("closing_sections", size(sum(sections, (section) => section.closing)));
    emit("section_size", size(share(letters, chapters.length) / 100));
    emit("section_spread", spread(filled.map((section) => section.letters)));
    emit(
      "thin_sections",
      share(
        sum(filled, (section) => section.letters < 350),
        filled.length,
      ),
    );
    emit("list_sections", size(sum(chapters, (section) => section.listItems > 0 && section.letters < 200)));
    emit(
      "heading_size",
      size(
        share(
          sum(chapters, (section) => section.title.length),
          chapters.length,
        ),
      ),
    );
    emit(
      "mixed_headings",
      share(Math.min(tally.spacedHeadings, sections.length - 1 - tally.spacedHeadings), sections.length),
    );
    emit("capitals_in_headings", size(sum(chapters, ({ title }) => /\p{Ll} \p{Lu}/u.test(title))));
    emit("paragraph_low", quantile(0.2));
    emit("paragraph_median", quantile(0.5));
    emit("paragraph_high", quantile(0.9));
    emit("paragraph_spread", spread(lengths));
    emit(
      "short_paragraphs",
      share(
        sum(lengths, (length) => length < 200),
        lengths.length,
      ),
    );
    emit("short_paragraph_count", size(sum(lengths, (length) => length < 200)));
    emit(
      "one_sentence_paragraphs",
      share(
        sum(body, (paragraph) => paragraph.sentences < 2),
        body.length,
      ),
    );
    emit("list_items", size(tally.listItems));
    emit("aside_share", aside.letters / (aside.letters + letters + 200));
    emit("tables", size(tally.tables));
    emit("table_share", tally.tableSize / (tally.tableSize + letters + 200));
    emit("section_templates", size(tally.sectionTemplates));
    emit("closing_templates", size(tally.closingTemplates));
  },

  images({ tally, letters, chapters }, emit) {
    emit("images", size(tally.images));
    emit("body_images", size(tally.bodyImages));
    emit("image_rate", rate(tally.bodyImages, letters));
    emit(
      "illustrated_sections",
      share(
        sum(chapters, (section) => section.images > 0),
        chapters.length,
      ),
    );
    emit("caption_size", size(share(tally.captionSize, tally.bodyImages) / 10));
    emit("described_images", share(tally.describedImages, tally.images));
    emit("fixed_size_images", share(tally.fixedSizeImages, tally.images));
    emit("image_options", size(tally.imageOptions));
    emit("gallery_images", size(tally.galleryImages));
  },

  links({ tally, letters, body }, emit) {
    emit("links", size(tally.links));
    emit("prose_links", size(tally.distinctProseLinks));
    emit("link_rate", rate(tally.proseLinks, letters));
    emit("repeated_links", share(tally.proseLinks - tally.distinctProseLinks, tally.proseLinks));
    emit("piped_links", share(tally.pipedLinks, tally.proseLinks));
    emit("number_links", share(tally.numberLinks, tally.proseLinks));
    emit(
      "unlinked_paragraphs",
      share(
        sum(body, (paragraph) => paragraph.links === 0),
        body.length,
      ),
    );
    emit("body_external_links", size(tally.bodyExternalLinks));
    emit("closing_external_links", size(tally.closingExternalLinks));
    emit("categories", size(tally.categories));
  },

  style({ prose, letters, tally, paragraphs }, emit) {
    const sentenceWords = share(prose.words, prose.sentences);
    const sentenceVariance = Math.max(0, share(prose.sentenceWordsSquared, prose.sentences) - sentenceWords ** 2);
    emit("sentence_size", size(share(letters, prose.sentences)));
    emit("sentence_spread", Math.sqrt(sentenceVariance) / (sentenceWords + 1));
    emit("short_sentences", share(prose.shortSentences, prose.sentences));
    emit("long_sentences", share(prose.longSentences, prose.sentences));
    emit("word_size", share(letters, prose.words));
    emit("long_words", share(prose.longWords, prose.words));
    emit("word_variety", size(prose.distinctWords) / (size(prose.words) + 1));
    emit("capitalised_words", share(prose.capitalised, prose.words));
    emit("numbers", share(prose.numbers, prose.words));
    emit("commas", rate(prose.count(","), letters));
    emit("semicolons", rate(prose.count(";"), letters));
    emit("colons", rate(prose.count(":"), letters));
    emit("brackets", rate(prose.count("("), letters));
    emit("quotes", rate(prose.count('"«»“”„'), letters));
    emit("curly_quotes", size(prose.count("“”‘’")));
    emit("dashes", rate(prose.count("–—"), letters));
    emit("hyphens_for_dashes", size(prose.hyphensForDashes));
    emit("fixed_spaces", rate(prose.fixedSpaces, letters));
    emit("exclamations", rate(prose.count("!?"), letters));
    emit("slashes", rate(prose.count("/&"), letters));
    emit("misspaced", rate(prose.misspaced, letters));
    emit("bold", size(prose.bold));
    emit("italic", rate(prose.italic, letters));
    emit("inline_templates", rate(tally.inlineTemplates, letters));
    emit("unfinished_paragraphs", size(sum(paragraphs, ({ closingMark }) => closingMark === 0)));
    emit("html_tags", size(tally.tags));
    emit("line_breaks", size(tally.breaks));
    emit("formulas", size(tally.verbatim));
  },

  upkeep({ tally }, emit) {
    emit("banners", Math.min(tally.banners, 2));
    emit("doubts", size(tally.doubts));
    emit("stub", Math.min(tally.stubs, 1));
    emit("comments", size(tally.comments));
    emit("empty_arguments", size(tally.emptyArguments));
  },
};

/** Hands each feature to `emit`, always in the same order. */
export function eachFeature(survey: Survey, emit: (name: string, value: number, aspect: Aspect) => void): void {
  const parts: Parts = {
    ...survey,
    letters: survey.prose.letters,
    lead: survey.paragraphs.filter(({ section }) => section.level === 0),
    body: survey.paragraphs.filter(({ section }) => section.level > 0),
    chapters: survey.sections.filter((section) => section.level > 0 && !section.closing),
  };
  for (const aspect of ASPECTS) MEASURES[aspect](parts, (name, value) => emit(name, value, aspect));
}
