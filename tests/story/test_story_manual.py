import re

from tests.kit import ROOT, simulate, write_game
from tests.story.manor import arrive, shown
from townsfolk.app.loading import open_game
from townsfolk.workbench.lint import lint


def test_the_manuals_story_can_be_played_to_its_end(tmp_path):
    manual = (ROOT / "docs/stories.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL))
    files = {name: examples[name] for name in ("world/shed.yaml", "knowledge/maid.yaml")}
    loader = open_game(write_game(tmp_path, files))
    game = loader.load()
    assert lint(loader, game) == []
    ann = arrive(simulate(game), at=(15, 0))
    for line in "tell me about the shot", "is he in debt", "search bench", "x boots":
        shown(ann, line)
    assert "Very well" in shown(ann, "what is the gardener's alibi?")
    assert "*** Justice ***" in shown(ann, "I accuse the gardener")
