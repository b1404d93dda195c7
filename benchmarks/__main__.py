"""`python -m benchmarks [NAME...]` prints Markdown tables. Run it on an idle Linux machine."""

import os
import subprocess
import sys

from mvclust._utils.threads import ONE_THREAD
from mvclust.errors import unknown
from mvclust.experiment.plan import cpu_model

NAMES = (
    *("solvers", "commands", "reading", "anchors", "cofuse_scale", "peers", "literal", "libraries"),
    *("harness", "fits", "scaling", "recent", "classic", "snf_peer", "isolet"),
    *("false_alarms", "significance", "choose_k", "confidence", "seeding", "best_epoch"),
)

if unknown_names := set(sys.argv[1:]) - set(NAMES):
    sys.exit(str(unknown("benchmark", min(unknown_names), NAMES)))
print(f"{cpu_model()}, {os.cpu_count()} cores, one thread per fit\n")
for name in sys.argv[1:] or NAMES:
    print(f"## {name}\n", flush=True)
    python = ".venv-peers/bin/python" if name in ("peers", "snf_peer") else sys.executable
    subprocess.run([python, "-m", f"benchmarks.{name}"], env=os.environ | ONE_THREAD, check=True)
