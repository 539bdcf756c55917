"""The package's own YAML is read by a quick loader, which keeps only the last of two equal keys."""

from collections import Counter

import pytest
import yaml

from tests.kit import ROOT

PACKAGE = ROOT / "server" / "townsfolk"


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        counts = Counter(key.value for key, _ in node.value)
        yield from (key for key, count in counts.items() if count > 1)
        for _, value in node.value:
            yield from repeated_keys(value)


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.yaml")), ids=lambda path: path.stem)
def test_no_key_is_written_twice(path):
    assert not list(repeated_keys(yaml.compose(path.read_bytes(), yaml.CBaseLoader)))
