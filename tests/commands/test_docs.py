"""Runs the docs' examples."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT

BLOCK = re.compile(r"(?:`([\w./]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize(
    ("page", "languages"),
    [
        ("docs/tutorial.md", "python sh"),
        ("docs/knowledge-base.md", "python sh"),
        ("docs/api.md", "python"),
        ("docs/keras.md", "python"),
        ("README.md", "python"),
    ],
)
def test_the_examples_run(page, languages, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    ran, names = 0, {}
    for name, language, code in BLOCK.findall((ROOT / page).read_text()):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(code)
        elif language in languages.split():
            ran += 1
            if language == "python":
                exec(code, names)
            else:
                brief = re.sub(
                    r"--dialogs \d+", "--dialogs 20", re.sub(r"--epochs \d+", "--epochs 1 --min-steps 0", code)
                )
                done = subprocess.run(["bash", "-ec", brief], capture_output=True, text=True)
                assert done.returncode == 0, done.stderr
                assert not re.search("(?i)tensorflow|cuda|absl|warning", done.stderr)
    assert ran


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
                assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings], (
                    page,
                    anchor,
                )
