import os

import pytest
from bare_metal import MACHINES, toolchain


@pytest.fixture(scope="module", autouse=True)
def tools():
    """A module that imports this is skipped where the tools cannot be had, except in CI."""
    try:
        for target, (architecture, _) in MACHINES.items():
            toolchain.cargo(target, [])
            toolchain.qemu(architecture)
    except toolchain.MissingToolError as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(str(error))
