"""The `transcribe` command: its global options, and how failures become messages and exit codes."""

import importlib
import os
import pkgutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from transcribe.cli import commands
from transcribe.cli.output import survive_any_console
from transcribe.errors import TranscribeError


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"transcribe {version('ax25-transcribe')}")
        raise typer.Exit


def _global_options(
    context: typer.Context,
    root: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The workspace. Default: the nearest folder upwards with editions/."
        ),
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Settle what the SDL figures of AX.25 v2.2 say, edition by edition.

    Example: transcribe compare 1998 2025
    """
    context.obj = root


def build_app() -> typer.Typer:
    # Rich's own markup would take the brackets of MACHINE/STATE[/INPUT] for a tag.
    app = typer.Typer(
        name="transcribe", no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown"
    )
    app.callback()(_global_options)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main(arguments: list[str] | None = None) -> None:
    survive_any_console()
    try:
        try:
            build_app()(arguments, prog_name="transcribe")
        finally:
            sys.stdout.flush()
    except TranscribeError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    except BrokenPipeError:
        # Python flushes stdout once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)
