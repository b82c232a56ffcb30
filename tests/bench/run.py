"""Runs the benchmarks of a build folder, prints a table, and writes its figures to bench.json there.

Usage: run.py BUILD [module] [interfaces] [db]
"""
import sys

import db_figures
import interface_figures
import module_figures
from table import publish

PARTS = {"module": module_figures, "interfaces": interface_figures, "db": db_figures}

if __name__ == "__main__":
    figures, targets = {}, {}
    for name in sys.argv[2:] or PARTS:
        figures.update(PARTS[name].figures())
        targets.update(PARTS[name].TARGETS)
    publish(figures, targets, "bench.json")
