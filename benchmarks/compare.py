"""The whole comparison against the start-up of its libraries. Run: python benchmarks/compare.py"""

import resource
import subprocess
import sys

RUNS = 5


def cpu_seconds(*arguments: str) -> float:
    """The least CPU time of a few runs of Python, each in a new process."""
    times = []
    for _ in range(RUNS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


if __name__ == "__main__":
    baseline = cpu_seconds("-c", "import typer, ruamel.yaml, rich.console")
    print(f"baseline: {baseline:.3f} s")
    for command in (["compare", "1998", "2025"], ["--help"]):
        seconds = cpu_seconds("-m", "transcribe", *command)
        print(f"transcribe {' '.join(command)}: {seconds:.3f} s, {seconds / baseline:.1f} times the baseline")
