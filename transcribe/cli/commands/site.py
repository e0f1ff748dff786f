"""`transcribe site`."""

import typer

from transcribe.cli import options
from transcribe.cli.output import print_lines, warn


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=options.Panel.PUBLISH)(site)


def site(
    context: typer.Context,
    out: options.OutOption,
    force: options.ForceOption = False,
) -> None:
    """Write the review site: the editions side by side, the errata, and the corrected figures.

    Example: transcribe site --out build/site
    """
    from transcribe.site.build import site_files
    from transcribe.site.folder import write_site
    from transcribe.site.links import OVERVIEW

    files = site_files(options.workspace_of(context))
    for path in write_site(out, files, force=force):
        warn(
            f"{path} is no longer part of the site, but was edited, so it stays. Delete it, or give --force."
        )
    pages = sum(name.endswith(".html") for name in files)
    print_lines([f"Wrote {pages} pages. Open {(out / OVERVIEW).resolve().as_uri()}"])
