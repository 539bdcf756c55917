"""The encoder that is made of the published weights and our changes to them."""

import numpy as np

from benchmarks.fit import sets
from townsfolk.meaning.encoder import session_of
from townsfolk.meaning.source import DEFAULT_MODEL, WEIGHTS, folder_of
from townsfolk.meaning.tuning import TUNING, tables


def test_no_weight_can_overflow_the_sums_of_an_older_processor(model):
    every = tables((folder_of(DEFAULT_MODEL) / WEIGHTS).read_bytes(), TUNING).values()
    assert {np.abs(table).max() for table in every if table.dtype == np.int8} == {64}


def test_it_finds_more_answers_than_the_published_one_to_lines_that_it_never_saw(model):
    encoder, session = model.encoder, session_of(folder_of(DEFAULT_MODEL) / WEIGHTS)
    rows = [row for row in sets.paraphrases(sets.UNSEEN_PARAPHRASES[1]) if row[0]][:40]

    def published(words):
        ids = np.array([encoder.pieces(words)])
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        whole = session.run(None, given)[0][0].sum(0)
        return whole / np.linalg.norm(whole)

    def found(vector_of):
        answers = np.array([vector_of(answer.split()) for answer, _ in rows])
        asked = ((at, line) for at, (_, lines) in enumerate(rows) for line in lines)
        return sum((answers @ vector_of(line.split())).argmax() == at for at, line in asked)

    assert found(lambda words: encoder.encode(words)[0]) > 1.1 * found(published)
