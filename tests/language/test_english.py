import subprocess
import sys

import pytest

from townsfolk.language import Reader, check_english
from townsfolk.language.english import built_in, wordings


def test_a_template_stands_for_each_of_its_choices():
    assert list(wordings("(do you|) sell|buy")) == ["do you sell", "do you buy", "sell", "buy"]


def test_the_built_in_lists_pass_their_own_check():
    assert check_english(built_in()) == []


@pytest.mark.parametrize(
    ("english", "path", "hint"),
    [
        ({"wrods": {}}, ("wrods",), "Did you mean 'words'"),
        ({"words": {"filer": ["um"]}}, ("words", "filer"), "Did you mean 'filler'"),
        ({"words": ["um"]}, ("words",), "key: value"),
        ({"same": {"you": [["u"]]}}, ("same", "you"), "expected words"),
        ({"same": {"?": ["eh"]}}, ("same", "?"), "has no word"),
        ({"same": {"you": ["(a (b|c))"]}}, ("same", "you"), "brackets"),
        ({"same": {"you": ["a|b " * 40]}}, ("same", "you"), "Split it up"),
        ({"same": {"you": ["?|u"]}}, ("same", "you"), "expected words"),
        ({"numbers": {"many": ["lots"]}}, ("numbers", "many"), "whole number"),
        ({"predicates": {"price": {"ask": []}}}, ("predicates", "price", "ask"), "'asked'"),
    ],
)
def test_a_fault_names_its_key_and_a_fix(english, path, hint):
    ((found, message, fix),) = check_english(english)
    assert found == path
    assert hint in f"{message} {fix}"


def test_checking_does_not_load_spacy():
    code = "import sys, townsfolk.talk; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_whatever_passes_the_check_can_be_read_with():
    english = {
        "words": {"filler": ["(arr|)"], "listener": "matey"},
        "same": {"you": ["(ye olde|)"]},
        "synonyms": {"?": ["fix"]},
        "remarks": {"who": ["the"]},
        "orders": {"buy": ["please", "gimme"]},
        "predicates": {"rigging": {"asked": ["(rig|)", "X"], "inverse": ["none"]}},
    }
    assert check_english(english) == []
    reader = Reader(english, [("pig", "pig")], {"price": (), "upkeep": ("fix",)})
    assert reader.read("arr gimme the pig price matey").questions[0].subjects == ("pig",)
