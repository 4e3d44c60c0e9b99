import { decodeHTML, decodeHTMLAttribute } from "entities/decode";

/** An element of a page. `start` and `end` are places in the page's visible text. */
export interface Element {
  tag: string;
  parent: Element | undefined;
  depth: number;
  start: number;
  end: number;
  attributes: Attributes;
  firstAttribute: number;
  endOfAttributes: number;
  /** Worked out when first asked for; until then undefined and -1. */
  label: string | undefined;
  hints: number;
}

const LOOSE_SPACE = /[^\S ]\s*| \s+/g;
const UNSEEN = /[\u00ad\u200b\ufeff\0-\b]/g;

/** Text as a reader sees it. Pages often escape twice, and show "&amp;" to machines. */
export function readable(raw: string): string {
  const text = raw.includes("&") ? decodeHTML(decodeHTML(raw)) : raw;
  return text.replace(UNSEEN, "").replace(LOOSE_SPACE, " ");
}

const NAMING = new Set(["class", "id", "itemprop", "rel", "data-testid", "data-hook", "property"]);

/** A page's attributes, as places in its source: few of them are ever read, so they are not copied out. */
export class Attributes {
  /** For each, the start and end of its name and of its value. */
  readonly places: number[] = [];
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  nameAt(at: number): string {
    return this.source.slice(this.places[at], this.places[at + 1]).toLowerCase();
  }

  valueAt(at: number): string {
    return this.source.slice(this.places[at + 2], this.places[at + 3]);
  }

  get({ firstAttribute, endOfAttributes }: Element, name: string): string | undefined {
    for (let at = firstAttribute; at < endOfAttributes; at += 4) {
      if (this.places[at + 1]! - this.places[at]! === name.length && this.nameAt(at) === name) {
        return decodeHTMLAttribute(this.valueAt(at));
      }
    }
    return undefined;
  }

  /** The values of the attributes that say what an element is. */
  naming({ firstAttribute, endOfAttributes }: Element): string {
    let names = "";
    for (let at = firstAttribute; at < endOfAttributes; at += 4) {
      if (NAMING.has(this.nameAt(at))) names += ` ${this.valueAt(at).slice(0, 200)}`;
    }
    return names;
  }
}

export const attributeOf = (element: Element, name: string) => element.attributes.get(element, name);

/** The element itself or the nearest one around it with this tag, looking no further than `levels`. */
export function closest(element: Element, tag: string, levels: number): Element | undefined {
  let at: Element | undefined = element;
  for (let level = 0; at && level < levels; level++, at = at.parent) if (at.tag === tag) return at;
  return undefined;
}

/** The smallest element around this one that reaches to a place in the text. */
export function enclosing(element: Element, place: number): Element {
  let at = element;
  while (at.parent && (place < at.start || place >= at.end)) at = at.parent;
  return at;
}
