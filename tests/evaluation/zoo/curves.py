"""The curves that `ordo verify` measured, with the growth that the label gives along each."""

import json
import math
from pathlib import Path

import formulas
from trials import Json, Trial


def paces_of(curve: Json) -> dict[str, float]:
    """A size stands still, lags behind the axis as its square root, or keeps up with it."""
    first, last = curve["points"][0], curve["points"][-1]
    rises = {size: math.log(last[size] / first[size]) for size in first}
    return {size: round(2 * rise / rises[curve["axis"]]) / 2 for size, rise in rises.items()}


def stored_curve(trial: Trial, curve: Json) -> Json:
    truth = formulas.along(trial.growth_all, paces_of(curve))
    return {
        "name": f"{trial.path.name}, {curve['pattern']} along {curve['axis']}",
        "truth": [int(truth.is_exponential), truth.power, truth.logs],
        "breakpoint": curve["breakpoint"],
        "held_small": curve["held_small"],
        "sizes": [point[curve["axis"]] for point in curve["points"]],
        "costs": [round(cost - curve["start_up"]) for cost in curve["costs"]],
        "loops": [[round(each, 1) if each < 1000 else round(each) for each in loop["passes"]]
                  for loop in curve["loops"]],
    }


def write_curves(path: Path, trials: list[Trial], results: Json) -> None:
    """Where time disagrees, the counts ended before the growth of the label set in."""
    answers = [(trial, results[trial.path.name]["verify"]) for trial in trials]
    lines = [json.dumps(stored_curve(trial, curve), separators=(",", ":"))
             for trial, answer in answers if not answer.get("time_disagrees")
             for curve in answer.get("curves", []) if len(curve["points"]) > 1]
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
