"""Fits a `Judge` to lessons."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import pad

from benchmarks.fit.lessons import Lesson
from benchmarks.fit.network import FAR, Judge, Tables

BATCH, DECAY = 64, 0.1
WITHHELD = 0.06
"""The share of lessons whose right fact is taken away, so that the right answer is none."""
CUT = 0.3
"""The share of questions on prose that lose the one sentence that answers them."""


@dataclass
class Batch:
    tables: Tables
    said: Tensor
    """Which words are not padding."""
    right: Tensor
    """Which passages are of a fact that is wanted."""
    prose: Tensor


def stacked(tables: list[Tensor]) -> Tensor:
    most = [max(sizes) for sizes in zip(*(table.shape for table in tables), strict=True)]
    gaps = ([(0, m - n) for m, n in zip(most, table.shape, strict=True)] for table in tables)
    return torch.stack([pad(t, sum(gap[::-1], ())) for t, gap in zip(tables, gaps, strict=True)])


def batch_of(lessons: Sequence[Lesson]) -> Batch:
    return Batch(
        {name: stacked([each.tables[name] for each in lessons]) for name in lessons[0].tables},
        stacked([torch.ones(len(each.tables["words"])) for each in lessons]),
        stacked([torch.tensor([fact in each.wanted for fact in each.facts]) for each in lessons]),
        torch.tensor([each.kind == "prose" for each in lessons]),
    )


def batches(lessons: Sequence[Lesson]) -> list[Batch]:
    luck = random.Random(0)
    ordered = sorted(lessons, key=lambda each: (len(each.tables["words"]), luck.random()))
    return [batch_of(ordered[at : at + BATCH]) for at in range(0, len(ordered), BATCH)]


def scores(judge: Judge, tables: Tables, said: Tensor) -> Tensor:
    odds = judge({name: table.float() for name, table in tables.items()}, said)
    return odds + FAR * (1 - tables["open"].float())


def loss_of(judge: Judge, batch: Batch) -> Tensor:
    right, tables = batch.right, batch.tables
    taken = right & (torch.rand(len(right), 1) < WITHHELD)
    cut = batch.prose & (torch.rand(len(right)) < CUT) & (right.sum(1) > 1)
    if cut.any():
        with torch.no_grad():
            odds = scores(judge, {name: t[cut] for name, t in tables.items()}, batch.said[cut])
            odds = odds + 2 * FAR * ~right[cut]
            taken[cut] = odds == odds.amax(1, keepdim=True)
    right = right & ~taken & ~cut[:, None]
    odds = pad(scores(judge, tables | {"open": tables["open"] * ~taken}, batch.said), (0, 1))
    right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    return (odds.logsumexp(1) - (odds + 2 * FAR * ~right).logsumexp(1)).mean()


def fitted(seen: list[Batch], unseen: list[Batch]) -> Judge:
    """It ends on lines that the encoder was not tuned on, and so learns how far to trust it."""
    torch.manual_seed(1)
    judge = Judge(seen[0].tables)
    _fit(judge, seen + unseen, epochs=3, rate=4e-3)
    _fit(judge, unseen, epochs=1, rate=1e-3)
    return judge.eval()


def _fit(judge: Judge, data: list[Batch], epochs: int, rate: float) -> None:
    luck = random.Random(1)
    optimiser = torch.optim.AdamW(judge.parameters(), rate, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * len(data), pct_start=0.15
    )
    for _ in range(epochs):
        for batch in luck.sample(data, len(data)):
            optimiser.zero_grad()
            loss_of(judge, batch).backward()
            torch.nn.utils.clip_grad_norm_(judge.parameters(), 1.0)
            optimiser.step()
            schedule.step()
