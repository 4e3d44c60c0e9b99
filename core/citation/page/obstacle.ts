/** Pages that stand in for the one that was asked for. */
import type { Obstacle } from "../answer.ts";
import { claimed } from "./metadata.ts";
import { type Page, SHARED_TITLE_KEYS } from "./page.ts";
import { proseBetween } from "./places.ts";
import { siteLikeness, TITLE_SEPARATOR } from "./site.ts";
import { essence } from "./words.ts";

/** Each must be a whole part of the title, so that an article about such pages is not taken for one. */
const TITLES: [Obstacle, string][] = [
  [
    "missing",
    `(?:(?:error|fehler|erreur|viga|http) )?4(?:04|10)(?: error| fehler)?(?: (?:page |file )?not found| gone| seite nicht gefunden)?
    (?:error |oops |sorry )?(?:(?:the|this|that) )?(?:(?:requested )?(?:page|file|article|content|post|url) )?(?:was )?not found(?: 404)?
    (?:oops |sorry )?(?:th(?:is|at|e) )?page (?:can t|cannot|could not|couldn t) be found
    (?:oops |sorry )?(?:th(?:is|at|e) )?page (?:does not exist|doesn t exist|is no longer available|isn t available|unavailable)
    (?:oops |sorry )?we (?:can t|couldn t|cannot|could not) find (?:that|the|this) page.*|nothing found(?: for.*)?
    (?:die |diese )?seite (?:wurde |konnte )?(?:leider )?nicht gefunden(?: werden)?|page (?:introuvable|non trouvée)|página no encontrada
    (?:sellist )?leh(?:te|ekülge) ei (?:leitud|leita|ole olemas|eksisteeri)|страница не найдена`,
  ],
  [
    "blocked",
    `just a moment|attention required|one more step|access (?:to this page has been )?(?:denied|blocked|restricted)
    (?:error )?(?:40[13] |429 )?(?:forbidden|unauthorized|too many requests)|(?:error )?40[13]|request (?:rejected|blocked|unsuccessful.*)
    (?:sorry )?you (?:have been|ve been|are) blocked|are you a (?:ro)?bot|are you (?:a )?human|robot (?:check|or human)|pardon our interruption
    (?:please )?verify(?:ing)? (?:that )?you(?: a| )re (?:a )?(?:human|not a robot)|(?:human|bot|security|browser) (?:verification|check(?:point)?)
    checking your browser.*|making sure you re not a bot|client challenge|ddos guard|(?:re|h)?captcha(?: challenge)?
    (?:this (?:site|content) is )?(?:not |un)available in your (?:region|country|location)
    zugriff verweigert|nur einen moment|un instant|accès refusé|acceso denegado|(?:ligi|juurde)pääs (?:on )?keelatud|доступ запрещ[её]н`,
  ],
  [
    "consent",
    `before you continue.*|bevor (?:sie|du) (?:zu .*weitergeh|fortf).*|avant d accéder à.*|antes de ir a.*|enne .*jätkamist
    (?:cookie|privacy) (?:consent|wall|gate|settings|choices)|consent(?: required| page| management)?|we (?:value|respect|care about) your privacy
    your privacy(?: choices| settings| matters)?|(?:we use|this (?:web)?site uses) cookies|(?:ihre )?(?:datenschutz|cookie|privatsphäre) ?einstellungen
    zustimmung(?: erforderlich)?|einwilligung|wir verwenden cookies|küpsiste (?:seaded|nõusolek|kasutamine)`,
  ],
  [
    "login",
    `(?:please )?(?:log ?in|sign ?in|sign up)(?: or (?:sign up|register))?(?: required| to (?:continue|view|read|your account).*)?
    subscribe to (?:read|continue)(?: reading)?|anmelden|anmeldung|connexion|iniciar sesión|logi sisse|sisselogimine`,
  ],
  [
    "error",
    `(?:error )?(?:50[0-4] )?(?:internal server error|server error|bad gateway|gateway time ?out|service (?:temporarily )?unavailable)
    error(?: 50[0-4])?|something went wrong|(?:site )?(?:under|down for) maintenance|account (?:has been )?suspended|(?:this )?domain (?:is|may be) for sale`,
  ],
];
const PATTERNS = TITLES.map(
  ([obstacle, forms]) => [obstacle, new RegExp(`^(?:${forms.replace(/\n\s*/g, "|")})$`)] as const,
);

/** A page with more running text than this, or with an article's marks, has something to say whatever its title. */
const [MOST_PROSE, LEAST_TEXT] = [3000, 200];

export function obstacleOf(page: Page, title: string | null, isAttributed: boolean): Obstacle | null {
  const { claims, text, titleTag, site } = page;
  if (
    claimed(claims, "ld:type", "article:published_time", "citation_title") ||
    proseBetween(page, 0, text.length) > MOST_PROSE
  )
    return null;
  const heading = page.headings.find(({ tag }) => tag === "h1");
  const texts = [
    title ?? "",
    titleTag,
    heading ? text.slice(heading.start, Math.min(heading.end, heading.start + 100)) : "",
  ];
  for (const part of isAttributed ? [] : new Set(texts.flatMap((one) => one.split(TITLE_SEPARATOR)))) {
    const words = part
      .toLowerCase()
      .replace(/[\s!-/:-@[-`…’–—]+/g, " ")
      .trim();
    const found = PATTERNS.find(([, pattern]) => pattern.test(words));
    if (found) return found[0];
  }
  if (text.length >= LEAST_TEXT || page.scripts.length === 0) return null;
  const shared = claimed(claims, ...SHARED_TITLE_KEYS);
  const isNameless =
    title === null ||
    /^(?:loading|redirecting)\W*$/i.test(title) ||
    (page.path.length > 1 && siteLikeness(site, essence(title)) === 2);
  return isNameless || (!shared && !heading && /javascript|\bJS\b/i.test(text)) ? "scripted" : null;
}
