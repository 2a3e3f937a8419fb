import os

import pytest
from bare_metal import MACHINES, emulator, toolchain


@pytest.fixture(scope="session", autouse=True)
def tools():
    """These tests are skipped where the tools cannot be had, except in CI."""
    try:
        for target, (architecture, _) in MACHINES.items():
            toolchain.cargo(target, [])
            toolchain.qemu(architecture)
    except toolchain.MissingToolError as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(str(error))


@pytest.fixture(scope="session")
def elf(tools):
    """The example's image of the dice and the tiles, with the medium list."""
    return toolchain.build_example("dice-and-tiles")


@pytest.fixture
def device(elf):
    with emulator.microbit(elf) as device:
        device.boot()
        yield device
