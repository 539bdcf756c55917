"""Starts a new game from the files of a template, which is a folder beside this module."""

import json
from pathlib import Path

from townsfolk.content.schema import json_schema
from townsfolk.content.spec import KnowledgeFile, Spec, WorldFile

SCHEMAS: dict[str, type[Spec]] = {
    "schema/world.json": WorldFile,
    "schema/knowledge.json": KnowledgeFile,
}


def scaffold(folder: Path, template: str) -> list[Path]:
    """Write a template's game and return its files. Raises OSError, with nothing overwritten."""
    original = Path(__file__).with_name(template)
    files = {
        folder / source.relative_to(original): source.read_bytes()
        for source in sorted(original.glob("*/[!.]*.*"))
    }
    for name, layout in SCHEMAS.items():
        files[folder / name] = json.dumps(json_schema(layout), indent=2).encode() + b"\n"
    # The files of a game that is there already would be merged with the template's.
    others = (
        file for part in ("world", "knowledge") for file in (folder / part).rglob("[!.]*.y*ml")
    )
    if taken := next(others, None) or next((path for path in files if path.exists()), None):
        raise FileExistsError(f"{taken} is there already. Choose a folder with no game in it.")
    written: list[Path] = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except OSError as error:
        for own in written:
            own.unlink()
        raise OSError(f"Cannot write {error.filename or path}: {error.strerror}.") from error
    return written
