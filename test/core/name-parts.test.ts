import fc from "fast-check";
import { expect, test } from "vitest";
import { isOrganisation, splitName, wholeName } from "../../core/citation/name-parts.ts";

test.each([
  ["Jane Doe", "Jane", "Doe"],
  ["  Jane \n Doe ", "Jane", "Doe"],
  ["Doe, Jane", "Jane", "Doe"],
  ["Doe, R.D.", "R.D.", "Doe"],
  ["JANE DOE", "Jane", "Doe"],
  ["JANE LI", "Jane", "Li"],
  ["PAT MCCOY-O'NEIL", "Pat", "McCoy-O'Neil"],
  ["Dr. Jane Doe, PhD", "Jane", "Doe"],
  ["Mary Ann Doe", "Mary Ann", "Doe"],
  ["Mari-Liis Õun", "Mari-Liis", "Õun"],
  ["J.R.R. Tolkien", "J.R.R.", "Tolkien"],
  ["F. Scott Fitzgerald", "F. Scott", "Fitzgerald"],
  ["Van Morrison", "Van", "Morrison"],
  ["Sven A. van der Burg", "Sven A.", "Burg", "van der"],
  ["van der Burg, Sven", "Sven", "Burg", "van der"],
  ["Christoph von Ritter", "Christoph", "Ritter", "von"],
  ["Ludwig van Beethoven", "Ludwig", "Beethoven", "van"],
  ["Beethoven, Ludwig van", "Ludwig", "Beethoven", "van"],
  ["Ursula K. Le Guin", "Ursula K.", "Le Guin"],
  ["Martin Luther King Jr.", "Martin Luther", "King", undefined, "Jr."],
  ["Martin Luther King, Jr.", "Martin Luther", "King", undefined, "Jr."],
  ["King, Martin Luther, Jr.", "Martin Luther", "King", undefined, "Jr."],
  ["Gabriel García Márquez", "Gabriel", "García Márquez"],
  ["José Miguel Wilson", "José Miguel", "Wilson"],
  ["Ana María Matute Gómez", "Ana María", "Matute Gómez"],
  ["José Ortega y Gasset", "José", "Ortega y Gasset"],
  ["Simon Peyton Jones", "Simon", "Peyton Jones"],
  ["James Earl Jones", "James Earl", "Jones"],
  ["Jane Q. Lloyd Doe", "Jane Q.", "Lloyd Doe"],
  ["Helena BONHAM CARTER", "Helena", "Bonham Carter"],
  ["Иван Петров", "Иван", "Петров"],
])("%s is a person", (whole, given, family, particle, suffix) => {
  expect(splitName(whole)).toEqual({ given, family, "non-dropping-particle": particle, suffix });
  expect(isOrganisation(whole)).toBe(false);
});

test.each([
  "World Health Organization",
  "Reuters Staff",
  "The Editorial Team",
  "Acme Inc.",
  "Acme, Inc.",
  "Friends of Sieves",
  "Eesti Rahvusringhääling",
  "Tartu Ülikool",
  "Eesti Statistikaamet",
  "Deutsche Presse-Agentur",
  "Statistisches Bundesamt",
  "Beispiel AG",
  "Agence France-Presse",
  "Le Monde",
  "Ministerio de Sanidad",
  "Universidad Complutense",
])("%s is an organisation, and stays whole", (whole) => {
  expect(isOrganisation(whole)).toBe(true);
  expect(splitName(whole)).toEqual({ literal: whole });
});

test.each([
  "chunix64",
  "Madonna",
  "sara.r.peter",
  "bell hooks",
  "Sarah K.",
  "Doe JA",
  "山田 太郎",
  "배윤경",
  "孔德明",
  "",
])("%j stays whole", (whole) => expect(splitName(whole)).toEqual({ literal: whole }));

test("a name is put together in the order in which it is said", () => {
  expect(wholeName(splitName("Burg, Sven van der, Jr."))).toBe("Sven van der Burg Jr.");
  expect(wholeName({ family: "山田", given: "太郎" })).toBe("山田太郎");
  expect(wholeName({ family: "Alembert", given: "Jean", "non-dropping-particle": "d’" })).toBe("Jean d’Alembert");
});

test("any run of words gives a whole name or a surname", () => {
  const word = fc.constantFrom("Jane", "DOE", "van", "Jr.", "J.", ",", "Doe,", "y", "García", "Dr.", "PhD", "De", "");
  fc.assert(
    fc.property(fc.array(word, { maxLength: 7 }), (words) => {
      const name = splitName(words.join(" "));
      if (!("literal" in name)) expect([name.family, name.given]).not.toContain("");
    }),
    { numRuns: 2000 },
  );
});
