"""Each veto has a line that would get a wrong fact, or a wrong choice, without it."""

import pytest

from townsfolk.meaning import vetoes

EXAMPLES = {
    "another number": ("My uncle left ward 4. What are the visiting hours on ward 7?", "ward 4"),
    "another subject": ("where is the bank", "river"),
    "waved away": ("don't tell me how long a ration pack keeps on the shelf", "ration pack"),
    "a negation": ("who doesn't sell harpoons?", "harpoon"),
    "another thing": ("who sells enchanted harpoons", "harpoon"),
    "another fact": ("What is Tom Reed's nationality?", "Tom Reed"),
    "the wrong way round": ("what do sharks eat", "king crab"),
    "a comparison": ("does the flashlight battery last better than a harpoon?", "flashlight"),
}


@pytest.mark.parametrize("veto", vetoes.VETOES, ids=lambda veto: veto.name)
def test_a_veto_is_needed(ann, monkeypatch, veto):
    line, subject = EXAMPLES[veto.name]

    def offered():
        ann.visitor.forget()
        said = ann.line(line)
        return [each.subject for each in (*said.facts, *(() if veto.may_ask else said.choices))]

    assert subject not in offered()
    monkeypatch.setattr(vetoes, "VETOES", tuple(v for v in vetoes.VETOES if v is not veto))
    assert subject in offered()
