from functools import partial

import pytest

from tests.tools import emulator, images, toolchain


@pytest.fixture(scope="session", autouse=True)
def tools(needing):
    for target, (architecture, _) in images.MACHINES.items():
        needing(partial(toolchain.cargo, target, []))
        needing(partial(toolchain.qemu, architecture))


@pytest.fixture(scope="session")
def elf(tools):
    """The example's image of the dice and the tiles, with the medium list."""
    return images.build_example("dice-and-tiles")


@pytest.fixture
def device(elf):
    with emulator.microbit(elf) as device:
        device.boot()
        yield device


@pytest.fixture(scope="session")
def french(tmp_path_factory):
    """A small list of French words, with their accents."""
    words = """
    à âge ai aile aimé air ami âme an âne arrêt as au ça ce cœur côté de dé déjà des du eau école
    élève en es est et été être eu fée fête forêt frère garçon idée il île je la le les leçon lié
    lire lit lu ma mai mer mère mes mis mot mûr naïf ne né née nez ni noël non nu nuit œil œuf on
    or os où oui pâte père pré près rat ré rêve rire roi rue sa se sel si soir son sûr ta tante te
    terre tête thé toi ton très tu un une usé va vérité vie vu zèbre
    """
    path = tmp_path_factory.mktemp("french") / "mots.txt"
    path.write_text("\n".join(words.split()), "utf-8")
    return path
