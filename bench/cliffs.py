"""Looks for cliffs: times every mode, twist, observation and command, and prints the worst first.

Each row is compared with the plainest job of its kind, by processor time, at a usual size and at
ten times that. The rows are in rows/. Arguments are patterns that a row's line must all match, as
in `cliffs.py ^Python 'dark|ring'`; the pattern `target` picks the rows that have one.
"""

import re
import sys

from rows import Row
from rows.commands import command_rows
from rows.library import call_rows, vector_rows
from rows.page import page_rows


def is_chosen(row: Row) -> bool:
    line = row.name + (" target" if row.target else "")
    return all(re.search(pattern, line) for pattern in sys.argv[1:])


def measure(row: Row) -> tuple[float, str]:
    """The two take turns, and the quickest of each counts, since noise only ever adds."""
    both = row.job(), row.plain()
    turns = [[each() for each in both] for _ in range(row.turns)]
    seconds, plain = map(min, zip(*turns, strict=True))
    ratio = seconds / plain
    verdict = (
        f"{'MISSES' if ratio > row.target else 'meets'} {row.target:.3g}" if row.target else ""
    )
    return ratio, f"{ratio:8.2f} x {row.beside:10}{seconds * 1e6:14,.3f} us  {verdict:12}{row.name}"


rows = [*vector_rows(), *call_rows(), *command_rows(), *page_rows()]
chosen = {row.name: row for row in rows if is_chosen(row)}
for _, line in sorted(map(measure, chosen.values()), reverse=True):
    print(line)
