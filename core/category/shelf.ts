/** A library opened for searching. */
import { Index, startsOf } from "../learn/postings.ts";
import type { Library } from "./library.ts";

export class Shelf {
  readonly library: Library;
  readonly indexes: Record<keyof Library["indexes"], Index>;
  /** Article `a` has the memberships from `firsts[a]` to `firsts[a + 1]`. */
  readonly firsts: Int32Array;
  readonly memberships: Int32Array;
  /** By category: the group that shares the first step of its path, and the one that shares the first two. */
  readonly roots: Int32Array;
  readonly parents: Int32Array;
  readonly groups: number;

  constructor(library: Library, categories: readonly string[]) {
    this.library = library;
    const opened = Object.entries(library.indexes).map(([name, postings]) => [name, new Index(postings)]);
    this.indexes = Object.fromEntries(opened);
    this.firsts = startsOf(library.articles.categoryCounts);
    this.memberships = new Int32Array(library.memberships);
    const groups = new Map<string, number>();
    const groupsAt = (depth: number) =>
      Int32Array.from(categories, (name) => {
        const key = depth + name.split(" > ", depth).join(">");
        return groups.get(key) ?? groups.set(key, groups.size).get(key)!;
      });
    this.roots = groupsAt(1);
    this.parents = groupsAt(2);
    this.groups = groups.size;
  }

  get articles(): number {
    return this.firsts.length - 1;
  }
}
