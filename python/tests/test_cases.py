"""The cases that tests/hosts/README.md describes."""

import json
import math
import re
from functools import reduce

import numpy as np
import pytest

import farrier
from conftest import SHARED, shared_table

pytestmark = pytest.mark.filterwarnings("ignore::farrier.FarrierWarning")
CASES = json.loads((SHARED / "cases.json").read_text(encoding="utf-8"))


def run(case, library="pandas", **more):
    options = case["options"] | more
    if "table" in case:
        options["table"] = shared_table(case["table"], library)
    if "model" in case:
        options["model"] = farrier.read_model((SHARED / case["model"]).read_text(encoding="utf-8"))
    result = getattr(farrier, case["function"])(**options)
    if "then" in case:
        return getattr(farrier, case["then"]["function"])(result, **case["then"]["options"])
    return result


def sentences(case, result):
    said = getattr(result, "summary", [])
    return [re.sub("[0-9]+([.,][0-9]+)*", "#", text) for text in said] if "sampled" in case else said


def codes(result):
    return [warning.code for warning in getattr(result, "warnings", [])]


def values_at(result, path):
    match path.split("."):
        case ["tables", table]:
            found = list(result.tables[table].columns)
        case ["tables", table, column]:
            found = result.tables[table][column].to_list()
        case keys:
            found = np.ravel(reduce(getattr, keys, result)).tolist()
    return [None if isinstance(value, float) and math.isnan(value) else value for value in found]


def record(case):
    seeds = [{"seed": seed} for seed in (1, 2, 3)] if "sampled" in case else [{}]
    first, *others = (run(case, **seed) for seed in seeds)
    # A sentence whose words depend on the draws is not the same in every host.
    steady = [s for s in sentences(case, first) if all(s in sentences(case, other) for other in others)]
    case |= {"sentences": steady, "warnings": codes(first)}
    long = run(case, target_ess=10_000) if "sampled" in case else first
    for value in case["values"]:
        value["is"] = [
            float(f"{v:.12g}") if isinstance(v, float) else v for v in values_at(long, value["at"])
        ]
        if "sd" in value:
            value["within"] = round(5 * max(filter(None, values_at(long, value["sd"]))) / math.sqrt(400), 3)
    (SHARED / "cases.json").write_text(json.dumps(CASES, ensure_ascii=False), encoding="utf-8")


@pytest.mark.parametrize("library", ["pandas", "polars"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, library, pytestconfig):
    if "error" in case:
        with pytest.raises(farrier.FarrierError, match=case["error"]["option"]) as raised:
            run(case, library)
        assert raised.value.code == case["error"]["code"]
        return
    if pytestconfig.getoption("record") and library == "pandas":
        record(case)
    result = run(case, library)
    assert set(case["sentences"]) <= set(sentences(case, result))
    assert codes(result) == case["warnings"]
    for value in case["values"]:
        assert values_at(result, value["at"]) == pytest.approx(value["is"], abs=value["within"]), value["at"]
