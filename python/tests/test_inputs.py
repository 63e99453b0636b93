import datetime
import decimal
import json
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse

import farrier

X = np.array([[1, 0, 2], [0, 0, 1], [3, 1, 0], [0, 2, 0], [1, 1, 1], [2, 0, 0], [0, 3, 1]], dtype=float)
Y = X @ [2, -1, 0] + [0.1, -0.1, 0.2, 0, -0.2, 0.1, 0]


def lasso(x, y=Y):
    return farrier.fit_lasso(x, y, penalty=0.01).coefficients


@pytest.mark.parametrize(
    "form",
    [
        np.asfortranarray,
        np.ndarray.tolist,
        np.ma.masked_invalid,
        lambda x: np.repeat(x, 2, axis=1)[:, ::2],
        *(lambda x, kind=kind: x.astype(kind) for kind in ("f4", "i4", "i8", "u1", "i1", ">f8", object)),
        sparse.csr_matrix,
        sparse.csc_array,
        sparse.coo_array,
        pd.DataFrame,
        lambda x: pd.DataFrame(x).astype("Int64"),
        pl.DataFrame,
    ],
)
def test_every_form_of_a_matrix_gives_one_fit(form):
    assert lasso(form(X)).estimate == pytest.approx(lasso(X).estimate, abs=1e-6)


def test_a_tall_matrix_by_row_arrives_whole():
    x = np.arange(600.0).reshape(200, 3)
    assert (farrier.fill_medians(x).x == x).all()


def test_repeated_sparse_entries_are_summed_and_left_as_they_were():
    x = sparse.csc_array(([1.0, 2, 4, 1], [2, 0, 2, 1], [0, 3, 4]), shape=(7, 2))
    assert lasso(x).estimate == pytest.approx(lasso(x.toarray()).estimate, abs=1e-6)
    assert x.indices.tolist() == [2, 0, 2, 1]


@pytest.mark.parametrize("library", [pd, pl])
def test_a_frame_as_a_matrix_names_its_columns_and_counts_booleans(library):
    frame = library.DataFrame({"a": X[:, 0], "b": X[:, 1] > 0})
    found = lasso(frame, library.Series(Y))
    assert found.name == ["a", "b"]
    assert found.estimate == pytest.approx(lasso(np.c_[X[:, 0], X[:, 1] > 0]).estimate)


def predictor(trial, cells, library=pd):
    table = library.DataFrame({"y": trial["y"].to_numpy()[:60], "v": cells})
    found = farrier.analyse_regression(table, "y", predictors="v", missing="drop-rows", chains=2)
    return found, json.loads(found.model.to_json())["encoding"]["predictors"][0]


@pytest.mark.filterwarnings("ignore::farrier.FarrierWarning")
@pytest.mark.parametrize(
    ("library", "cells", "levels"),
    [
        (
            pd,
            pd.Categorical(["low", "high", None, "mid"] * 15, ["none", "low", "mid", "high"]),
            "low mid high",
        ),
        (
            pl,
            pl.Series(["low", "high", None, "mid"] * 15, dtype=pl.Enum(["mid", "low", "high"])),
            "mid low high",
        ),
        (pd, pd.Categorical([10.0, 2, None, 1] * 15), "1 2 10"),
        (pd, pd.array(["b", "e\u0301", pd.NA, "\u00e9"] * 15, dtype="string"), "b \u00e9"),
        (pd, pd.array([True, False, pd.NA, True] * 15, dtype="boolean"), "false true"),
        (pl, pl.Series([True, False, None, True] * 15), "false true"),
        (pl, pl.Series(["b", "a", None, "b"] * 15, dtype=pl.Categorical), "a b"),
        (pd, pd.array([1, 2, pd.NA, 4] * 15, dtype="Int64"), ""),
        (pl, pl.Series([decimal.Decimal(1), decimal.Decimal(2), None, decimal.Decimal(4)] * 15), ""),
    ],
)
def test_labels_and_gaps_arrive_as_such(trial, library, cells, levels):
    found, saved = predictor(trial, cells, library)
    assert saved.get("levels", []) == levels.split()
    assert found.design.left_out.rows_without_predictor == 15


def test_an_ordered_outcome_is_ordinal(trial):
    trial["grade"] = pd.qcut(trial["y"], 3, labels=["weak", "fair", "best"])
    found = farrier.analyse_regression(trial, "grade", predictors=["dose"])
    assert found.fit.settings.family == "ordinal"
    assert found.fit.coefficients.lower[0] > 0


def test_dates_of_every_kind_are_days(trial):
    def fitted(dates):
        table = {"seen": dates, "level": trial["level"].to_numpy()}
        return farrier.analyse_curve(table, "seen", "level", method="rvm")

    seen = trial["seen"]
    plain = fitted(seen)
    assert plain.tables["curve"]["seen"][0] == str(seen.min().date())
    in_polars = pl.Series(seen.dt.date.tolist())
    zoned = in_polars.cast(pl.Datetime).dt.replace_time_zone("Asia/Tokyo")
    for dates in (
        seen.to_numpy(),
        seen.dt.date.tolist(),
        seen.dt.tz_localize("Asia/Tokyo"),
        in_polars,
        zoned,
    ):
        assert fitted(dates).summary == plain.summary


def test_long_ids_stay_apart(trial):
    trial["clinic"] = 2**60 + np.arange(len(trial)) % 8
    found = farrier.analyse_regression(trial, "y", predictors=["dose"], cluster="clinic")
    assert sorted(found.fit.clusters.name) == [str(2**60 + k) for k in range(8)]


def test_a_label_may_be_given_as_its_column_holds_it(trial):
    assert farrier.analyse_regression(trial, "cured", predictors="dose", event=False).coding.event == "false"


circular = []
circular.append(circular)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"x": None}, "x must be given"),
        ({"x": X[:5]}, "y"),
        ({"x": X * np.nan}, "x"),
        ({"x": np.empty((0, 3))}, "x"),
        ({"x": np.ones((7, 2, 2))}, "x"),
        ({"x": X.astype(complex)}, "x cannot hold"),
        ({"x": X.astype(str)}, "must be a number"),
        ({"x": circular}, "nested too deeply"),
        ({"x": pd.DataFrame({"a": list("abcdefg")})}, 'column "a" holds labels'),
        ({"x": {"rows": 7, "columns": 1, "values": [1], "column_starts": [0, 1], "row_indices": [9]}}, "x"),
        ({"x": {"rows": 7, "columns": 9, "values": [1]}}, "x"),
        ({"y": object()}, "y cannot hold"),
        ({"y": X}, "y must be a list of numbers"),
        ({"y": "abc"}, "y must be a list of numbers"),
        ({"chains": -1}, "chains must be a whole number"),
        ({"chains": 10**400}, "chains must be a whole number"),
        ({"seed": 2**32}, "seed must be a whole number"),
        ({"keep_draws": 1}, "keep_draws must be true or false"),
        ({"expected_signals": np.nan}, "expected_signals must be"),
        ({"family": "\ud800"}, "family must be one of"),
        ({"slab": "wide"}, 'slab must be a number, or "learn"'),
        ({"prior": {"nme": "laplace"}}, "prior.nme is not an option"),
        ({"sigma_prior": {"shape": 1}}, "sigma_prior.scale must be given"),
        ({"unpenalized": [99]}, "unpenalized"),
        ({"cluster": ["a", None] * 3 + ["b"]}, r"cluster\[1\]"),
    ],
)
def test_bad_options_are_refused_by_name(options, said):
    with pytest.raises(farrier.FarrierError, match=said):
        farrier.fit_regression(**{"x": X, "y": Y} | options)


@pytest.mark.parametrize(
    "table",
    [
        X,
        {},
        {"y": Y, "a": [1, 2]},
        {"y": Y, "a": X},
        {"y": Y, "a": 3},
        {"y": Y, "a": [[1]] * 7},
        {"y": Y, "a": Y * 1j},
        {"y": Y, "a": [datetime.date(2020, 1, 1), object()] * 9},
        pd.DataFrame(X, columns=["y", "a", "a"]),
        pd.DataFrame({"y": [], "a": []}),
        pl.LazyFrame({"y": Y}),
    ],
)
def test_bad_tables_are_refused(table):
    with pytest.raises(farrier.FarrierError):
        farrier.analyse_regression(table, "y")


@pytest.mark.parametrize(
    "text", ["", "{}", "[" * 100_000, 3, '{"format": "farrier-model", "version": 99}'], ids=range(5)
)
def test_bad_models_are_refused(text):
    with pytest.raises(farrier.FarrierError) as raised:
        farrier.read_model(text)
    assert raised.value.code == "invalid-model"


@pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's count of peak memory.")
@pytest.mark.parametrize("made", ["x", "x.T", "pandas.DataFrame(x.T, copy=False)"])
def test_a_large_matrix_is_copied_once(made):
    # The core refuses `level` once it holds the matrix, so it does no work of its own.
    script = f"""
import farrier, numpy, re{", pandas" if "pandas" in made else ""}
peak = lambda: 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
x = numpy.random.default_rng(1).random((2500, 2500))
given, before = {made}, peak()
try:
    farrier.fit_regression(given, x[0], level=2)
except farrier.FarrierError:
    print((peak() - before) / x.nbytes)
"""
    assert 0.9 < float(subprocess.check_output([sys.executable, "-c", script])) < 1.3
