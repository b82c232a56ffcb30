"""The README and the manual lead only to what exists."""
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
README = CHECKOUT / "README.md"
PAGES = sorted(CHECKOUT.glob("docs/*.md"))


def links_in(page):
    return re.findall(r"\]\(([^)\s]+)\)", page.read_text())


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES} <= set(links_in(README))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_and_make_target_exists(page):
    assert [link for link in links_in(page) if "://" not in link and not leads_somewhere(page, link)] == []
    targets = re.findall(r"^([\w-]+):.*##", (CHECKOUT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"`make ([a-z][\w-]*)", page.read_text())) <= set(targets)
