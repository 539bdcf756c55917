import json
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from tests.content.test_loader import SOUND
from townsfolk.cli import app

ROOT = Path(__file__).parents[2]


@cache
def validator(*arguments):
    schema = json.loads(CliRunner().invoke(app, ["schema", *arguments]).stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("folder", ["world", "knowledge"])
def test_files_that_load_fit_the_schema_as_an_editor_reads_them(folder):
    texts = [path.read_text() for path in (ROOT / folder).rglob("*.yaml")]
    texts += [text for file, text in SOUND.items() if file.startswith(folder)]
    # Like editors, and unlike PyYAML's own parser, libyaml takes a `?` inside brackets.
    files = [yaml.load(text, yaml.CSafeLoader) for text in texts]
    for schema in validator(), validator(folder):
        assert [error.message for file in files for error in schema.iter_errors(file)] == []


@pytest.mark.parametrize(
    "text",
    [
        "npcs: {a: {position: [0, 0]}}",
        "places: {a: {position: [0]}}",
        "places: {a: {position: [0, 0], hiden: true}}",
        "npcs: {a: {position: [0, 0], knows: a, sells: {ham: 0}}}",
        "says: {price_frm: x}",
        "facts: {pig: {about: {valu: x}}}",
    ],
)
def test_an_editor_is_shown_mistakes(text):
    assert not validator().is_valid(yaml.safe_load(text))


def test_each_folder_has_its_own_sections():
    assert not validator("world").is_valid({"facts": {}})
