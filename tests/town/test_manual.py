import doctest
import re

from tests.kit import ROOT, write_game


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    page = ROOT / "docs/python.md"
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", page.read_text("utf-8"), re.S))
    monkeypatch.chdir(write_game(tmp_path, files))
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)
