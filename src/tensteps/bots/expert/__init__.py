"""The expert: it estimates the hidden cards, then scores its options. See docs/bots.md."""

import os

# Its matrices are tiny, and BLAS's spare threads would only spin. NumPy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
