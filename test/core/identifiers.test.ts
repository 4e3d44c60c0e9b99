import fc from "fast-check";
import { expect, test } from "vitest";
import { findArxivId, findDois, parseIdentifier } from "../../core/citation/identifiers.ts";
import { InputError } from "../../core/model/errors.ts";

const SERIAL = "10.1002/(SICI)1097-4571(199806)49:8<693::AID-ASI4>3.0.CO;2-#";
const TYPED = {
  doi: {
    "10.1038/srep16696": [
      " 10.1038/srep16696\n",
      "doi:10.1038/srep16696",
      "DOI: 10.1038/srep16696.",
      "DOI 10.1038/srep16696,",
      "info:doi/10.1038/srep16696",
      "https://doi.org/10.1038/srep16696",
      "doi: https://doi.org/10.1038/srep16696",
      "http://dx.doi.org/10.1038%2Fsrep16696",
      "doi.org/10.1038/srep16696?via=ihub#Sec2",
      "<https://doi.org/10.1038/srep16696>",
      "(doi:10.1038/srep16696).",
    ],
    "10.1016/S0140-6736(05)67394-1": ["https://doi.org/10.1016/S0140-6736%2805%2967394-1"],
    "10.1061/(ASCE)0733-9429(2008)134:4(390)": ["10.1061/(ASCE)0733-9429(2008)134:4(390)."],
    "10.1000.10/100%": ["10.1000.10/100%"],
    [SERIAL]: [SERIAL, `https://doi.org/${SERIAL}`, `https://doi.org/${encodeURIComponent(SERIAL)}`],
  },
  arxiv: {
    "1706.03762": ["1706.03762", "arXiv 1706.03762.", "arxiv.org/abs/1706.03762", "https://arxiv.org/pdf/1706.03762"],
    "1706.03762v5": [
      "arXiv:1706.03762v5",
      "arXiv:1706.03762v5 [cs.CL]",
      "https://arxiv.org/pdf/1706.03762v5.pdf",
      "http://www.arxiv.org/abs/1706.03762v5?context=cs",
    ],
    "hep-th/9901001": ["hep-th/9901001", "https://arxiv.org/abs/hep-th/9901001"],
    "math/0309136": ["arXiv:math.GT/0309136"],
  },
  isbn: {
    "9780306406157": ["9780306406157", "978-0-306-40615-7", "ISBN 978 0 306 40615 7.", "ISBN-13: 978‑0‑306‑40615‑7"],
    "0306406152": ["0306406152", "isbn:0-306-40615-2", "ISBN-10 0306406152", "urn:isbn:0306406152"],
    "080442957X": ["0-8044-2957-x"],
    "1305271645": ["ISBN 1305271645", "ISBN1305271645"],
  },
};

test.each(
  Object.entries(TYPED).flatMap(([kind, values]) =>
    Object.entries(values).flatMap(([value, forms]) => forms.map((form) => [form, { kind, value }])),
  ),
)("%j is understood", (typed, identifier) => {
  expect(parseIdentifier(typed)).toEqual(identifier);
});

test.each([
  "",
  "10.1038/",
  "10.1038/...",
  "10.1038/a%0Ab",
  "https://example.org/10.1038/srep16696",
  "https://doi.org.example.org/10.1038/srep16696",
  "https://arxiv.org/list/cs.CL/recent",
  "1706.03762.pdf",
  "isbn-list.txt",
  "2024-01-01",
  "1234567890",
])("%j is no identifier", (typed) => {
  expect(parseIdentifier(typed)).toBeUndefined();
});

test.each([
  ["978-0-306-40615-8", "check digit"],
  ["9780306406158", "check digit"],
  ["0-306-40615-3", "check digit"],
  ["ISBN 0306406153", "check digit"],
  ["ISBN 978-0-306-4061", "missing digit"],
])("%s is a mistyped ISBN", (typed, cause) => {
  expect(() => parseIdentifier(typed)).toThrow(InputError);
  expect(() => parseIdentifier(typed)).toThrow(cause);
});

test("exactly one last digit completes any ISBN", () => {
  const accepts = (isbn) => {
    try {
      return parseIdentifier(`ISBN ${isbn}`).value === isbn;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(fc.stringMatching(/^(?:97[89])?\d{9}$/), (stem) => {
      expect([..."0123456789X"].filter((last) => accepts(stem + last))).toHaveLength(1);
    }),
  );
});

test("DOIs are found in running text, each once and without the sentence's punctuation", () => {
  const text = `See (https://doi.org/10.1016/S0140-6736(05)67394-1), [10.1038/srep16696]; 110.1234/no and ${SERIAL}.
    <a href="https://x.org/10.1038%2FSREP16696?x=1">doi:10.5555/a.b_c</a>, “10.5555/last”`;
  const found = ["10.1016/S0140-6736(05)67394-1", "10.1038/srep16696", SERIAL, "10.5555/a.b_c", "10.5555/last"];
  expect(findDois(text)).toEqual(found);
});

test("a DOI that is found in text can also be typed", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9().;/-]{0,20}[a-z0-9]$/), (suffix) => {
      const value = `10.5555/${suffix}`;
      expect(findDois(`As in doi:${value}. Then`)).toEqual([value]);
      expect(parseIdentifier(`https://doi.org/${encodeURIComponent(value)}`)).toEqual({ kind: "doi", value });
    }),
  );
});

test("only a stamp counts as an arXiv id in running text", () => {
  expect(findArxivId("Draft arXiv:1706.03762v5  [cs.CL]  6 Dec 2017")).toBe("1706.03762v5");
  expect(findArxivId("arXiv:hep-th/9901001v2 1 Jan 1999")).toBe("hep-th/9901001v2");
  expect(findArxivId("It cost 1706.03762 euros; arXiv:1706.037621")).toBeUndefined();
});
