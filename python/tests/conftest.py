import json
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import farrier

ROOT = Path(__file__).parents[2]
SHARED = ROOT / "tests/hosts"


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="rewrite what tests/hosts/cases.json expects")


def shared_table(name, library="pandas"):
    columns = json.loads((SHARED / "tables.json").read_text(encoding="utf-8"))[name]
    cells = {column["name"]: column["cells"] for column in columns}
    dates = [column["name"] for column in columns if column["type"] == "date"]
    if library == "polars":
        return pl.DataFrame(cells, strict=False).with_columns(pl.col(dates).str.to_date())
    return pd.DataFrame(cells).astype(dict.fromkeys(dates, "datetime64[s]"))


@pytest.fixture
def trial():
    return shared_table("trial").dropna()


@pytest.fixture(scope="session")
def analysis():
    table = shared_table("trial").dropna()
    return farrier.analyse_regression(
        table, "y", predictors=["dose", "age", "site", "smoker"], smooth=["age"]
    )


@pytest.fixture(scope="session")
def data():
    return farrier.simulate_regression(n=40, p=6, coefficients=[3, -2])
