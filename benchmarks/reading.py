"""Counts how many cases are read rightly, left unread and misread: python -m benchmarks.reading FILE.yaml..."""

import sys
from collections import Counter
from pathlib import Path

import yaml

from tests.support.cases import verdict


def main():
    for file in map(Path, sys.argv[1:]):
        cases = yaml.safe_load(file.read_bytes())
        playable = Counter(verdict(case)[0] for case in cases if "stops" not in case)
        traps = Counter(verdict(case)[0] for case in cases if "stops" in case)
        print(
            f"{file.name}: {playable['right']} of {playable.total()} read, {playable['wrong']} misread; "
            f"stopped at {traps['right']} of the {traps.total()} that no bot should play"
        )


if __name__ == "__main__":
    main()
