"""Measures Townsfolk over real sockets on loopback, and prints each figure beside its goal.

Every answer is checked, except those to free lines. The exit status is 1 if one
was wrong, and 0 if goals were only missed.
"""

import argparse
import gc
import sys
import traceback
from compileall import compile_dir
from functools import partial
from time import perf_counter

import uvloop

from benchmarks.rig import rival
from benchmarks.rig.report import HEADING, hardware
from benchmarks.rig.servers import Fault
from benchmarks.scenarios import SCENARIOS, Scenario, free, talk
from tests.kit import ROOT
from townsfolk.gateway.limits import room_for

MOST_PLAYERS = 10_000


async def report(scenario: Scenario) -> int:
    """Print a scenario's figures as they come, and return how many missed their goals."""
    missed = 0
    async for figure in scenario():
        print(figure, flush=True)
        missed += figure.missed
    return missed


def parse_options() -> argparse.Namespace:
    listing = "\n".join(f"  {name:10} {each.__doc__}" for name, each in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        epilog=f"scenarios:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="default: all of them")
    parser.add_argument(
        "--evennia",
        action="store_true",
        help=f"add Evennia, installed in {rival.VENV}",
    )
    parser.add_argument(
        "--evennia-python",
        default=sys.executable,
        metavar="PYTHON",
        help="what to install it with, which must be 3.12 or later",
    )
    options = parser.parse_args()
    if unknown := [name for name in options.scenarios if name not in SCENARIOS]:
        parser.error(f"there is no scenario {unknown[0]}; choose from {', '.join(SCENARIOS)}")
    return options


def main() -> None:
    options = parse_options()
    scenarios = dict(SCENARIOS)
    if options.evennia:
        try:
            rival.install(options.evennia_python)
        except (Fault, OSError) as fault:
            sys.exit(f"{fault}\nEvennia needs Python 3.12 or later: name one in --evennia-python.")
        scenarios["talk"] = partial(talk.groups, evennia=True)
        scenarios["free"] = partial(free.free, evennia=True)
    # An installed copy has its bytecode, which a checkout may lack.
    compile_dir(ROOT / "server", quiet=1)
    room_for(MOST_PLAYERS)
    # A collection here would be taken for a delay in the server.
    gc.disable()
    print(hardware())
    start, missed, faults = perf_counter(), 0, 0
    for name in options.scenarios or scenarios:
        print(f"\n**{name}**: {SCENARIOS[name].__doc__}\n\n{HEADING}", flush=True)
        try:
            missed += uvloop.run(report(scenarios[name]))
        except Fault as fault:
            print(f"\nFAULT: {fault}")
            faults += 1
        except Exception:
            # The other scenarios take minutes, and their figures are still wanted.
            traceback.print_exc()
            faults += 1
        gc.collect()
    print(f"\nGoals missed: {missed}. Faults: {faults}. This took {perf_counter() - start:.0f} s.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
