import { expect, test } from "vitest";
import { fittedLabel } from "../../web/charts/labels.js";
import { printTheme } from "../../web/charts/theme.js";
import { heatMap } from "../../web/pages/analyse/analyses/heat-map.js";

const names = ["systolic_blood_pressure_at_visit_1", "systolic_blood_pressure_at_visit_2"];

test("the heat map's key runs over its own colours, and its table has only the data", () => {
  const values = Float64Array.of(1, -0.4, -0.4, 1);
  const map = heatMap({ names, partialCorrelation: { rows: 2, columns: 2, values } });
  const { data, options } = map.config(printTheme);
  const [cells, key] = data.datasets.map(({ backgroundColor }) => backgroundColor as string[]);
  expect(key.at(-1)).toBe(cells[0]);
  expect(options?.scales?.key?.max).toBeCloseTo(0.42);
  expect(options?.scales?.key?.title?.text).toBe("Partial correlation");
  expect(map.table().columns[1].values).toEqual([0, 0, 1, 1].map((j) => `${names[j]} (${j + 1})`));
});

test("a label is whole if there is room, and otherwise keeps both its ends", () => {
  expect(fittedLabel(names[0], 300)).toBe(names[0]);
  expect(fittedLabel(names.join("\n"), 120)).toEqual(["systolic_…_visit_1", "systolic_…_visit_2"]);
});
