import json
import re
import shlex
import subprocess
import sys

from tests.api.kit import api
from tests.kit import ROOT
from townsfolk.api.refusals import STATUSES

PAGE = (ROOT / "docs/api.md").read_text("utf-8")


def test_the_examples_in_the_guide_run():
    with api(ROOT) as service:
        page = PAGE.replace("localhost:4010", f"localhost:{service.port}")
        programs = re.findall(r"```python\n(.*?)```", page, re.S)
        for program in programs:
            ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
            assert ran.stdout.splitlines()[-1] in program.rpartition("#")[2], ran.stderr
        bodies = [shlex.split(call)[-1] for call in re.findall(r"\n(curl .*?)```", page, re.S)]
        first, second = (service.call("POST", "/v1/ask", body.encode()).json for body in bodies)
    shown = json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1])
    assert {key: first[key] for key in shown} == shown | {"memory": first["memory"]}
    assert (len(programs), second["directions"][0]["bearing"]) == (2, "north")


def test_the_guide_lists_every_error():
    assert [code for code in STATUSES if f"`{code}`" not in PAGE] == []
