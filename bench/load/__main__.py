"""Loads real servers over real sockets on loopback. Run as `python -m bench.load SCENARIO`."""

import argparse
import resource
from pathlib import Path

import uvloop

from bench.load import ai, compare, history, nodes, peer, progress, scale, unwatched
from bench.load.stalls import meter

_TIMED = (peer, compare, scale, history, progress, ai, nodes, unwatched)
SCENARIOS = {each.__name__.split(".")[-1]: each for each in _TIMED} | {"stalls": meter}

parser = argparse.ArgumentParser(
    description=" ".join(f"{name}: {each.__doc__}" for name, each in SCENARIOS.items())
)
parser.add_argument("scenario", choices=SCENARIOS)
parser.add_argument("--seconds", type=float, default=8, help="the length of a timed stretch")
parser.add_argument("--only", help="for stalls: the cases whose row holds this text")
parser.add_argument("--against", type=Path, help="for compare: another checkout, already built")
parser.add_argument("--rate", type=float, help="for compare: moves a second, instead of flat out")
arguments = parser.parse_args()
if arguments.scenario == "compare" and not (
    arguments.against and (arguments.against / "src").is_dir()
):
    parser.error("compare needs --against, a checkout of Ten Steps")

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
if arguments.scenario == "stalls":
    meter.report(arguments.only or "")
elif arguments.scenario == "compare":
    uvloop.run(compare.run(arguments.against, arguments.seconds, arguments.rate))
else:
    uvloop.run(SCENARIOS[arguments.scenario].run(arguments.seconds))
