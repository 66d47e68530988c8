"""The console in a real Chromium, for tests and benchmarks."""

import re
import shutil
import socket
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

TIMEOUT_MS = 30_000
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

expect.set_options(timeout=TIMEOUT_MS)


@contextmanager
def chromium():
    """The system's Chromium, which can look up no name but localhost."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = next(found, None)
    assert path, "these tests need Chromium: sudo apt install chromium"
    arguments = [
        "--enable-unsafe-swiftshader",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=arguments)
        try:
            yield browser
        finally:
            browser.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def run_with_console(graph, *words):
    """Start a run, and return the address that it prints."""
    graph.run(f"console_port:={free_port()}", *words)
    address = graph.until(lambda: re.search(r"console is at (\S+)\n", graph.output), "the address")
    graph.wait_met()
    return address[1]


class Wizard:
    """One tab. `faults` collects script errors, and requests that leave the console."""

    def __init__(self, browser, address, **options):
        self.page = browser.new_page(**{**LAPTOP, **options})
        self.page.set_default_timeout(TIMEOUT_MS)
        self.faults = []
        own = address.split("?")[0]
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))
        self.page.goto(address)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def sees(self, selector, text):
        expect(self[selector]).to_contain_text(text)

    def click(self, within, name):
        self[within].get_by_role("button", name=name, exact=True).click()

    def enter(self, selector, text):
        self[selector].fill(text)
        self[selector].press("Enter")

    def switch(self, control):
        self[f"#control [value={control}]"].click()
        expect(self[f"#control [value={control}]"]).to_have_attribute("aria-pressed", "true")

    def start(self, participant, condition=""):
        self["#condition"].fill(condition)
        self.enter("#participant", participant)
        self.sees("#conversation", participant)
