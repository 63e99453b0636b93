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
 * How each method is drawn, everywhere. The hues are Okabe and Ito's and Paul Tol's. No palette keeps this many
 * apart for every reader, so methods of similar hue also differ in marker and dash.
 */
export const inks: Record<InkName, Ink> = {
  horseshoe: ink("Horseshoe", "#0067a5", "#56b4e9", "circle", "solid"),
  "horseshoe-plus": ink("Horseshoe+", "#332288", "#b0a3f5", "rectRot", "dashed"),
  laplace: ink("Laplace", "#d55e00", "#f5904a", "triangle", "solid"),
  "student-t": ink("Student’s t", "#00875f", "#3cc9a0", "rect", "dashed"),
  "strawderman-berger": ink("Strawderman–Berger", "#b8588e", "#e8a2c9", "rectRot", "dotted"),
  tpb: ink("Three-parameter beta", "#2f96c8", "#a5dcf5", "rect", "dotted"),
  neg: ink("Normal-exponential-gamma", "#882255", "#e06c9f", "rect", "solid"),
  "normal-gamma": ink("Normal-gamma", "#85851f", "#c2c255", "triangle", "dotted"),
  "inverse-gaussian": ink("Inverse Gaussian", "#2d9686", "#7fdccb", "rect", "solid"),
  "spike-slab-lasso": ink("Spike-and-slab lasso", "#aa4499", "#d983e0", "triangle", "dashed"),
  "discrete-mixture": ink("Discrete mixture", "#b98200", "#f0d442", "rectRot", "dashed"),
  normal: ink("Normal", "#6b5a4e", "#c4b2a3", "circle", "dotted"),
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
