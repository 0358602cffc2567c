"""Asks the program case-answers."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SECOND = 705_600_000


def ask(program: list[str], mode: str, path: Path) -> list[Any]:
    printed = subprocess.run([*program, mode, path], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return [json.loads(line) for line in printed.splitlines()]
