"""Bringing a list of unreached rows up to date, with its reasons and comments kept."""

from typing import Any, NamedTuple

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.tokens import CommentToken

from transcribe.errors import IncompleteError, InputError
from transcribe.files import write_file
from transcribe.formats.yamltree import FORMAT
from transcribe.formats.yamlwriter import key_in, load_for_rewriting, yaml_text
from transcribe.verify.coverage.account import Coverage
from transcribe.verify.coverage.foreign import is_yaml
from transcribe.verify.coverage.listing import Status

UNEXPLAINED = "unexplained"


class Update(NamedTuple):
    removed: list[str]
    added: list[str]


def update_listing(coverage: Coverage) -> Update:
    """Removes what fires, names no row or is repeated, and adds the rest in a group with no reason yet."""
    listing = coverage.listing
    if not is_yaml(listing.file):
        raise InputError("is not YAML. Convert it with 'transcribe unreached import' first.", listing.file)
    for problem in coverage.unsound_runs():
        raise IncompleteError(f"{problem.message} The list is left as it was.", problem.file)
    unreached = coverage.unreached()
    update = Update([], [key for key, group in unreached.items() if group is None])
    document = load_for_rewriting(listing.file) if listing.file.exists() else CommentedMap(format=FORMAT)
    groups = _list_under(document, "groups")
    for group, written in zip(listing.groups, groups, strict=True):
        gone = []
        for at, row in enumerate(group.rows):
            if row.key not in unreached:
                gone.append(at)
                update.removed.append(row.key)
            unreached.pop(row.key, None)
        _remove_rows(written, gone)
    if update.added:
        _unexplained_rows(coverage, groups).extend(update.added)
    if update.removed or update.added:
        write_file(listing.file, yaml_text(document))
    return update


def _list_under(mapping: Any, name: str) -> Any:
    key = key_in(mapping, name)
    if not isinstance(mapping.get(key), list):
        mapping[key] = [] if mapping.get(key) is None else [mapping[key]]
    return mapping[key]


def _unexplained_rows(coverage: Coverage, groups: Any) -> Any:
    for group, written in zip(coverage.listing.groups, groups, strict=True):
        if group.name == UNEXPLAINED and not group.reason:
            return _list_under(written, "rows")
    groups.append({"name": UNEXPLAINED, "status": str(Status.NOT_YET), "reason": "", "rows": []})
    return groups[-1]["rows"]


def _remove_rows(group: Any, gone: list[int]) -> None:
    """A group that is left empty stays, with its reason. Comments move up to the line before."""
    for at in reversed(gone):
        rows = _list_under(group, "rows")
        comment = rows.ca.items.get(at, [None])[0] if isinstance(rows, CommentedSeq) else None
        del rows[at]
        if comment is None:
            continue
        text = f"\n{' ' * comment.column}{comment.value}" if comment.value.startswith("#") else comment.value
        if at:
            _append_comment(rows.ca.items.setdefault(at - 1, [None] * 4), 0, text)
        else:
            _append_comment(group.ca.items.setdefault(key_in(group, "rows"), [None] * 4), 2, text)


def _append_comment(slots: list[Any], at: int, text: str) -> None:
    if slots[at] is None:
        slots[at] = CommentToken(text, CommentMark(0))
    else:
        slots[at].value = slots[at].value.removesuffix("\n") + text
