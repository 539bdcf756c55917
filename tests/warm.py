"""What the fork server of `tests.launch` loads, once for all the commands that it runs."""

import gc
import tempfile
from importlib import import_module
from pathlib import Path

from tests.kit import load, write_game
from tests.sharing import share_english
from townsfolk.meaning import open_model
from townsfolk.talk import Dialogue

MODULES = """huggingface_hub.constants onnxruntime tokenizers townsfolk.api.workers
    townsfolk.app.server townsfolk.app.worker townsfolk.cli townsfolk.cli.console
    townsfolk.cli.loading townsfolk.workbench.gaps townsfolk.workbench.lint"""
GAME = {"knowledge/lore.yaml": "facts: {ham: {about: Smoked.}}"}

gc.disable()
for module in MODULES.split():
    import_module(module)
share_english()
open_model()
for trade in "", ", sells: {ham: 1}":
    world = {"world/w.yaml": f"items: {{ham: {{}}}}\nnpcs: {{ida: {{knows: lore{trade}}}}}"}
    with tempfile.TemporaryDirectory() as folder:
        Dialogue(load(write_game(Path(folder), GAME | world)))
gc.freeze()
gc.enable()
