"""Estimators for scikit-learn's pipelines and searches."""

import warnings
from collections.abc import Sequence
from numbers import Integral
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from . import types
from ._call import run
from ._errors import FarrierError, FarrierWarning

__all__ = ["HorseshoeClassifier", "HorseshoeRegressor"]

_ARRAYS: dict[str, Any] = {"accept_sparse": "csc", "dtype": [np.float64, np.float32]}


class _Horseshoe(BaseEstimator):  # type: ignore[misc]
    def __init__(
        self,
        *,
        family: types.Family | None = None,
        prior: str | types.PriorOptions | None = None,
        expected_signals: float | None = None,
        tau_scale: float | None = None,
        slab: float | Literal["learn"] | None = None,
        sigma_prior: types.SigmaPriorOptions | None = None,
        unpenalized: Sequence[int | str] | None = None,
        standardize: bool | None = None,
        level: float | None = None,
        chains: int | None = None,
        target_ess: float | None = None,
        max_iterations: int | None = None,
        keep_draws: bool | None = None,
        threads: int | None = None,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.family = family
        self.prior = prior
        self.expected_signals = expected_signals
        self.tau_scale = tau_scale
        self.slab = slab
        self.sigma_prior = sigma_prior
        self.unpenalized = unpenalized
        self.standardize = standardize
        self.level = level
        self.chains = chains
        self.target_ess = target_ess
        self.max_iterations = max_iterations
        self.keep_draws = keep_draws
        self.threads = threads
        self.random_state = random_state

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def _fit(self, x: Any, y: ArrayLike, **more: Any) -> types.RegressionFit:
        options = self.get_params() | more | {"x": x, "y": y}
        seed = options.pop("random_state")
        if seed is not None and not isinstance(seed, Integral):
            seed = check_random_state(seed).randint(2**31 - 1)
        options |= {"seed": seed, "names": getattr(self, "feature_names_in_", None)}
        fit: types.RegressionFit = run("fit_regression", options | {"progress": False})
        self.fit_ = fit
        return fit

    def _predict(self, x: Any, **options: Any) -> types.Prediction:
        check_is_fitted(self, "fit_")
        x = validate_data(self, x, reset=False, **_ARRAYS)
        options |= {"model": self.fit_.model, "x": x, "progress": False}
        prediction: types.Prediction = run("predict", options)
        return prediction


class HorseshoeRegressor(RegressorMixin, _Horseshoe):  # type: ignore[misc]
    """Bayesian regression of a measurement or a count, under the horseshoe prior.

    The parameters are those of `farrier.fit_regression`, with ``random_state`` for ``seed``.
    None takes that function's default.

    Attributes
    ----------
    coef_, intercept_
        Posterior means, in the data's own units.
    fit_ : farrier.types.RegressionFit
        The whole fit, with its intervals, diagnostics and model.
    """

    def fit(self, X: Any, y: ArrayLike, *, weights: ArrayLike | None = None) -> Self:
        """Fit the model. ``weights`` are how often each row counts."""
        X, y = validate_data(self, X, y, y_numeric=True, ensure_min_samples=2, **_ARRAYS)
        try:
            fit = self._fit(X, y, weights=weights)
        except FarrierError as refusal:
            if refusal.code != "improper-posterior" or self.sigma_prior is not None:
                raise
            # The core refuses an outcome that has no noise, but scikit-learn requires a fit to it.
            faint_noise = {"shape": 1, "scale": 1e-8 * np.var(np.asarray(y))}
            try:
                fit = self._fit(X, y, weights=weights, sigma_prior=faint_noise)
            except FarrierError:
                raise refusal from None
            warnings.warn(FarrierWarning(refusal.code, refusal.message), stacklevel=2)
        self.coef_ = np.array(fit.coefficients.mean)
        self.intercept_ = fit.intercept.mean
        return self

    def predict(self, X: Any) -> NDArray[np.float64]:
        """Give the posterior mean of each row's outcome."""
        return np.array(self._predict(X, intervals=False).mean)

    def predict_interval(self, X: Any, level: float | None = None) -> NDArray[np.float64]:
        """Give the limits within which each row's outcome should fall, as two columns."""
        found = self._predict(X, level=self.level if level is None else level)
        if found.predictive_lower is None or found.predictive_upper is None:
            raise FarrierError("invalid-option", f"The family {found.family} has no such interval.")
        return np.column_stack([found.predictive_lower, found.predictive_upper])


class HorseshoeClassifier(ClassifierMixin, _Horseshoe):  # type: ignore[misc]
    """Bayesian logistic or multinomial regression, under the horseshoe prior.

    The parameters are those of `farrier.fit_regression`, with ``random_state`` for ``seed``.
    None takes that function's default. ``family="ordinal"`` ranks the classes in sorted order.

    Attributes
    ----------
    classes_
        The labels, sorted.
    coef_, intercept_
        Posterior means: one row for two or ranked classes, and otherwise one for each class.
    fit_ : farrier.types.RegressionFit
        The whole fit, with its intervals, diagnostics and model.
    """

    def fit(self, X: Any, y: ArrayLike, *, weights: ArrayLike | None = None) -> Self:
        """Fit the model. ``weights`` are how often each row counts."""
        X, y = validate_data(self, X, y, ensure_min_samples=2, **_ARRAYS)
        check_classification_targets(y)
        self.classes_, places = np.unique(y, return_inverse=True)
        if len(self.classes_) == 1:
            raise FarrierError("invalid-data", "y must have two classes or more; received 1 class.")
        family = self.family or ("logistic" if len(self.classes_) == 2 else "multinomial")
        fit = self._fit(X, places, family=family, weights=weights)
        self.coef_ = np.array(fit.coefficients.mean).reshape(-1, X.shape[1])
        self.intercept_ = np.array([one.mean for one in fit.intercepts or [fit.intercept]])
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """Give each row's posterior probability of each of ``classes_``."""
        found = self._predict(X, intervals=False)
        if found.probabilities is None:
            return np.column_stack([1 - found.mean, found.mean])
        return np.array(found.probabilities)

    def predict(self, X: Any) -> NDArray[Any]:
        """Give each row's most probable class."""
        places = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[places])

    def predict_interval(self, X: Any, level: float | None = None) -> NDArray[np.float64]:
        """Give the limits of each row's probability of the second of two classes."""
        found = self._predict(X, level=self.level if level is None else level)
        if found.probabilities is not None or found.lower is None or found.upper is None:
            raise FarrierError("invalid-option", f"The family {found.family} has no such interval.")
        return np.column_stack([found.lower, found.upper])
