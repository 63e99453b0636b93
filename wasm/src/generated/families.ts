// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import type { Family, FamilyFacts } from "./types.js";

/** For a form that offers only the options that apply. */
export const familyFacts: Readonly<Record<Family, FamilyFacts>> = {
  gaussian: { outcome: "measurement", takes: ["offset", "cluster"], isOrdered: false, isPerClass: false },
  logistic: {
    outcome: "event",
    takes: ["event", "offset", "trials", "cluster"],
    ratio: "odds",
    isOrdered: false,
    isPerClass: false,
  },
  "student-t": {
    outcome: "measurement",
    takes: ["offset", "cluster", "noiseDf"],
    isOrdered: false,
    isPerClass: false,
  },
  poisson: {
    outcome: "count",
    takes: ["exposure", "offset", "cluster"],
    ratio: "rate",
    isOrdered: false,
    isPerClass: false,
  },
  "negative-binomial": {
    outcome: "count",
    takes: ["exposure", "offset", "cluster"],
    ratio: "rate",
    isOrdered: false,
    isPerClass: false,
  },
  cox: {
    outcome: "time",
    takes: ["event", "censored", "status", "strata", "ties", "offset", "cluster", "start"],
    ratio: "hazard",
    isOrdered: false,
    isPerClass: false,
  },
  ordinal: {
    outcome: "class",
    takes: ["levels", "offset", "cluster"],
    ratio: "odds",
    isOrdered: true,
    isPerClass: false,
  },
  multinomial: { outcome: "class", takes: ["levels"], isOrdered: false, isPerClass: true },
};
