"""check.py CASE-ANSWERS cpp|c FOLDER: runs the conformance cases on the C++ player, or through the C interface."""

import json
import math
import sys
from pathlib import Path
from typing import Any

from answers import SECOND, Json, ask


def same(got: Any, wanted: Any, tolerance: float) -> bool:
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(same(a, b, tolerance) for a, b in zip(got, wanted))
    if type(got) in (int, float) and isinstance(wanted, str):
        return math.isclose(got, int(wanted) / SECOND, rel_tol=1e-15)  # C gives seconds.
    if type(got) in (int, float) and type(wanted) in (int, float):
        return bool(abs(got - wanted) <= tolerance)
    return type(got) is type(wanted) and bool(got == wanted)


def differences(got: Json, line: Json, language: str) -> list[str]:
    left_out = {"call"}
    if language == "c":
        left_out |= {"entered"} if line.get("quads") else {"entered", "additive"}
    return [f"{key} is {got.get(key)}, not {wanted}" for key, wanted in line.items()
            if key not in left_out and not same(got.get(key), wanted, 1e-6 if key == "progress" else 0.01)]


def check_cases(program: list[str], language: str, path: Path) -> tuple[int, list[str]]:
    lines = [(f"{path.name}, {case['name']}, call {index} {line['call']}", line)
             for case in json.loads(path.read_text("utf-8"))["cases"] for index, line in enumerate(case["calls"])]
    answers = ask(program, language, path)
    if len(answers) != len(lines):
        return 0, [f"{path.name}: {len(answers)} answers to {len(lines)} calls"]
    return len(lines), [f"{place}: {fault}" for (place, line), got in zip(lines, answers)
                        for fault in differences(got, line, language)]


def check_refusals(program: list[str], path: Path) -> list[str]:
    return [f"{item['name']}: the error is '{error}'"
            for item, error in zip(json.loads(path.read_text("utf-8")), ask(program, "refuse", path))
            if item["kind"] != "foreign" and (not error or ("newer" in error) != (item["kind"] == "newer"))]


def main() -> None:
    program, language, folder = sys.argv[1:-2], sys.argv[-2], Path(sys.argv[-1])
    results = [check_cases(program, language, path) for path in sorted(folder.glob("*.json"))]
    calls = sum(count for count, _ in results)
    faults = [fault for _, found in results for fault in found]
    if language == "cpp":
        faults += check_refusals(program, folder / "refused/atlases.json")
    print(*faults[:20], f"{calls} calls, {len(faults)} faults", sep="\n")
    if faults or not calls:
        raise SystemExit("If the player's rules have changed, make the cases again: see docs/conformance.md.")


if __name__ == "__main__":
    main()
