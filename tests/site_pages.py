"""Reading a built site without a browser."""

import posixpath
from collections import Counter
from urllib.parse import unquote, urlsplit

from lxml import html


def page(folder, name):
    return html.fromstring((folder / name).read_text(encoding="utf-8"))


def text(element):
    return " ".join(element.text_content().split())


def link_faults(folder):
    """Each link that leaves the site or leads nowhere, and each id that a page uses twice."""
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    ids, links, faults = {}, {}, []
    for name in (name for name in files if name.endswith(".html")):
        document = page(folder, name)
        ids[name] = Counter(document.xpath("//@id", smart_strings=False))
        links[name] = set(document.xpath("//@href | //@src", smart_strings=False)) - {"data:,"}
        faults += [f"{name}: #{each} twice" for each, count in ids[name].items() if count > 1]
    for name, addresses in links.items():
        for address in addresses:
            parts = urlsplit(address)
            target = posixpath.join(posixpath.dirname(name), unquote(parts.path)) if parts.path else name
            target = posixpath.normpath(target)
            if (
                parts.scheme
                or target not in files
                or (parts.fragment and unquote(parts.fragment) not in ids[target])
            ):
                faults.append(f"{name}: {address}")
    return sorted(faults)
