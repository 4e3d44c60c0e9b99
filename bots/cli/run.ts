import { WikiBot } from "../wiki/bot.ts";
import type { CommonOptions } from "./verbs.ts";
import { asWikiBot } from "./wiki-bot.ts";

export function run(bots: string[], options: CommonOptions & { once?: boolean }) {
  return asWikiBot(bots, options, !options.once, (surroundings) => {
    const bot = new WikiBot(surroundings);
    return options.once ? bot.round() : bot.keepRunning();
  });
}
