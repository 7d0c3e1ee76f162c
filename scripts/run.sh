#!/bin/sh
# Finds a Python that is new enough, and runs run.py with it. run.cmd does the same on Windows.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)

for python in "$root/.venv/bin/python" "${PYTHON:-python3}" python3.15 python3.14 python3.13 \
    python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$root/scripts/run.py" "$@"
    fi
done
found=$("${PYTHON:-python3}" --version 2>&1) || found=none
echo "Ten Steps needs Python 3.11 or newer (found: $found)." >&2
echo "Install one from python.org, or name it: PYTHON=/path/to/python3 scripts/$1" >&2
exit 1
