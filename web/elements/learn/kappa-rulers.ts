import type { Axis } from "../../charts/spec.js";
import { evenGrid, logGrid } from "../../charts/study.js";

/** How κ is laid along the axis. */
export interface Ruler {
  axis: Axis;
  kappa: number[];
  place(kappa: number): number;
  /** The part of a density of κ that is drawn, and the part of that which the axis must hold. */
  curve(density: Float64Array): { y: Float64Array; body: Float64Array };
  label: string;
  note: string;
}

/** Crowded at both ends, where the poles are. */
const evenKappa = evenGrid(0.01, Math.PI / 2 - 0.01, 160).map((angle) => Math.sin(angle) ** 2);

const plain: Ruler = {
  axis: { label: "κ: 0 keeps y, 1 shrinks it to zero", min: 0, max: 1 },
  kappa: evenKappa,
  place: (kappa) => kappa,
  curve(y) {
    // At a pole, a curve is still climbing steeply between its last two points.
    const [left, right] = [y[0] > 1.2 * y[1], y[y.length - 1] > 1.2 * y[y.length - 2]];
    return { y, body: y.filter((_, i) => !(left && evenKappa[i] < 0.01) && !(right && evenKappa[i] > 0.99)) };
  },
  label: "Density",
  note: "A curve that leaves the top is infinite at that end.",
};

/** Far from τ = 1, nearly all the mass is within a hair of one end. The odds spread both ends out. */
function stretched(tau: number): Ruler {
  const [min, max] = [Math.min(1, tau ** -2) / 1e4, Math.max(1, tau ** -2) * 1e4];
  const kappa = logGrid(min, max, 240).map((odds) => odds / (1 + odds));
  return {
    axis: { label: "κ ÷ (1 − κ): left keeps y, right shrinks it", log: true, min, max },
    kappa,
    place: (one) => Math.min(one / (1 - one), max),
    curve(density) {
      const y = density.map((value, i) => value * kappa[i] * (1 - kappa[i]));
      return { y, body: y };
    },
    label: "Density of the log odds",
    note: "At this τ the mass crowds one end, so both ends are stretched.",
  };
}

export const rulerFor = (tau: number): Ruler => (tau >= 0.5 && tau <= 2 ? plain : stretched(tau));
