"""The errata's check and the fixed edition against reading the editions. Run: python benchmarks/errata.py"""

import time
from collections.abc import Callable

from transcribe.errata.check.running import check_errata
from transcribe.errata.evidence import Evidence
from transcribe.errata.fixed import resolve_edition
from transcribe.errata.ledger import Ledger
from transcribe.verify.proofs.obligations import BY_ID
from transcribe.workspace.editions import load_editions
from transcribe.workspace.folder import Workspace, find_workspace


def cpu_seconds(work: Callable[[Workspace], object]) -> float:
    start = time.process_time()
    work(find_workspace())
    return time.process_time() - start


if __name__ == "__main__":
    baseline = cpu_seconds(load_editions)
    print(f"baseline, reading every edition: {baseline:.2f} s")
    jobs: dict[str, Callable[[Workspace], object]] = {
        "2025+fixes": lambda workspace: resolve_edition(workspace, "2025+fixes"),
        "triage": lambda workspace: list(Ledger(Evidence(workspace)).problems()),
        "errata check": lambda workspace: check_errata(Evidence(workspace), BY_ID),
    }
    for name, job in jobs.items():
        seconds = cpu_seconds(job)
        print(f"{name}: {seconds:.2f} s, {seconds / baseline:.1f} times the baseline")
