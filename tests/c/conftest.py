import shutil

import pytest

from tests.c.c_build import CAPI, cmake
from tests.support import give_up
from tests.tools import toolchain


@pytest.fixture(scope="session", autouse=True)
def host_tools():
    for tool in ["cc", "c++", "nm", "make", "cmake"]:
        if not shutil.which(tool):
            give_up(f"{tool} is not installed")


@pytest.fixture(scope="session")
def outside(tmp_path_factory):
    """A copy of the examples outside the checkout."""
    return shutil.copytree(CAPI / "examples", tmp_path_factory.mktemp("outside") / "project")


@pytest.fixture(scope="session")
def host(outside):
    """The examples' build for this machine, which also builds the library."""
    return cmake(outside, outside / "host")


@pytest.fixture(scope="session")
def cortex_m0(outside, needing):
    """The same for the micro:bit."""
    needing(lambda: (toolchain.arm_gcc(), toolchain.qemu("arm")))
    needing(lambda: toolchain.cargo(toolchain.CORTEX_M0, []))
    return cmake(outside, outside / "cortex-m0", for_microbit=True)
