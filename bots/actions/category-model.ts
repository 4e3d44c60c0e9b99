import { categoryKind } from "../../core/category/kind.ts";
import { CategoryModel } from "../../core/category/model.ts";
import { shippedModelPath } from "../runtime/shipped.ts";
import { loadModel } from "./models.ts";

export const loadCategoryModel = (path: string): CategoryModel =>
  loadModel({ load: (file) => new CategoryModel(file) }, path);

export const shippedCategoryKind = () => categoryKind(() => loadCategoryModel(shippedModelPath("category")));
