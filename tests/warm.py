"""What the fork server of `tests.launch` loads, once for all the commands that it runs."""

import gc
from importlib import import_module

from townsfolk.language.english import built_in
from townsfolk.language.morphology import morphology

MODULES = """tests.launch huggingface_hub.constants onnxruntime tokenizers townsfolk.api.workers
    townsfolk.app.server townsfolk.app.worker townsfolk.cli townsfolk.cli.console
    townsfolk.cli.loading townsfolk.workbench.gaps townsfolk.workbench.lint"""

gc.disable()
for module in MODULES.split():
    import_module(module)
built_in()
morphology()
gc.freeze()
gc.enable()
