"""Rendering every page of the site."""

from collections.abc import Iterator
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined

from transcribe.diagram.marks import SIGNS, MarkKind
from transcribe.diagram.style import DARK, LIGHT, stylesheet
from transcribe.errata.model import Status, Type
from transcribe.site import links
from transcribe.site.content import Content
from transcribe.site.filters import FILTERS
from transcribe.site.pages.corrected import corrected_page
from transcribe.site.pages.differences import differences_page, triaged_differences
from transcribe.site.pages.errata import errata_pages
from transcribe.site.pages.overview import overview_page
from transcribe.site.pages.page import Page
from transcribe.site.pages.state import state_pages
from transcribe.site.panels import Panels
from transcribe.workspace.folder import Workspace

_STYLES = ("base", "arms", "lists", "print")
_SCRIPTS = ("page", "differences", "lists")


def site_files(workspace: Workspace) -> dict[str, str | bytes]:
    """Every file of the site, by its path from the site's root."""
    content = Content(workspace)
    environment = _environment(content)
    files: dict[str, str | bytes] = {
        "assets/site.css": "\n".join(
            [*(_asset(f"{name}.css") for name in _STYLES), _mark_colours(), stylesheet()]
        ),
        "assets/site.js": "\n".join(_asset(f"{name}.js") for name in _SCRIPTS),
    }
    for page in _pages(content, Panels(content)):
        template = environment.get_template(page.template)
        files[page.path] = template.render(page.values, page=page, root=links.root_from(page.path))
    return files


def _pages(content: Content, panels: Panels) -> Iterator[Page]:
    listed = triaged_differences(content)
    yield overview_page(content, listed)
    yield differences_page(listed)
    yield from state_pages(content, panels)
    yield from errata_pages(content, panels, listed)
    yield corrected_page(content)


def _asset(name: str) -> str:
    return (resources.files("transcribe.site") / "assets" / name).read_text(encoding="utf-8")


def _environment(content: Content) -> Environment:
    environment = Environment(
        loader=PackageLoader("transcribe.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    menu = {
        "Overview": links.OVERVIEW,
        "Differences": links.DIFFERENCES,
        "Errata": links.ERRATA,
        "Corrected": links.CORRECTED,
    }
    environment.globals.update(content=content, links=links, menu=menu, SIGNS=SIGNS, Status=Status, Type=Type)
    environment.filters.update(FILTERS, erratum=content.catalogue.named)
    return environment


def _mark_colours() -> str:
    """The marks' colours for the badges outside the drawings."""
    rules = []
    for kind in MarkKind:
        strong, tint = (
            f"light-dark({x},{y})" for x, y in zip(LIGHT.marks[kind], DARK.marks[kind], strict=True)
        )
        rules.append(
            f":root{{--{kind}:{strong};--{kind}-tint:{tint}}}.badge.is-{kind}{{--mark:var(--{kind})}}"
        )
    return "\n".join(rules)
