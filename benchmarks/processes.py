"""Measuring a Python process, its imports and its children included. Needs a Unix."""

import os
import subprocess
import sys
from pathlib import Path


def measure(*arguments: str | Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    process = subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: python {' '.join(map(str, arguments))}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
