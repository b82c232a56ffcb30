"""Figures beside their targets."""
import json
import operator

from programs import BUILD

BOUNDS = {"or less": operator.le, "or more": operator.ge}


def publish(figures, targets, file_name):
    """Prints the table, and writes the figures into the build folder. Says whether every target is met."""
    rounded = {key: round(value, 4) for key, value in figures.items()}
    (BUILD / file_name).write_text(json.dumps(rounded, indent=2) + "\n")
    print(f"{'key':<32}{'result':>14}  target")
    all_met = True
    for key, value in rounded.items():
        line = f"{key:<32}{value:>14,.{0 if abs(value) >= 1000 else 3}f}"
        if key in targets:
            limit, bound = targets[key]
            met = BOUNDS[bound](value, limit)
            all_met = all_met and met
            line += f"  {f'{limit} {bound}':<16}{'met' if met else 'MISSED'}"
        print(line)
    return all_met
