"""Where the sentence encoder's files come from: a folder, or Hugging Face, once."""

from pathlib import Path

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
PINNED = "751bff37182d3f1213fa05d7196b954e230abad9"
NO_MODEL = "none"
WEIGHTS = "onnx/model_quantized.onnx"
VOCABULARY = "tokenizer.json"
PATIENCE = 5.0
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
    from huggingface_hub.constants import HF_HUB_CACHE

    # The cache's layout is public, and the rest of the hub's client takes a third of a second.
    kept = Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "snapshots", PINNED)
    return _downloaded(name) if _missing(kept) else kept


def _missing(folder: Path) -> str:
    return next((file for file in (WEIGHTS, VOCABULARY) if not (folder / file).is_file()), "")


def _downloaded(name: str) -> Path:
    import huggingface_hub as hub
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    revision = PINNED if name == DEFAULT_MODEL else None
    try:
        kept = hub.try_to_load_from_cache(name, VOCABULARY, revision=revision)
        if isinstance(kept, str) and not _missing(Path(kept).parent):
            return Path(kept).parent
        # A download would try again and again for half a minute, even with no network at all.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, WEIGHTS, revision=revision), timeout=PATIENCE)
        hub.hf_hub_download(name, WEIGHTS, revision=revision)
        return Path(hub.hf_hub_download(name, VOCABULARY, revision=revision)).parent
    except Exception as error:  # The client passes on its HTTP library's errors, whichever that is.
        refused = isinstance(error, HfHubHTTPError) and error.response.status_code < 500
        if not revision and (refused or isinstance(error, HFValidationError)):
            message = f"{name} is no folder, nor a model on Hugging Face that has {WEIGHTS}."
            raise ModelError(message) from error
        raise Unreachable(str(error).partition("\n")[0].rstrip(".") or repr(error)) from error
