"""Tunes the encoder, and writes meaning/encoder.onnx and meaning/tuning.npz.

pip install -e '.[fit]' && python -m benchmarks.fit.encoder

The scorer and the judge of replies must then be fitted again.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad, softplus

from benchmarks.fit import graph, sets
from benchmarks.fit.drills import Asking, Drills, Rewording
from benchmarks.fit.minilm import HALF, Encoded, MiniLM, Published
from townsfolk.meaning.encoder import FIRST_WORD, Encoder
from townsfolk.meaning.source import DEFAULT_MODEL, WEIGHTS, folder_of
from townsfolk.meaning.tuning import GRAPH, TUNING

ROUNDS, RATE, DECAY = 3, 2e-3, 0.01
SHARPNESS, UNRELATED = 20, 0.4
"""What turns a cosine into log odds, and the cosine that two wordings of one thing must beat."""
FAR = 1e4


class Guess(nn.Module):
    """A plain stand-in for the scorer. It starts from about what suits the published encoder."""

    def __init__(self) -> None:
        super().__init__()
        self.wholes, self.words = (
            nn.Parameter(torch.tensor([5.0, 3, 14])),
            nn.Parameter(torch.tensor(6.0)),
        )
        self.cues = nn.Parameter(torch.tensor([6, 1.5, 1, 2, 1, 3, -4, -2, -2]))
        self.bias = nn.Parameter(torch.tensor(-14.0))

    def loss(self, encoder: MiniLM, drill: Asking) -> Tensor:
        every = [*drill.lines, *(text for texts in drill.passages for text in texts)]
        places = {text: at for at, text in enumerate(dict.fromkeys(every))}
        encoded = encoder(list(places))
        lines = torch.tensor([places[text] for text in drill.lines])
        passages = torch.tensor([[places[text] for text in texts] for texts in drill.passages])
        pieces = torch.tensor([piece for text in drill.lines for piece in text])
        odds = (
            (encoded.wholes[lines] @ encoded.wholes.T)[:, passages] @ self.wholes
            + _echoed(encoded, lines, _rarity(pieces), passages[:, -1]) * self.words
            + torch.tensor(drill.cues).float() @ self.cues
            + self.bias
        )
        odds, right = pad(odds, (0, 1)), torch.tensor(drill.right)
        right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
        return (odds.logsumexp(1) - (odds - FAR * ~right).logsumexp(1)).mean()


def _rarity(pieces: Tensor) -> Tensor:
    return ((pieces - FIRST_WORD).clamp(min=0) + 10).log() ** 2


def _echoed(encoded: Encoded, lines: Tensor, weights: Tensor, values: Tensor) -> Tensor:
    """For each line and value, the weighted mean of how well the value has each of its pieces."""
    ours, theirs = encoded.places[lines], encoded.places[values]
    alike = encoded.pieces[ours[ours >= 0]].to(HALF) @ encoded.pieces.T.to(HALF)
    best = alike.float()[:, theirs.where(theirs >= 0, theirs[:, :1])].amax(2)
    shares = (torch.arange(len(lines))[:, None] == (ours >= 0).nonzero()[:, 0]) * weights
    return shares @ best / shares.sum(1, keepdim=True)


def rewording_loss(encoder: MiniLM, drill: Rewording) -> Tensor:
    """Each text should be nearer to each that means the same than to all that do not."""
    meanings = torch.tensor([at for at, texts in enumerate(drill) for _ in texts])
    wholes = encoder([text for texts in drill for text in texts]).wholes
    odds, same = wholes @ wholes.T * SHARPNESS, meanings[:, None] == meanings
    others = pad(odds - FAR * same, (0, 1), value=UNRELATED * SHARPNESS).logsumexp(1, keepdim=True)
    return softplus(others - odds)[same.clone().fill_diagonal_(False)].mean()


def tuned(published: Published, drills: list[Asking | Rewording]) -> MiniLM:
    torch.manual_seed(0)
    encoder, guess = MiniLM(published), Guess()
    groups = [{"params": encoder.parameters()}, {"params": guess.parameters(), "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [RATE, 0.03],
        len(drills),
        pct_start=0.1,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for step, drill in enumerate(drills, 1):
        optimiser.zero_grad()
        (guess.loss if isinstance(drill, Asking) else rewording_loss)(encoder, drill).backward()
        nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if not step % 100:
            print(f"{step:,} of {len(drills):,} drills", flush=True)
    return encoder


def main() -> None:
    torch.set_num_threads(1)
    folder = folder_of(DEFAULT_MODEL)
    drills = Drills(
        Encoder(folder),
        [each for each in sets.WORLDS if each not in sets.UNSEEN_WORLDS],
        [each for each in sets.PARAPHRASES if each not in sets.UNSEEN_PARAPHRASES],
    )
    every = [drill for _ in range(ROUNDS) for drill in drills.round()]
    graph.write(tuned(Published(folder / WEIGHTS), every), GRAPH, TUNING)


if __name__ == "__main__":
    main()
