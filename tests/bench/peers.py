"""Times the Python peers: one job a line on stdin, one reply a line on stdout."""

import io
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import mlpack
import numpy as np
import pandas as pd
import scipy
import sklearn
from numpy.typing import NDArray
from scipy.optimize import linprog
from sklearn.linear_model import Perceptron, SGDClassifier, SGDRegressor

Rows = NDArray[np.float64]
Labels = NDArray[np.int32]
Options = dict[str, Any]
Timed = dict[str, Any]
Result = TypeVar("Result")

METHOD = json.loads(sys.argv[1])


def best_time(
    call: Callable[[], Result], read: Callable[[Result], list[float]] | None
) -> Timed:
    """Times a call as timing.ts does. `read` is None where the run is by design another one."""
    best, spent, batches = float("inf"), 0.0, 0
    while True:
        began, calls, taken = time.perf_counter(), 0, 0.0
        while taken < METHOD["batchMilliseconds"]:
            result = call()
            calls += 1
            taken = (time.perf_counter() - began) * 1000
        best, spent, batches = min(best, taken / calls), spent + taken, batches + 1
        is_enough = (
            spent > METHOD["totalMilliseconds"] and batches >= METHOD["leastBatches"]
        )
        if is_enough or spent > METHOD["longMilliseconds"]:
            return {"milliseconds": best} | ({"answer": read(result)} if read else {})


def sklearn_model(options: Options) -> Any:
    shared = {
        "max_iter": options["maxEpochs"],
        "tol": None,
        "shuffle": "order" in options,
    }
    constant = {
        "penalty": None,
        "learning_rate": "constant",
        "eta0": options.get("rate", 1),
    }
    match options.get("rule"):
        case "averaged":
            return SGDClassifier(loss="perceptron", average=True, **shared, **constant)
        case "widrow-hoff":
            return SGDRegressor(**shared, **constant)
    return Perceptron(**shared)


def sklearn_weights(model: Any) -> list[float]:
    return [*model.coef_.ravel().tolist(), model.intercept_.item()]


def mlpack_trainer(x: Rows, y: Labels, options: Options) -> Callable[[], Any]:
    """mlpack gives a tie to the class that it meets first, and so would pass over the first row.

    With the last row moved to the front it passes over that one, and then makes the others' run.
    """
    rows, labels = np.roll(x, 1, axis=0), np.roll(y, 1).astype(np.intp)
    epochs = options["maxEpochs"]
    return lambda: mlpack.perceptron(
        training=rows, labels=labels, max_iterations=epochs
    )["output_model"]


def mlpack_weights(model: Any, last_row: Rows) -> list[float]:
    """The positive class's weights, after the one visit that the move left out."""
    fitted = model.get_cpp_params()["PerceptronModel"]["p"]
    weights, row = (
        np.append(fitted["weights"][1], fitted["biases"][0][1]),
        np.append(last_row, 1),
    )
    return (weights - row if weights @ row >= 0 else weights).tolist()


def train(x: Rows, y: Labels, options: Options) -> dict[str, Timed]:
    rule, order = options.get("rule"), options.get("order")
    if (
        "kernel" in options
        or rule in ("pocket", "batch")
        or order in ("restart", "random")
    ):
        return {}
    is_two = y.max() == 1
    targets = 2.0 * y - 1 if rule == "widrow-hoff" else y
    read = sklearn_weights if is_two and not order else None
    peers = {
        "scikit-learn": best_time(lambda: sklearn_model(options).fit(x, targets), read)
    }
    if not rule and not order:
        read = partial(mlpack_weights, last_row=x[-1]) if is_two else None
        peers["mlpack"] = best_time(mlpack_trainer(x, y, options), read)
    return peers


def predict(x: Rows, y: Labels, options: Options) -> dict[str, Timed]:
    fitted, packed = sklearn_model(options).fit(x, y), mlpack_trainer(x, y, options)()
    parameters = packed.get_cpp_params()
    *weights, bias = mlpack_weights(packed, x[-1])
    parameters["PerceptronModel"]["p"]["weights"] = np.outer([-1, 1], weights)
    parameters["PerceptronModel"]["p"]["biases"] = np.array([[-bias, bias]])
    packed.set_cpp_params(parameters)

    def count(labels: Labels) -> list[float]:
        return [int(labels.sum())]

    def with_mlpack() -> Labels:
        return mlpack.perceptron(input_model=packed, test=x)["predictions"]

    return {
        "scikit-learn": best_time(lambda: fitted.predict(x), count),
        "mlpack": best_time(with_mlpack, count),
    }


def verdict(x: Rows, y: Labels) -> dict[str, Timed]:
    """The faster of the linear program and its dual."""
    signed = (2.0 * y - 1)[:, None] * np.column_stack([x, np.ones(len(x))])
    rows, width = signed.shape
    infeasible = 2

    def has_separator() -> bool:
        found = linprog(
            np.zeros(width), A_ub=-signed, b_ub=-np.ones(rows), bounds=(None, None)
        )
        return found.status == 0

    def lacks_witness() -> bool:
        equations = np.vstack([signed.T, np.ones(rows)])
        found = linprog(
            np.zeros(rows), A_eq=equations, b_eq=np.append(np.zeros(width), 1)
        )
        return found.status == infeasible

    times = [
        best_time(form, lambda yes: [int(yes)])
        for form in (has_separator, lacks_witness)
    ]
    return {"HiGHS": min(times, key=lambda timed: timed["milliseconds"])}


def run(task: str, options: Options, folder: Path) -> dict[str, Timed]:
    if task == "read":
        text = (folder / "x").read_bytes()
        marks = {"sep": ";", "decimal": ","} if b";" in text[:100] else {}
        return {
            "pandas": best_time(
                lambda: pd.read_csv(io.BytesIO(text), **marks), lambda rows: [len(rows)]
            )
        }
    y = np.fromfile(folder / "y", dtype=np.int32)
    x = np.fromfile(folder / "x").reshape(len(y), -1)
    if task == "verdict":
        return verdict(x, y)
    return predict(x, y, options) if task == "predict" else train(x, y, options)


def main() -> None:
    tools = {"scikit-learn": sklearn, "mlpack": mlpack, "SciPy": scipy, "pandas": pd}
    versions = ", ".join(f"{name} {tool.__version__}" for name, tool in tools.items())
    print(json.dumps(versions), flush=True)
    for line in sys.stdin:
        job = json.loads(line)
        print(
            json.dumps(run(job["task"], job["options"], Path(job["folder"]))),
            flush=True,
        )


if __name__ == "__main__":
    main()
