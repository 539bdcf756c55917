"""The scorer. `Compare` has nothing to learn: it measures likeness. `Judge` weighs what it found.

The judge never sees a subject's name, and sees little of any word but how like the line it is,
so what it learns in one world holds in another.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from townsfolk.meaning.passages import NAME_WORDS, PREDICATE_WORDS, SCALE, VALUE_WORDS

PARTS = (1 + NAME_WORDS, 1 + PREDICATE_WORDS, 1 + VALUE_WORDS)
WIDTH, HIDDEN, WIDE, RANK = 384, 64, 96, 16
NOISE = 0.65
"""The share of each vector that is hidden from the judge, which otherwise learns lines by heart."""
FAR = -30.0

Tables = dict[str, Tensor]


class Compare(nn.Module):
    """From one line's inputs to its tables: by passage and word, by passage, and by word."""

    def forward(self, given: Tables) -> Tables:
        line, texts, spellings = given["line"], given["texts"].float(), given["spellings"]
        probes = torch.cat([line, given["asked"][None].float() / SCALE]) / SCALE
        like = texts @ probes.T  # passage, row of the passage, row of the line
        spelt = (spellings[..., None] == given["line_spellings"]).float()
        filled = (spellings >= 0).float()
        pairs, found, whole = [], [], []
        for alike, same, there in zip(
            *(x.split(PARTS, 1) for x in (like, spelt, filled)), strict=True
        ):
            words, has = alike[..., 1:-1], same.amax(1)
            pairs += [words[:, 0], words[:, 1:].amax(1), has]
            # Of the part's own words, how many the line has, and how nearly.
            nearest, count = words.amax(2), there.sum(1)
            shares = (
                torch.stack([nearest * there, same.amax(2)], 1).sum(2) / count.clamp(min=1)[:, None]
            )
            least = (nearest + 1 - there).amin(1)
            found += [
                shares,
                torch.stack([least, alike[:, 1:, 0].amax(1), has.sum(1) / 2, count / 5], 1),
            ]
            whole.append(alike[:, 0])
        wholes = torch.stack(whole, 1)
        rival = (given["predicates"].float() @ probes.T).amax(0)
        heads = texts[:, [PARTS[0], PARTS[0] + PARTS[1]]] / SCALE
        return {
            "pairs": torch.cat([given["of_pairs"], torch.stack(pairs, 2)], 2),
            "passages": torch.cat(
                [given["of_passages"], wholes[..., 0], wholes[..., -1], *found], 1
            ),
            "words": torch.cat([given["of_words"], rival[1:-1, None], line[1:] @ line[:1].T], 1),
            "overall": torch.cat([given["of_line"], rival[:1]]),
            "line": line,
            "heads": heads,
            "fellows": given["fellows"],
            "open": given["open"],
        }


class Judge(nn.Module):
    """Batches of `Compare`'s tables to each passage's log odds against `none of them`.

    Whatever compares passages with each other counts only the open ones.
    """

    def __init__(self, sample: Tables) -> None:
        super().__init__()
        pair, passage = sample["pairs"].shape[-1], sample["passages"].shape[-1] + 4
        word, overall = sample["words"].shape[-1], sample["overall"].shape[-1]
        self.noise = nn.Dropout(NOISE)
        self.reads, self.tells = nn.Linear(WIDTH, 3 * RANK), nn.Linear(WIDTH, RANK)
        self.word = nn.Linear(word + pair + RANK, HIDDEN)
        self.pair = nn.Linear(2 * pair, HIDDEN, bias=False)
        self.mix, self.gates = nn.Linear(HIDDEN, HIDDEN), nn.Linear(HIDDEN, 3)
        self.context = nn.Linear(overall + passage + RANK, WIDE)
        self.passage = nn.Linear(2 * HIDDEN + passage + 2 * RANK, WIDE, bias=False)
        self.own = nn.Sequential(nn.ReLU(), nn.Dropout(0.1), nn.Linear(WIDE, HIDDEN), nn.ReLU())
        self.verdict = nn.Sequential(nn.Linear(3 * HIDDEN, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 1))

    def forward(self, given: Tables, said: Tensor | None) -> Tensor:
        """`said` is 1 for each word that is not padding, if there is any."""
        line, heads, counts = given["line"], given["heads"], given["open"][..., None]
        fellows, pairs = given["fellows"] * given["open"][:, None], given["pairs"] * 2
        sense, asks = self.reads(self.noise(line) * 4).split((RANK, 2 * RANK), 2)

        # Each word, as against this passage, its subject's other passages, and the best of all.
        best = (pairs * counts[..., None]).amax(1)
        squares = (pairs * pairs).flatten(2)
        usual = (fellows @ (squares * squares)).sqrt().sqrt().view_as(pairs)
        words = self.word(torch.cat([given["words"], best, sense[:, 1:]], 2))
        seen = self.mix((self.pair(torch.cat([pairs, usual], 3)) + words[:, None]).relu()).relu()

        # The words that matter to each passage, pooled and compared with it afresh.
        gates = self.gates(seen).transpose(2, 3)
        if said is not None:
            seen, gates = seen * said[:, None, :, None], gates + FAR * (1 - said)[:, None, None]
        aimed, general = gates.softmax(3).split((2, 1), 2)
        pooled = normalize(aimed @ line[:, None, 1:], dim=3)
        direct = (pooled @ heads.transpose(2, 3)).flatten(2)
        learnt = (aimed[:, :, 0] @ asks[:, 1:]) * self.tells(self.noise(heads) * 4).flatten(2)

        passages = torch.cat([given["passages"], direct], 2) * 3
        context = torch.cat([given["overall"], (passages * counts).amax(1), sense[:, 0]], 1)
        own = torch.cat([seen.amax(2), (general @ seen)[:, :, 0], passages, learnt], 2)
        own = self.own(self.passage(own) + self.context(context)[:, None])
        among_all = (own * counts).amax(1, keepdim=True)
        among_fellows = (own[:, None] * fellows[..., None]).amax(2)
        return self.verdict(torch.cat([own, own - among_all, own - among_fellows], 2))[..., 0]


class Scorer(nn.Module):
    """What the product runs: one line's inputs to the log odds of each passage."""

    def __init__(self, names: list[str], judge: Judge) -> None:
        super().__init__()
        self.names, self.compare, self.judge = names, Compare(), judge

    def forward(self, *inputs: Tensor) -> Tensor:
        tables = self.compare(dict(zip(self.names, inputs, strict=True)))
        return self.judge({name: table[None] for name, table in tables.items()}, None)[0]
