"""clients/csharp, compiled against .NET Standard 2.0 alone and run against the real service."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.engines.kit import CLIENTS, TOKEN
from tests.kit import ROOT

PACKAGE = CLIENTS / "csharp"
HERE = Path(__file__).with_name("csharp")
QUIET = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
RUNTIME = {"name": "Microsoft.NETCore.App", "version": "6.0.0"}


def dotnet(*arguments):
    places = os.pathsep.join([str(ROOT / ".venv-dotnet/lib/dotnet"), *os.get_exec_path()])
    found = shutil.which("dotnet", path=places) or pytest.skip(
        "dotnet is not installed: .ci/dotnet"
    )
    done = subprocess.run(
        [found, *map(str, arguments)], capture_output=True, text=True, env=os.environ | QUIET
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(program, sources, *options):
    """With the compiler alone, as MSBuild would go to NuGet for the reference assembly."""
    sdks = re.findall(r"(\S+) \[(.+)\]", dotnet("--list-sdks")) or pytest.skip("dotnet has no SDK")
    version, folder = sdks[-1]
    sdk = Path(folder, version)
    dotnet(
        *(sdk / "Roslyn/bincore/csc.dll", "-nologo", "-noconfig", "-nostdlib", "-warnaserror"),
        *("-langversion:7.3", f"-reference:{sdk / 'ref/netstandard.dll'}", f"-out:{program}"),
        *options,
        *sources,
    )
    settings = {"runtimeOptions": {"framework": RUNTIME, "rollForward": "Major"}}
    program.with_suffix(".runtimeconfig.json").write_text(json.dumps(settings))


@pytest.mark.parametrize("engine", ["dotnet", "a stand-in for Unity"])
def test_the_client_passes_its_checks(engine, tmp_path, service, guarded, site, dead):
    runtime, checks = sorted(PACKAGE.glob("Runtime/*.cs")), HERE / "Checks.cs"
    names = re.findall(r"public static async Task (\w+)", checks.read_text())
    program = tmp_path / "Checks.dll"
    if engine == "dotnet":
        build(library := tmp_path / "Townsfolk.dll", runtime, "-target:library")
        build(program, [checks], f"-reference:{library}")
        names.remove("TheSampleMovesGorunAndBuysHam")
    else:
        unity = [HERE / "UnityStandIn.cs", *PACKAGE.glob("Samples~/*/*.cs")]
        build(program, [*runtime, *unity, checks], "-define:UNITY_5_3_OR_NEWER")
    assert sorted(dotnet(program, service, guarded, TOKEN, site, dead).split()) == sorted(names)


def test_unity_would_import_every_file_of_the_package():
    """It ignores a file with no .meta in a package that it cannot write to."""
    paths = {path for path in PACKAGE.rglob("*") if not path.name.startswith(".")}
    paths -= {PACKAGE / "Samples~", *PACKAGE.glob("Samples~/*")}
    metas = {path for path in paths if path.suffix == ".meta"}
    assert {path.with_suffix("") for path in metas} == paths - metas
    guids = {re.search(r"^guid: ([0-9a-f]{32})$", path.read_text(), re.M)[1] for path in metas}
    assert len(guids) == len(metas)
    for sample in json.loads((PACKAGE / "package.json").read_text())["samples"]:
        assert list((PACKAGE / sample["path"]).glob("*.cs"))
