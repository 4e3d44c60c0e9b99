import fc from "fast-check";
import { expect, test } from "vitest";
import { findDates } from "../../core/text/dates.ts";

const dates = (text, locale = "") => findDates(text, locale).map(({ date }) => date);

test.each([
  ["2019-03-05T23:30:00+02:00", ""],
  ["Posted on March 5th, 2019 at noon", "en"],
  ["Tue, 05 Mar 2019 10:00:00 GMT", ""],
  ["the 5th of March 2019", "en-gb"],
  ["5. märts 2019", "et"],
  ["avaldatud 5. märtsil 2019. aastal", "et"],
  ["5. märts 2019", "en"],
  ["05.03.2019 14:02", "et"],
  ["5.3.19", "de"],
  ["5. III 2019", "et"],
  ["5 de marzo de 2019", "es"],
  ["5 марта 2019 г.", "ru"],
  ["5. maaliskuuta 2019", "fi"],
  ["2019. március 5.", "hu"],
  ["2019年3月5日", "ja"],
  ["2019년 3월 5일", "ko"],
])("%s is the fifth of March (%s)", (text, locale) => {
  expect(dates(text, locale)).toEqual(["2019-03-05"]);
});

test("Estonian months are known in the cases that dates take", () => {
  expect(dates("1. mail 2020, 2. oktoobril 2020, 3. jaanuarist 2020, 4. detsember 2020", "et")).toEqual([
    "2020-05-01",
    "2020-10-02",
    "2020-01-03",
    "2020-12-04",
  ]);
});

test("the locale decides which reading of 3/4/2020 comes first", () => {
  expect(dates("3/4/2020", "en-us")).toEqual(["2020-03-04", "2020-04-03"]);
  expect(dates("3/4/2020", "en-gb")).toEqual(["2020-04-03", "2020-03-04"]);
  expect(dates("25/4/2020", "en-us")).toEqual(["2020-04-25"]);
});

test("no year, day or date is made up", () => {
  expect(dates("March 5, yesterday, © 2019, 30 February 2019, 31.04.2019, 192.168.10.12, room 2019")).toEqual([]);
  expect(dates("in March 2019")).toEqual(["2019-03"]);
});

test("any day is read back as its language writes it", () => {
  const day = fc.date({ min: new Date("1990-01-01"), max: new Date("2040-01-01"), noInvalidDate: true });
  const locale = fc.constantFrom(
    "en-us",
    "en-gb",
    "et",
    "de",
    "fr",
    "es",
    "it",
    "pt",
    "nl",
    "ru",
    "pl",
    "cs",
    "sv",
    "tr",
    "uk",
    "ja",
  );
  fc.assert(
    fc.property(day, locale, fc.constantFrom("long", "medium"), (date, tag, dateStyle) => {
      const written = date.toLocaleDateString(tag, { dateStyle, timeZone: "UTC" });
      expect(dates(written, tag)[0], written).toBe(date.toISOString().slice(0, 10));
    }),
    { numRuns: 600 },
  );
});
