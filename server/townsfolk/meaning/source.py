"""Where the sentence encoder's files come from: a folder, or Hugging Face, once."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
PINNED = "751bff37182d3f1213fa05d7196b954e230abad9"
NO_MODEL = "none"
WEIGHTS = "onnx/model_quantized.onnx"
VOCABULARY = "tokenizer.json"
FILES = (WEIGHTS, VOCABULARY)
PATIENCE = 3.0
"""Seconds in which the hub must answer at all."""


class ModelError(ValueError):
    """What was named is no model that can be used."""


class Unreachable(OSError):
    """The model is not on this machine, and cannot be fetched just now."""


def folder_of(name: str) -> Path:
    """The folder that has a model's two files, given that or its name on Hugging Face."""
    if Path(name).is_dir():
        if missing := _missing(Path(name)):
            raise ModelError(f"The folder {name} has no {missing}. `townsfolk model` fills one.")
        return Path(name)
    if Path(name).exists():
        raise ModelError(f"{name} is a file. A model is a folder with {WEIGHTS} and {VOCABULARY}.")
    # Else the client makes a request of its own before ours, and reports what it is running in.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub.constants import HF_HUB_CACHE

    # The cache's layout is public, and the rest of the hub's client takes a third of a second.
    kept = Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "snapshots", PINNED)
    return _downloaded(name) if _missing(kept) else kept


def fetched_anew() -> Path:
    """The default model's folder, in place of a copy in the cache that has been damaged."""
    damaged = folder_of(DEFAULT_MODEL)
    for file in FILES:
        (damaged / file).resolve().unlink()
        (damaged / file).unlink(missing_ok=True)
    return folder_of(DEFAULT_MODEL)


def _missing(folder: Path) -> str:
    return next((file for file in FILES if not (folder / file).is_file()), "")


def _downloaded(name: str) -> Path:
    """Only the default may be done without: any other name may be a mistyped folder."""
    import huggingface_hub as hub
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    revision = PINNED if name == DEFAULT_MODEL else None
    try:
        kept = hub.try_to_load_from_cache(name, VOCABULARY, revision=revision)
        if isinstance(kept, str) and not _missing(Path(kept).parent):
            return Path(kept).parent
        # A download would try again and again for half a minute, even with no network at all.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, WEIGHTS, revision=revision), timeout=PATIENCE)
        with _quiet(hub.logging.get_logger()):
            hub.hf_hub_download(name, WEIGHTS, revision=revision)
            return Path(hub.hf_hub_download(name, VOCABULARY, revision=revision)).parent
    except Exception as error:  # The client passes on its HTTP library's errors, whichever that is.
        cause = str(error).partition("\n")[0].rstrip(".") or repr(error)
        if revision:
            raise Unreachable(cause) from error
        refused = isinstance(error, HfHubHTTPError) and error.response.status_code < 500
        if refused or isinstance(error, HFValidationError):
            message = f"{name} is no folder, nor a model on Hugging Face that has {WEIGHTS}."
        else:
            message = f"{name} is no folder, and Hugging Face cannot be asked for it: {cause}."
        raise ModelError(message) from error


@contextmanager
def _quiet(logger: logging.Logger) -> Iterator[None]:
    """The client warns at each new try, and past our log's format. The last fault is raised."""
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)
