"""Each veto has a line that gets a wrong fact without it, once the scorer is fooled by the line."""

import numpy as np
import pytest

from townsfolk.meaning import Ranker, vetoes

EXAMPLES = {
    "another number": ("My uncle left ward 4. When can I see him on ward 7?", "ward 4"),
    "another subject": ("where is the bank", "river"),
    "the last subject": ("where is the well", "canteen"),
    "a strange name": ("where is Zorvath", "Bunker Nine"),
    "where to take it": ("where should I take my canteen", "canteen"),
    "waved away": ("don't tell me how long a ration pack keeps on the shelf", "ration pack"),
    "a negation": ("who doesn't sell harpoons?", "harpoon"),
    "the opposite": ("at what hour will the armoury open", "armoury"),
    "another time": ("what was on the menu of the canteen ten years ago", "canteen"),
    "just told": ("does she ever write", "cook"),
    "somebody else": ("would he be allergic to anything?", "Lady Vane"),
    "another head": ("how much is a plasma rifle?", "plasma cutter"),
    "the background": ("Lady Vane sent me over. What is Tom Reed allergic to?", "Lady Vane"),
    "a report": ("Tom Reed found it first", "Tom Reed"),
    "no name": ("who is scoring the newsreel?", "newsreel"),
    "a detail": ("tell me about Tom Reed", "Tom Reed"),
    "no such answer": ("what was the quartermaster's ship called", "quartermaster"),
    "another relative": ("is Tom Reed's girlfriend from the north", "Tom Reed"),
    "another count": ("how many bulbs does the flashlight have", "flashlight"),
    "another thing": ("who sells enchanted harpoons", "harpoon"),
    "a longer name": ("where is the canteen's cook", "canteen"),
    "another fact": ("What is Tom Reed's nationality?", "Tom Reed"),
    "the wrong way round": ("what do sharks eat", "king crab"),
    "a comparison": ("is the flashlight better than a harpoon?", "flashlight"),
}
BEFORE = {"just told": "tell me about the cook"}


@pytest.mark.parametrize("veto", vetoes.VETOES, ids=lambda veto: veto.name)
def test_a_veto_is_needed(ann, model, monkeypatch, veto):
    line, subject = EXAMPLES[veto.name]
    inputs, odds = Ranker._inputs, model.odds

    def fooling(*given):
        found = inputs(*given)
        theirs = np.array([passage.key == subject.lower() for passage in given[-1]])
        best = np.argmax(odds(found) + 100 * theirs)
        monkeypatch.setattr(
            model, "odds", lambda _: np.where(np.arange(len(theirs)) == best, 9, -9)
        )
        return found

    def told():
        ann.visitor.forget()
        ann.told(BEFORE.get(veto.name, "tell me the menu of the canteen"))
        return [name for name, _ in ann.facts(line)]

    monkeypatch.setattr(Ranker, "_inputs", fooling)
    assert subject not in told()
    monkeypatch.setattr(vetoes, "VETOES", tuple(v for v in vetoes.VETOES if v is not veto))
    assert subject in told()
