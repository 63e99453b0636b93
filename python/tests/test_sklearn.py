import numpy as np
import pytest
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import farrier
from farrier.sklearn import HorseshoeClassifier, HorseshoeRegressor


# Many of the checks fit data that rightly draw a warning, such as classes that do not overlap.
@pytest.mark.filterwarnings("ignore::farrier.FarrierWarning")
@pytest.mark.parametrize("estimator", [HorseshoeRegressor, HorseshoeClassifier])
def test_the_estimator_passes_scikit_learns_checks(estimator):
    results = check_estimator(estimator(chains=2, max_iterations=100), on_skip=None, on_fail=None)
    assert [(one["check_name"], one["exception"]) for one in results if one["status"] == "failed"] == []


def test_the_regressor_is_fit_regression(data):
    model = HorseshoeRegressor(expected_signals=2, random_state=3).fit(data.x, data.y)
    fit = farrier.fit_regression(data.x, data.y, expected_signals=2, seed=3)
    assert model.coef_.tolist() == fit.coefficients.mean.tolist()
    assert model.predict(data.x) == pytest.approx(model.intercept_ + data.x @ model.coef_)
    lower, upper = model.predict_interval(data.x, level=0.9).T
    assert 0.8 <= np.mean((lower < data.y) & (data.y < upper)) <= 1


def test_an_outcome_with_no_noise_is_fitted_with_a_warning(data):
    with pytest.warns(farrier.FarrierWarning, match="fits y exactly"):
        model = HorseshoeRegressor().fit(data.x, 2 * data.x[:, 0])
    assert model.coef_ == pytest.approx([2, 0, 0, 0, 0, 0], abs=1e-3)


def test_a_search_over_a_pipeline(data):
    grid = {"horseshoeregressor__tau_scale": [0.1, 1]}
    search = GridSearchCV(make_pipeline(StandardScaler(), HorseshoeRegressor()), grid, cv=2)
    assert search.fit(data.x, data.y).best_score_ > 0.7


def test_the_classifier_keeps_names_and_labels(trial):
    x, y = trial[["dose", "age"]], trial["cured"].map({True: "well", False: "ill"})
    model = HorseshoeClassifier(unpenalized=["dose"]).fit(x, y)
    assert model.fit_.settings.unpenalized == ["dose"]
    assert model.coef_[0, 0] > 1
    assert model.score(x, y) > 0.7
    lower, upper = model.predict_interval(x).T
    assert ((lower < model.predict_proba(x)[:, 1]) & (model.predict_proba(x)[:, 1] < upper)).all()
