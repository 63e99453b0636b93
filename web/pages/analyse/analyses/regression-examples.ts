// A worked example for each kind of outcome.
import { type Control, type SimulateRegressionOptions, simulateRegression } from "farrier";
import { columnOf, exampleFile, expressionStudy, labels } from "./examples.js";
import type { Example } from "./kind.js";
import type { Choices } from "./regression-choices.js";

const patients = 300;
const markers = labels("marker", 12);
const yearsWatched = Array.from({ length: patients }, (_, i) => 1 + (i % 4));

type Simulated = Awaited<ReturnType<typeof simulateRegression>>;
type OutcomeColumns = Record<string, ArrayLike<number | string>>;

/** Patients with twelve markers, of which the first and the fourth matter. The first of `outcome`'s columns is `y`. */
function markerStudy(
  name: string,
  design: SimulateRegressionOptions,
  [first, fourth]: [number, number],
  outcome: (simulated: Simulated) => OutcomeColumns,
  options: Partial<Choices> = {},
): Example<Choices>["make"] {
  return async ({ signal }: Control) => {
    const size = { n: patients, p: markers.length, coefficients: [first, 0, 0, fourth] };
    const simulated = await simulateRegression({ ...size, ...design, signal });
    const columns = Object.entries(outcome(simulated));
    const predictors = markers.map((marker, j): [string, Float64Array] => [marker, columnOf(simulated.x, j)]);
    return {
      files: [exampleFile(name, [["patient", labels("p", patients)], ...columns, ...predictors])],
      options: { y: columns[0][0], folds: 5, ...options },
    };
  };
}

const named = (codes: ArrayLike<number> = [], ...names: string[]): string[] =>
  Array.from(codes, (code) => names[code]);

export const regressionExamples: Example<Choices>[] = [
  {
    label: "a measurement",
    story:
      "An expression file is joined to a clinical sheet of 80 samples. Of its 200 genes, in correlated blocks of five, only genes 1, 6 and 11 matter, as do age and sex.",
    make: async (control) => ({
      files: await expressionStudy(control),
      options: { unpenalized: ["age", "sex"], expectedSignals: 5, folds: 5 },
    }),
  },
  {
    label: "yes or no",
    story:
      "Did each of 300 patients respond? Of 12 markers only two matter: a unit of marker01 triples the odds, and a unit of marker04 halves them.",
    make: markerStudy("response.csv", { family: "logistic" }, [Math.log(3), -Math.LN2], ({ y }) => ({
      responded: named(y, "no", "yes"),
    })),
  },
  {
    label: "a count",
    story:
      "Hospital admissions of 300 patients, watched for 1 to 4 years. Of 12 markers only two matter: a unit of marker01 doubles the rate, and a unit of marker04 cuts it by a third.",
    make: markerStudy(
      "admissions.csv",
      { family: "negative-binomial", offset: yearsWatched.map(Math.log) },
      [Math.LN2, Math.log(2 / 3)],
      ({ y }) => ({ admissions: y, years: yearsWatched }),
      { exposure: "years" },
    ),
  },
  {
    label: "a time to an event",
    story:
      "Survival of 300 patients, some still alive when last seen. Of 12 markers only two matter: a unit of marker01 doubles the hazard, and a unit of marker04 cuts it by a third.",
    make: markerStudy("survival.csv", { family: "cox" }, [Math.LN2, Math.log(2 / 3)], ({ y, status }) => ({
      months: y.map((time) => 24 * time),
      status: named(status, "alive", "died"),
    })),
  },
  {
    label: "a grade",
    story:
      "The severity of an illness in 300 patients. Of 12 markers only two matter: a unit of marker01 triples the odds of a worse grade, and a unit of marker04 halves them.",
    make: markerStudy("severity.csv", { family: "ordinal" }, [Math.log(3), -Math.LN2], ({ y }) => ({
      severity: named(y, "mild", "moderate", "severe"),
    })),
  },
  {
    label: "a class",
    story:
      "Which of three subtypes does each of 300 patients have? Of 12 markers only two matter: marker01 favours subtype B, and marker04 subtype C.",
    make: markerStudy("subtypes.csv", { family: "multinomial" }, [1.5, 1.5], ({ y }) => ({
      subtype: named(y, "A", "B", "C"),
    })),
  },
];
