"""A regression's draws, for ArviZ."""

from typing import Any

import numpy as np
from arviz_base import from_dict

from ._call import call
from ._errors import FarrierError


def to_arviz(result: Any) -> Any:
    fit = getattr(result, "fit", result)
    draws = fit.draws
    if draws is None and hasattr(result, "request"):
        again = result.request._for_core() | {"keep_draws": True, "loo": False, "sensitivity": False}
        draws = call("fit_regression", again).draws
    if draws is None:
        raise FarrierError("invalid-option", "The fit has no draws. Fit with keep_draws=True.")

    named = {"intercept": draws.intercept, "tau": draws.tau, "sigma": draws.sigma}
    named |= zip(draws.other_names, draws.others, strict=True)
    # A parameter that the family lacks, or that was fixed, comes as a constant.
    posterior = {
        name: np.array(values).reshape(draws.chains, -1)
        for name, values in named.items()
        if len(values) > 0 and np.ptp(values) > 0
    }
    names, classes = fit.coefficients.name, fit.coefficients.class_
    if classes is not None:
        names = [f"{name}[{k}]" for name, k in zip(names, classes, strict=True)]
    effects = np.stack(draws.coefficients, axis=-1).reshape(draws.chains, -1, len(names))
    return from_dict(
        {"posterior": {"coefficients": effects, **posterior}},
        dims={"coefficients": ["term"]},
        coords={"term": names},
    )
