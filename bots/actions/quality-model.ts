import { qualityKind } from "../../core/quality/kind.ts";
import type { QualityModel } from "../../core/quality/model.ts";
import { shippedProfiles } from "../runtime/shipped.ts";
import { loadModel } from "./models.ts";

export const loadQualityModel = (path: string): QualityModel => loadModel(qualityKind(shippedProfiles()), path);
