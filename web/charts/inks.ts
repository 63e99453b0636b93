import type { PriorName } from "farrier";

export type RivalName =
  "lasso" | "model-average" | "rvm" | "lasso-cholesky" | "lasso-and" | "lasso-or" | "least-squares";

type SpareName = "first" | "second" | "third" | "fourth" | "fifth" | "sixth" | "seventh";

/** A method, or one of the neutral inks: `truth`, `observed`, and `first` to `seventh` for anything else. */
export type InkName = PriorName | RivalName | "truth" | "observed" | SpareName;

export type Marker = "circle" | "triangle" | "rect" | "rectRot" | "crossRot";
export type Dash = "solid" | "dashed" | "dotted";

export interface Ink {
  label: string;
  light: string;
  dark: string;
  marker: Marker;
  dash: Dash;
}

function ink(label: string, light: string, dark: string, marker: Marker, dash: Dash): Ink {
  return { label, light, dark, marker, dash };
}

/**
 * How each method is drawn, everywhere. The hues start from Okabe and Ito's and Paul Tol's. No palette keeps this
 * many apart for every reader, so methods of similar hue also differ in marker and dash.
 */
export const inks: Record<InkName, Ink> = {
  horseshoe: ink("Horseshoe", "#0067a5", "#56b4e9", "circle", "solid"),
  "horseshoe-plus": ink("Horseshoe+", "#332288", "#b29dfd", "rectRot", "dashed"),
  laplace: ink("Laplace", "#d55e00", "#f5904a", "triangle", "solid"),
  "student-t": ink("Student’s t", "#00735b", "#36c99f", "rect", "dashed"),
  "strawderman-berger": ink("Strawderman–Berger", "#bc6189", "#f9b4d6", "rectRot", "dotted"),
  tpb: ink("Three-parameter beta", "#3295ce", "#b6d4ff", "rect", "dotted"),
  neg: ink("Normal-exponential-gamma", "#882255", "#e0608a", "rect", "solid"),
  "normal-gamma": ink("Normal-gamma", "#6b7f04", "#a9b84f", "triangle", "dotted"),
  "inverse-gaussian": ink("Inverse Gaussian", "#329981", "#79ebd7", "rect", "solid"),
  "spike-slab-lasso": ink("Spike-and-slab lasso", "#a2359e", "#e66cf5", "triangle", "dashed"),
  "discrete-mixture": ink("Discrete mixture", "#b38e00", "#f9d740", "rectRot", "dashed"),
  normal: ink("Normal", "#70574e", "#ab9f96", "circle", "dotted"),
  lasso: ink("Lasso", "#b3202c", "#f2707a", "rect", "dashed"),
  "model-average": ink("Model averaging", "#117733", "#6cc47f", "rectRot", "dotted"),
  rvm: ink("Relevance vector machine", "#8a4fbf", "#c79cf0", "rect", "dashed"),
  "lasso-cholesky": ink("Lasso (Cholesky)", "#b3202c", "#f2707a", "rect", "dashed"),
  "lasso-and": ink("Lasso (and)", "#cc6677", "#f5b0ba", "triangle", "dotted"),
  "lasso-or": ink("Lasso (or)", "#661100", "#c98b6b", "rectRot", "solid"),
  "least-squares": ink("Least squares", "#667080", "#9aa5b5", "crossRot", "dotted"),
  truth: ink("Truth", "#1d2025", "#e9e7e2", "crossRot", "solid"),
  observed: ink("Observed", "#858a91", "#8d939b", "circle", "dotted"),
  first: ink("", "#1d2025", "#e9e7e2", "rect", "dashed"),
  second: ink("", "#5f7890", "#9db4ca", "triangle", "solid"),
  third: ink("", "#9a7b4f", "#cdb48c", "rectRot", "dotted"),
  fourth: ink("", "#c2185b", "#f47fae", "rectRot", "solid"),
  fifth: ink("", "#0b8577", "#4fd1c0", "triangle", "dashed"),
  sixth: ink("", "#6a3fb5", "#b79bf2", "rect", "solid"),
  seventh: ink("", "#a87400", "#ecc253", "circle", "dashed"),
};
