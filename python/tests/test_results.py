import inspect
import json
import pickle
import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import polars as pl
import pytest

import farrier
from conftest import ROOT, shared_table


def test_every_function_of_the_core_is_offered_with_its_help():
    for function in json.loads((ROOT / "core/schema.json").read_text(encoding="utf-8"))["functions"]:
        offered = getattr(farrier, re.sub("([A-Z])", r"_\1", function["name"]).lower())
        for name in inspect.signature(offered).parameters:
            assert f"\n{name}\n" in inspect.getdoc(offered)


def test_an_analysis_prints_its_summary(analysis):
    assert " ".join(str(analysis).split()).startswith(" ".join(" ".join(analysis.summary).split()))


def test_rows_keep_their_index_and_their_own_types():
    table = shared_table("effects").astype({"test": "category"}).set_axis([5] * 16)
    before = table.copy()
    with pytest.warns(farrier.FarrierWarning):
        found = farrier.analyse_means(table, "estimate", se="se", id="test")
    table.iloc[0, 1] = 99
    pd.testing.assert_frame_equal(found.tables["estimates"][list(table)], before)


@pytest.mark.filterwarnings("ignore::farrier.FarrierWarning")
@pytest.mark.parametrize(
    ("make", "kind"), [(dict, dict), (pd.DataFrame, pd.DataFrame), (pl.DataFrame, pl.DataFrame)]
)
def test_gaps_are_filled_in_a_table_of_the_kind_given(trial, make, kind):
    columns = {name: trial[name].tolist() for name in ("y", "dose", "age")}
    columns["dose"][2] = None
    filled = farrier.analyse_covariance(make(columns)).tables["filled"]
    assert isinstance(filled, kind)
    assert np.isfinite(filled["dose"][2])
    assert list(filled["dose"][3:]) == columns["dose"][3:]


def test_a_pickled_analysis_predicts_and_goes_on(analysis, trial):
    again = pickle.loads(pickle.dumps(analysis))
    assert str(again) == str(analysis)
    assert farrier.read_model(again.model.to_json()) == analysis.model
    predicted = farrier.predict_table(trial, again.model).tables["predictions"]
    assert predicted["mean"].to_numpy() == pytest.approx(analysis.fitted)
    again.tables["rows"].sort_values("y", inplace=True)
    longer = farrier.add_short_list(again, folds=2)
    assert "dose" in longer.selection.selected
    pd.testing.assert_frame_equal(longer.tables["rows"], analysis.tables["rows"])


def test_only_an_analysis_can_be_added_to(analysis):
    with pytest.raises(farrier.FarrierError, match="analysis must be"):
        farrier.add_accuracy(analysis.fit)


def test_members_have_the_types_that_they_declare(analysis):
    fit = analysis.fit
    assert type(fit.convergence.draws) is int
    assert fit.dispersion is None
    assert fit.traces[0].values.shape[1] == fit.settings.chains
    assert fit.coefficients.to_pandas()["name"].tolist() == fit.coefficients.name
    assert fit.coefficients.to_polars()["mean"].to_list() == fit.coefficients.mean.tolist()


def test_a_result_may_be_an_option():
    data = farrier.simulate_means(n=50, replicates=1)
    fit = farrier.fit_means(data.y, se=1)
    error = farrier.assess_posterior(fit, data.theta).squared_error
    assert error == pytest.approx(((fit.mean - data.theta) ** 2).sum())
    assert len(farrier.scan_panel(farrier.simulate_gwas(variants=100, people=100).panel).frequencies) == 100


def test_warnings_have_a_code_and_name_options_as_python_does(trial):
    with pytest.warns(farrier.FarrierWarning, match="max_iterations") as caught:
        found = farrier.analyse_regression(trial, "y", predictors="dose", max_iterations=100, target_ess=5000)
    assert [one.message.code for one in caught] == [warning.code for warning in found.warnings]
    assert caught[0].filename == __file__
    assert "max_iterations" in str(found)
    assert "maxIterations" not in str(found)


def test_a_question_survives_pickling_with_its_choices():
    table = shared_table("coded")
    with pytest.raises(farrier.Question) as raised:
        farrier.analyse_regression(table, "y")
    question = pickle.loads(pickle.dumps(raised.value))
    assert (str(question), question.choices) == (str(raised.value), raised.value.choices)
    as_is = next(choice.value for choice in question.choices if choice.option == "as_is")
    assert as_is == ["missing-code"]


def test_arviz_gets_the_draws_behind_the_summary(analysis, data):
    fit = farrier.fit_regression(data.x, data.y, keep_draws=True)
    for result, summary in ((analysis, analysis.fit), (fit, fit)):
        posterior = result.to_arviz().posterior
        assert posterior.sizes["chain"] * posterior.sizes["draw"] == summary.convergence.draws
        assert posterior["term"].values.tolist() == summary.coefficients.name
        medians = posterior["coefficients"].median(["chain", "draw"]).values
        assert medians == pytest.approx(summary.coefficients.median)


def test_plots_draw_the_results(analysis):
    effects = analysis.plot().axes[0]
    assert [label.get_text() for label in effects.get_yticklabels()][:3] == ["dose", "age", "site=north"]
    assert len(effects.get_yticklabels()) == 5
    assert set(effects.collections[1].get_offsets()[:, 0]) <= set(analysis.fit.coefficients.mean)
    curve = analysis.plot("curves").axes[0]
    assert curve.lines[0].get_ydata().tolist() == analysis.tables["smooths"]["mean"].tolist()
    figure, ax = plt.subplots()
    assert analysis.plot("check", ax) is figure
    assert ax.collections[0].get_offsets()[:, 1].tolist() == analysis.check.panels[0].observed.tolist()
    with pytest.raises(farrier.FarrierError, match="It has: coefficients"):
        analysis.fit.plot("curves")
    plt.close("all")


def test_estimates_are_drawn_by_their_ids():
    table = shared_table("effects").dropna()
    figure = farrier.analyse_means(table, "estimate", se="se", id="test").plot()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == table["test"].tolist()
    plt.close(figure)


def test_names_are_not_read_as_mathematics(data):
    figure = farrier.fit_regression(data.x[:, :2], data.y, names=[r"$\nonsense$", "b"]).plot()
    figure.canvas.draw()
    assert "nonsense" in figure.axes[0].get_yticklabels()[0].get_text()
    plt.close(figure)
