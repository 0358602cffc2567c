"""Writes the conformance cases, with the C++ player's answers."""

import argparse
import json
from pathlib import Path
from typing import Any

import manual_cases
import random_cases
from answers import Json, ask


def rounded(value: Any, digits: int) -> Any:
    if isinstance(value, list):
        return [rounded(item, digits) for item in value]
    if isinstance(value, float):
        value = round(value, digits)
        return int(value) if value.is_integer() else value
    return value


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f"{text}\n".encode())


def write_cases(path: Path, cases: list[Json]) -> None:
    """A call to a line, so that a change to the player's rules shows in a diff."""
    texts = [f'{{"name":{compact(case["name"])},"clip":{compact(case["clip"])},"calls":[\n'
             + ",\n".join(compact(line) for line in case["calls"]) + "\n]}" for case in cases]
    write(path, f'{{"version":1,"atlas":"atlases/{path.name}","cases":[\n' + ",\n".join(texts) + "\n]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="case-answers")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for name, (atlas, cases) in ({"manual": manual_cases.make_file()} | random_cases.make_files(given.seed)).items():
        path = given.folder / f"{name}.json"
        write(given.folder / "atlases" / path.name, compact(atlas).replace(']},{"name"', ']},\n{"name"'))
        for case in cases:
            case["calls"] = [{"call": call} for call in case["calls"]]
        write_cases(path, cases)
        for line, answer in zip((line for case in cases for line in case["calls"]), ask([given.program], "cpp", path)):
            line |= {key: rounded(value, 8 if key == "progress" else 3) for key, value in answer.items()}
        write_cases(path, cases)
    write(given.folder / "refused/atlases.json", "[\n" + ",\n".join(map(compact, manual_cases.make_refused())) + "\n]")


if __name__ == "__main__":
    main()
