"""Building the site against one comparison of two editions. Run: python benchmarks/site_build.py"""

import tempfile
import time
from pathlib import Path

from measuring import measure

if __name__ == "__main__":
    baseline, _ = measure("-m", "transcribe", "compare", "1998", "2025")
    print(f"baseline, compare 1998 2025: {baseline:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        seconds, megabytes = measure("-m", "transcribe", "site", "--out", folder)
        elapsed = time.perf_counter() - start
        sizes = [path.stat().st_size for path in Path(folder).rglob("*.html")]
    print(f"site: {seconds:.1f} s, {seconds / baseline:.0f} times the baseline, {megabytes:.0f} MB")
    print(f"elapsed: {elapsed:.1f} s")
    print(f"{len(sizes)} pages, {sum(sizes) / 1e6:.0f} MB, the largest {max(sizes) / 1e3:.0f} kB")
