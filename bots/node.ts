/** `soel/node`: the library's models, loaded from files. */
import type { QualityModel } from "../core/quality/model.ts";
import { loadQualityModel } from "./actions/models.ts";
import { shippedModelPath } from "./runtime/shipped.ts";

export { shippedProfiles } from "./runtime/shipped.ts";

/** The shipped quality model, or the one in this file. */
export function loadQuality(path = shippedModelPath("quality")): QualityModel {
  return loadQualityModel(path);
}
