"""Fits a `Judge` to lessons."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import pad

from benchmarks.fit.lessons import Lesson
from benchmarks.fit.network import FAR, Judge

BATCH = 64
WITHHELD = 0.12
"""The share of lessons whose right fact is taken away, so that the right answer is none."""

Batch = tuple[dict[str, Tensor], Tensor, Tensor]


def batch_of(lessons: Sequence[Lesson]) -> Batch:
    """The tables, padded to one size; which words are real; and which passages are right."""

    def stacked(tables: list[Tensor]) -> Tensor:
        most = [max(sizes) for sizes in zip(*(table.shape for table in tables), strict=True)]
        gaps = ([(0, m - n) for m, n in zip(most, t.shape, strict=True)] for t in tables)
        return torch.stack([pad(t, sum(g[::-1], ())) for t, g in zip(tables, gaps, strict=True)])

    tables = {name: stacked([each.tables[name] for each in lessons]) for name in lessons[0].tables}
    said = stacked([torch.ones(len(each.tables["words"])) for each in lessons])
    right = stacked([torch.tensor([f in each.wanted for f in each.facts]) for each in lessons])
    tables["prose"] = torch.tensor([each.kind == "prose" for each in lessons])
    return tables, said, right


def batches(lessons: Sequence[Lesson]) -> list[Batch]:
    luck = random.Random(0)
    ordered = sorted(lessons, key=lambda each: (len(each.tables["words"]), luck.random()))
    return [batch_of(ordered[at : at + BATCH]) for at in range(0, len(ordered), BATCH)]


def scores(judge: Judge, tables: dict[str, Tensor], said: Tensor) -> Tensor:
    odds = judge({name: table.float() for name, table in tables.items()}, said)
    return odds + FAR * (1 - tables["open"].float())


def fitted(
    data: list[Batch],
    seed: int,
    epochs: int,
    rate=4e-3,
    decay=0.1,
    withheld=WITHHELD,
    prose=0.3,
    margin=0.0,
    **shape,
) -> Judge:
    torch.manual_seed(seed)
    judge, luck = Judge(data[0][0], **shape), random.Random(seed)
    optimiser = torch.optim.AdamW(judge.parameters(), rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * len(data), pct_start=0.15
    )
    for _ in range(epochs):
        for tables, said, right in luck.sample(data, len(data)):
            taken = right & (torch.rand(len(right), 1) < withheld)
            if prose:
                cut = (
                    tables["prose"][:, None]
                    & (torch.rand(len(right), 1) < prose)
                    & (right.sum(1, keepdim=True) > 1)
                )
                if cut.any():
                    with torch.no_grad():
                        rows = cut[:, 0]
                        o = (
                            scores(judge, {k: v[rows] for k, v in tables.items()}, said[rows])
                            + 2 * FAR * ~right[rows]
                        )
                        taken[rows] = o >= o.amax(1, keepdim=True) - margin
                right = right & ~cut
            right, kept = right & ~taken, tables["open"] * ~taken
            with torch.autocast("cpu", torch.bfloat16, enabled=FAST):
                odds = scores(judge, tables | {"open": kept}, said).float()
            odds = pad(odds, (0, 1))
            right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
            loss = odds.logsumexp(1) - (odds + 2 * FAR * ~right).logsumexp(1)
            optimiser.zero_grad()
            loss.mean().backward()
            torch.nn.utils.clip_grad_norm_(judge.parameters(), 1.0)
            optimiser.step()
            schedule.step()
    return judge.eval()


FAST = False
