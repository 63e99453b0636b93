"""Draws results with matplotlib. Every number comes from the core."""

import math
from collections.abc import Callable
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ._errors import FarrierError

_MOST_EFFECTS = 30
_PANELS_PER_ROW = 3
_INK, _FAINT = "C0", "0.6"

Panel = Callable[[Axes], None]


def _label(text: object) -> str:
    # matplotlib reads what lies between dollar signs as mathematics.
    return str(text).replace("$", r"\$")


def _effects(effects: dict[str, Any], is_clear: Any, centre: float, title: str) -> Panel:
    # A line with no interval is a reference level, a curve or a row that was left out.
    drawable = np.flatnonzero(np.isfinite(effects["lfsr"]))
    shown = np.sort(drawable[np.argsort(effects["lfsr"][drawable], kind="stable")[:_MOST_EFFECTS]])

    def draw(ax: Axes) -> None:
        rows = np.arange(len(shown))
        colours = [_INK if clear else _FAINT for clear in is_clear[shown]]
        ax.axvline(centre, color=_FAINT, linewidth=0.8)
        ax.hlines(rows, effects["lower"][shown], effects["upper"][shown], colors=colours)
        ax.scatter(effects["mean"][shown], rows, c=colours, zorder=3)
        ax.set_yticks(rows, [_label(effects["name"][j]) for j in shown])
        ax.set(ylim=(len(shown) - 0.5, -0.5), xlabel=title)
        if len(shown) < len(drawable):
            ax.set_title(f"The {len(shown)} surest of {len(drawable):,}")

    return draw


def _estimates(result: Any, fit: Any) -> Panel:
    rows = getattr(result, "rows", np.arange(len(fit.mean)))
    names, what = [f"Row {row + 1}" for row in rows], "estimate"
    if result is not fit:
        columns = result.tables._results["estimates"]
        what = "log ratio" if any(c.name == "ratio" and c.original is None for c in columns) else what
        ids = result.tables._source.ids
        names = names if ids is None else np.asarray(ids)[rows].tolist()
    title = f"Shrunk {what}, with its {fit.settings.level * 100:g}% interval"
    return _effects(vars(fit) | {"name": names}, np.isin(range(len(rows)), fit.signals), fit.center, title)


def _coefficients(result: Any) -> list[Panel]:
    fit = getattr(result, "fit", result)
    if hasattr(fit, "signals"):
        return [_estimates(result, fit)]
    if not hasattr(getattr(fit, "coefficients", None), "lfsr"):
        return []
    effects = dict(vars(fit.coefficients)) if result is fit else result.tables._arrays("coefficients")
    classes = effects.get("class", effects.get("class_"))
    if classes is not None:
        effects["name"] = [f"{name} [{k}]" for name, k in zip(effects["name"], classes, strict=True)]
    is_clear = np.array(effects.get("clarity", ["clear"] * len(effects["name"]))) == "clear"
    return [_effects(effects, is_clear, 0, f"Coefficient, with its {fit.settings.level * 100:g}% interval")]


def _band(x: Any, curve: dict[str, Any], x_title: str, y_title: str) -> Panel:
    def draw(ax: Axes) -> None:
        ax.fill_between(x, curve["lower"], curve["upper"], color=_INK, alpha=0.2, linewidth=0)
        ax.plot(x, curve["mean"], color=_INK)
        ax.set(xlabel=_label(x_title), ylabel=_label(y_title))

    return draw


def _curves(result: Any) -> list[Panel]:
    tables: Any = getattr(result, "tables", {})
    if "curve" in tables:
        curve = tables._arrays("curve")
        name, x = next(iter(curve.items()))
        if x.dtype.kind == "U":
            x = np.char.rstrip(x, "Z").astype("datetime64[ms]")
        return [_band(x, curve, name, "Fitted curve")]
    if "smooths" not in tables:
        return []
    smooths = tables._arrays("smooths")
    classes = smooths.get("class", np.full(len(smooths["mean"]), ""))
    panels = []
    for name, label in dict.fromkeys(zip(smooths["predictor"], classes, strict=True)):
        own = (smooths["predictor"] == name) & (classes == label)
        curve = {key: column[own] for key, column in smooths.items()}
        panels.append(_band(curve["value"], curve, name, f"Effect on {label}" if label else "Effect"))
    return panels


def _counts(panel: Any) -> Panel:
    def draw(ax: Axes) -> None:
        bins = np.arange(len(panel.label))
        heights = panel.upper - panel.lower
        ax.bar(bins, heights, bottom=panel.lower, color=_INK, alpha=0.25, label="Simulated")
        ax.scatter(bins, panel.observed, color="black", zorder=3, label="Observed")
        ax.set_xticks(bins, map(_label, panel.label), rotation=45, ha="right")
        ax.set(xlabel=_label(panel.by), ylabel=_label(panel.counted))
        ax.legend(frameon=False, ncols=2, loc="lower left", bbox_to_anchor=(0, 1))

    return draw


def _check(result: Any) -> list[Panel]:
    return [_counts(panel) for panel in getattr(getattr(result, "check", result), "panels", [])]


_KINDS = {"coefficients": _coefficients, "curves": _curves, "check": _check}


def plot(result: Any, kind: str | None, ax: Axes | None) -> Figure:
    offered = {name: panels for name, find in _KINDS.items() if (panels := find(result))}
    panels = offered.get(kind or next(iter(offered), ""), [])
    if not panels:
        choices = f"It has: {', '.join(offered)}." if offered else "Use its arrays."
        raise FarrierError("invalid-option", f"This result has no plot of {kind or 'its own'}. {choices}")
    if ax is None:
        columns = min(len(panels), _PANELS_PER_ROW)
        rows = math.ceil(len(panels) / columns)
        figure = plt.figure(figsize=(2 + 4 * columns, 5 * rows), layout="constrained")
        axes = [figure.add_subplot(rows, columns, k + 1) for k in range(len(panels))]
    else:
        axes = [ax]
    for draw, place in zip(panels, axes, strict=False):
        draw(place)
    return cast("Figure", axes[0].figure)
