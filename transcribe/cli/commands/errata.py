"""`transcribe errata list | show | new | fill | check | issue`."""

from typing import Annotated

import typer

from transcribe.cli import options
from transcribe.cli.options import CheckFormat
from transcribe.cli.output import print_json, print_lines

Names = Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Ids or aliases. Default: all.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True,
        help="The defects of each edition, and their fixes.\n\nExample: transcribe errata list",
    )
    for command in (fill, check):
        group.command(command.__name__.rstrip("_"))(command)
    app.add_typer(group, name="errata", rich_help_panel=options.Panel.DEFECTS)


def fill(context: typer.Context, names: Names = None) -> None:
    """Add the verdicts and box citations that records lack, from their signs and the transcriptions.

    Example: transcribe errata fill flow-off-swapped
    """
    from transcribe.errata.evidence import Evidence
    from transcribe.errata.fill import fill_errata

    written = fill_errata(Evidence(options.workspace_of(context)), names or ())
    print_lines([f"filled {path}" for path in written] or ["Nothing was lacking."])


def check(
    context: typer.Context, names: Names = None, format: options.CheckFormatOption = CheckFormat.TEXT
) -> None:
    """Check citations, quotations, verdicts and fixes against the transcriptions and the prose.

    Example: transcribe errata check
    """
    from transcribe.errata.check import check_errata, summary
    from transcribe.errata.evidence import Evidence
    from transcribe.errata.problems import exit_code_of
    from transcribe.report.escaping import annotation
    from transcribe.report.problems import problem_annotations, problems_json, problems_text

    checked = check_errata(Evidence(options.workspace_of(context)), names or ())
    if format is CheckFormat.JSON:
        quotations = checked.quotations
        counts = {"verified": quotations.verified, "unverified": sum(quotations.unverified.values())}
        problems = problems_json(checked.problems)
        print_json({"errata": len(checked.errata), "quotations": counts, "problems": problems})
    elif format is CheckFormat.GITHUB:
        print_lines([*problem_annotations(checked.problems), annotation(summary(checked), level="notice")])
    else:
        print_lines([*problems_text(checked.problems), summary(checked)])
    raise typer.Exit(exit_code_of(checked.problems))
