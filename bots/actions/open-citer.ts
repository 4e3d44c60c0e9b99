import { CitationModel } from "../../core/citation/model.ts";
import { openSources } from "../clients/scholarly/look-ups.ts";
import { isUnconfigured, loadSettings } from "../runtime/settings.ts";
import { type Citer, createCiter } from "./cite.ts";
import { chosenPath, loadModel } from "./models.ts";

export interface CiterChoices {
  config?: string;
  model?: string;
  contact?: string;
  offline?: boolean;
}

/** A citer for one command or program. Where there are no settings it keeps its cache in memory, and creates no file. */
export async function openCiter(choices: CiterChoices): Promise<Citer> {
  const loaded = await loadSettings(choices.config);
  const settings = { ...loaded, contact: choices.contact ?? loaded.contact };
  const model = loadModel({ load: (file) => new CitationModel(file) }, await chosenPath("citation", choices));
  const keepsCache = !choices.offline && !isUnconfigured(choices.config);
  const db = keepsCache ? (await import("../store/database.ts")).openDatabase(settings) : undefined;
  const sources = choices.offline ? undefined : openSources(settings, db);
  const citer = createCiter({ model, sources, seconds: settings.citation.timeout_seconds });
  return {
    ...citer,
    async close() {
      sources?.close();
      db?.close();
      await citer.close();
    },
  };
}
