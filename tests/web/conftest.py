"""A server, and Chromium as a phone and as a desktop."""

from pathlib import Path

import pytest

from tests.tools import toolchain
from tests.web.server import Server

DEVICES = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
PATIENCE = 60_000
QUIET = "gpu quic background-networking component-update sync"
AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((it) => ["serious", "critical"].includes(it.impact))
    .map((it) => [it.id, it.nodes.slice(0, 3).map((node) => node.html + node.failureSummary)])"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Tests share it, so none may count on having the only games."""
    pytest.importorskip("starlette")
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.kill()


@pytest.fixture
def own_server(state_folder):
    """One to kill, to restart or to fill up."""
    pytest.importorskip("starlette")
    server = Server(state_folder)
    yield server
    server.kill()


@pytest.fixture(scope="session")
def browser(needing):
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE)
    path, env = needing(toolchain.chromium)
    flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET.split())]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=flags, env=env)


@pytest.fixture(params=DEVICES)
def device(request):
    return request.param


@pytest.fixture
def open_page(browser):
    """Opens a link on a device of its own. `page.hit(locator)` taps or clicks, as that one does.

    A script's error, a breach of the content policy or a request to elsewhere fails the test.
    """
    contexts, faults = [], []

    def open_page(link, device="desktop"):
        contexts.append(browser.new_context(**DEVICES[device], reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.is_touch = device == "phone"
        page.hit = lambda locator: locator.tap() if page.is_touch else locator.click()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        own = ("http://127.0.0.1:", "file:", "data:", "blob:")
        page.on("request", lambda it: it.url.startswith(own) or faults.append(it.url))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def check_access(needing):
    """Asserts that axe-core finds nothing serious on a page, light or dark."""
    source = Path(needing(toolchain.node)["NODE_PATH"], "axe-core/axe.min.js").read_text("utf-8")

    def check_access(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(AXE) == [], scheme
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check_access
