import re
from pathlib import Path

import yaml

from townsfolk.behaviour import check_subtrees, check_tree
from townsfolk.behaviour.forms import FORMS

PAGE = (Path(__file__).parents[2] / "docs" / "trees.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_work_as_shown(capsys):
    scope = {"__name__": __name__}
    exec(*blocks("python"), scope)
    assert [capsys.readouterr().out] == blocks("text")
    spec, named = (yaml.load(block, yaml.BaseLoader) for block in blocks("yaml"))
    assert check_tree(spec, scope["registry"]) == []
    assert check_subtrees(named["trees"], scope["registry"]) == []


def test_every_type_of_node_is_described():
    assert [kind for kind in FORMS if f"`{kind}`" not in PAGE] == []
