"""What the fork server of `tests.launch` loads, once for all the commands that it runs."""

import gc
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.kit import load, write_game
from tests.sharing import share_english
from townsfolk.meaning import open_model
from townsfolk.talk import Dialogue

MODULES = """onnxruntime tokenizers townsfolk.api.workers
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
# Hugging Face's client reads its variables as it is imported, and a fork may have its own.
for module in [name for name in sys.modules if name.startswith("huggingface_hub")]:
    del sys.modules[module]
gc.freeze()
gc.enable()
