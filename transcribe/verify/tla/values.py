"""Python values written as TLA+ constants."""

from collections.abc import Iterable, Mapping, Sequence, Set
from urllib.parse import quote

Value = bool | int | str | Sequence["Value"] | Set["Value"] | Mapping[str, "Value"]

LARGEST_NUMBER = 2**31 - 1
"""TLC counts in 32 bits."""

_SIGNS = str.maketrans({"←": "<-", "≤": "<=", "≥": ">=", "≠": "/="})
_HARMLESS = " !#$&'()*+,-./:;<=>?@[]^_{|}~"
_WIDTH = 78


def plain(text: str) -> str:
    """The text as TLC holds and prints it: in ASCII, with nothing that could end a string or a line."""
    return quote(text.translate(_SIGNS), _HARMLESS, errors="backslashreplace")


def tla(value: Value) -> str:
    """A mapping is a record, and its keys must be identifiers."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, str):
        return f'"{plain(value)}"'
    if isinstance(value, Mapping):
        return f"[{', '.join(f'{field} |-> {tla(item)}' for field, item in value.items())}]"
    if isinstance(value, Set):
        return f"{{{', '.join(sorted(map(tla, value)))}}}"
    return f"<<{', '.join(map(tla, value))}>>"


def listed(items: Iterable[str], indent: int) -> str:
    """One item a line, with commas between."""
    return ",".join(f"\n{' ' * indent}{item}" for item in items)


def module(name: str, body: str) -> str:
    return f"{f' MODULE {name} ':-^{_WIDTH}}\n{body}\n{'=' * _WIDTH}\n"
