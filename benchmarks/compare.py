"""The whole comparison against the start-up of its libraries. Run: python benchmarks/compare.py"""

from measuring import measure

RUNS = 5


def cpu_seconds(*arguments: str) -> float:
    """The least CPU time of a few runs of Python, each in a new process."""
    return min(measure(*arguments)[0] for _ in range(RUNS))


if __name__ == "__main__":
    baseline = cpu_seconds("-c", "import typer, ruamel.yaml, rich.console")
    print(f"baseline: {baseline:.3f} s")
    for command in (["compare", "1998", "2025"], ["--help"]):
        seconds = cpu_seconds("-m", "transcribe", *command)
        print(f"transcribe {' '.join(command)}: {seconds:.3f} s, {seconds / baseline:.1f} times the baseline")
