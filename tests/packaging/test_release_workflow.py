"""The release workflow, which only GitHub can run."""

import re

from tests.support import ROOT

# The first major version of each that runs on Node 24. GitHub has retired Node 20.
ON_NODE_24 = {"actions/checkout": 5, "actions/setup-python": 6, "actions/upload-artifact": 6}


def test_no_action_needs_node_20():
    workflow = (ROOT / ".github/workflows/release.yml").read_text("utf-8")
    used = [action.split("@v") for action in re.findall(r"uses: (\S+)", workflow)]
    assert {name for name, _ in used} == ON_NODE_24.keys()
    assert [name for name, version in used if int(version) < ON_NODE_24[name]] == []
