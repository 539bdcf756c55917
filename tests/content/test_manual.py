import re

import pytest

from tests.kit import ROOT, write_game
from townsfolk.app.loading import open_game
from townsfolk.content import spec

MANUAL = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")


def test_the_examples_make_a_game_without_a_warning(tmp_path):
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
    loader = open_game(write_game(tmp_path, files))
    assert len(loader.load().npcs["gorun"].books) == 2
    assert loader.warnings == []


@pytest.mark.parametrize(
    "model",
    [
        spec.WorldFile,
        spec.KnowledgeFile,
        spec.SettingsSpec,
        spec.PlaceSpec,
        spec.NpcSpec,
        spec.CaseSpec,
        spec.SubjectSpec,
        spec.PredicateSpec,
    ],
)
def test_every_key_is_in_the_manual(model):
    assert [key for key in model.model_fields if f"`{key}`" not in MANUAL] == []
