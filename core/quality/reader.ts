import { compileDialect, type Dialect } from "./dialect.ts";
import { type Profile, type Profiles, profileFor } from "./profile.ts";
import { type Article, checkLength, languageOf } from "./records.ts";
import { type Survey, surveyArticle } from "./survey.ts";

export type Reader = (article: Article) => { survey: Survey; dialect: Dialect };

/** Surveys each article with the profile that it brings, or else its language's. */
export function articleReader(profiles: Profiles): Reader {
  const dialects = new WeakMap<Profile, Dialect>();
  const byLanguage = new Map<string, Profile>();
  const profileOf = (named: string) => {
    // All languages without a profile share an entry, so that odd input cannot grow the map.
    const language = named === "" || Object.hasOwn(profiles, named) ? named : "other";
    if (!byLanguage.has(language)) byLanguage.set(language, profileFor(profiles, language));
    return byLanguage.get(language)!;
  };
  return ({ wikitext, lang, profile = profileOf(languageOf(lang)) }) => {
    if (!dialects.has(profile)) dialects.set(profile, compileDialect(profile));
    const dialect = dialects.get(profile)!;
    return { survey: surveyArticle(checkLength(wikitext), dialect), dialect };
  };
}
