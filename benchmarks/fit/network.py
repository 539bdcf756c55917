"""The scorer. `Compare` has nothing to learn: it measures likeness. `Judge` weighs what it found.

The judge never sees a subject's name or a value, only how like the line they are, so what it
learns in one world holds in another.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn

from townsfolk.meaning.passages import NAME_WORDS, PREDICATE_WORDS, SCALE, VALUE_WORDS

PARTS = (1 + NAME_WORDS, 1 + PREDICATE_WORDS, 1 + VALUE_WORDS)
WIDTH = 384
FAR = -30.0


class Compare(nn.Module):
    """From one line's inputs to its tables: by passage and word, by passage, and by word."""

    def forward(self, given: dict[str, Tensor]) -> dict[str, Tensor]:
        line, texts = given["line"], given["texts"].float() / SCALE
        asked, rivals = given["asked"].float() / SCALE, given["predicates"].float() / SCALE
        like = (texts @ line.T).transpose(1, 2)  # passage, row of the line, row of the passage
        spelt = (given["spellings"][:, None] == given["line_spellings"][None, :, None]).float()
        filled = (given["spellings"][..., 0] >= 0).float()
        telling = given["of_words"][:, 0]
        pairs, passages, wholes = [given["of_pairs"]], [given["of_passages"]], []
        parts = (x.split(PARTS, at) for x, at in ((like, 2), (spelt, 2), (filled, 1), (texts, 1)))
        for alike, same, there, text in zip(*parts, strict=True):
            there, words, whole = there[:, 1:], alike[:, 1:, 1:], text[:, 0]
            count = there.sum(1, keepdim=True).clamp(min=1)
            pairs += [alike[:, 1:, :1], words.amax(2, keepdim=True), same.amax(2)]
            found, spelt_out = words.amax(1), same[:, :, 1:, 1].amax(1)
            passages += [
                alike[:, 0, :1],
                alike[:, 0, 1:].amax(1, keepdim=True),
                (found * there).sum(1, keepdim=True) / count,
                (found + 1 - there).amin(1, keepdim=True),
                spelt_out.sum(1, keepdim=True) / count,
                (same[..., 1].amax(2) * telling).sum(1, keepdim=True) / 2,
                count / 5,
                (whole @ asked)[:, None],
            ]
            wholes.append(whole)
        name, predicate, value = wholes
        for both in (name + predicate, name + value):
            passages.append((nn.functional.normalize(both, dim=1) @ line[0])[:, None])
        passages.append((name * value).sum(1, keepdim=True))
        rival = (line @ rivals.T).amax(1, keepdim=True)
        return {
            "pairs": torch.cat(pairs, 2),
            "passages": torch.cat(passages, 1),
            "words": torch.cat([given["of_words"], rival[1:], line[1:] @ line[0][:, None]], 1),
            "overall": torch.cat([given["of_line"], rival[0]]),
            "line": line,
            "heads": torch.stack([predicate, value], 1),
            "subjects": given["subjects"],
            "open": given["open"],
        }


class Scorer(nn.Module):
    """What the product runs: one line's inputs to its judges' mean log odds for each passage."""

    def __init__(self, names: list[str], judges: list["Judge"]) -> None:
        super().__init__()
        self.names, self.compare, self.judges = names, Compare(), nn.ModuleList(judges)

    def forward(self, *inputs: Tensor) -> Tensor:
        tables = self.compare(dict(zip(self.names, inputs, strict=True)))
        tables = {name: table.float()[None] for name, table in tables.items()}
        return torch.cat([judge(tables, None) for judge in self.judges]).mean(0)


def layers(*sizes: int, dropout: float = 0.0) -> nn.Sequential:
    steps: list[nn.Module] = []
    for wide, narrow in pairwise(sizes):
        steps += [nn.Linear(wide, narrow), nn.ReLU(), nn.Dropout(dropout)]
    return nn.Sequential(*steps[:-1])


class Judge(nn.Module):
    """Batches of `Compare`'s tables to each passage's log odds against `none of them`."""

    def __init__(
        self,
        sample: dict[str, Tensor],
        hidden=48,
        wide=96,
        rank=8,
        noise=0.6,
        lex=1.0,
        bil=1.0,
        drop=0.1,
    ) -> None:
        super().__init__()
        pair, passage = sample["pairs"].shape[-1], sample["passages"].shape[-1]
        word, overall = sample["words"].shape[-1], sample["overall"].shape[-1]
        self.noise = nn.Dropout(noise)
        self.lex, self.bil = lex, bil
        self.sense = nn.Linear(WIDTH, 8)
        self.asks, self.tells = nn.Linear(WIDTH, 2 * rank), nn.Linear(WIDTH, rank)
        self.word = nn.Linear(word + 8, hidden)
        self.pair = nn.Linear(3 * pair, hidden, bias=False)
        self.mix = layers(hidden, hidden)
        self.gates = nn.Linear(hidden, 3)
        self.passage = layers(
            2 * hidden + 2 * passage + overall + 8 + 8 + 2 * rank, wide, hidden, dropout=drop
        )
        self.verdict = nn.Sequential(layers(3 * hidden, hidden), nn.Linear(hidden, 1))

    def forward(self, given: dict[str, Tensor], said: Tensor | None) -> Tensor:
        """`said` is 1 for each word that is not padding, if there is any."""
        line, heads, counts = given["line"], given["heads"], given["open"]
        fellows = (given["subjects"][:, :, None] == given["subjects"][:, None]).float()
        fellows = fellows * counts[:, None]
        pairs, passages = given["pairs"] * 2, given["passages"] * 2
        best = (pairs * counts[:, :, None, None]).amax(1, keepdim=True)
        usual = (fellows @ pairs.flatten(2) ** 4 + 1e-8).pow(0.25).view_as(pairs)
        noisy = self.noise(line) * 4
        sense = self.sense(noisy) * self.lex
        words = self.word(torch.cat([given["words"], sense[:, 1:]], 2))
        seen = self.pair(torch.cat([pairs, pairs - best, usual], 3)) + words[:, None]
        seen = self.mix(seen.relu())

        # The words that matter to each passage, pooled and compared with it afresh.
        gates = self.gates(seen)
        if said is not None:
            seen, gates = seen * said[:, None, :, None], gates + FAR * (1 - said)[:, None, :, None]
        gates = gates.softmax(2).transpose(2, 3)
        pooled = (gates.flatten(1, 2) @ line[:, 1:]).unflatten(1, (-1, 3))
        pooled = nn.functional.normalize(pooled[:, :, :2], dim=3)
        direct = (pooled @ heads.transpose(2, 3)).flatten(2) * 3
        asks = (gates[:, :, 0] @ self.asks(noisy)[:, 1:]).unflatten(2, (2, -1))
        learnt = (asks * self.tells(self.noise(heads) * 4)).flatten(2) * self.bil

        overall = torch.cat([given["overall"], sense[:, 0]], 1)[:, None]
        own = self.passage(
            torch.cat(
                [
                    *(seen.amax(2), (gates[:, :, 2:] @ seen)[:, :, 0]),
                    *(passages, passages - (passages * counts[..., None]).amax(1, keepdim=True)),
                    *(direct, direct - (direct * counts[..., None]).amax(1, keepdim=True)),
                    *(learnt, overall.expand(-1, heads.shape[1], -1)),
                ],
                2,
            )
        )
        among_all = (own * counts[..., None]).amax(1, keepdim=True)
        among_fellows = (own[:, None] * fellows[..., None]).amax(2)
        return self.verdict(torch.cat([own, own - among_all, own - among_fellows], 2))[..., 0]
