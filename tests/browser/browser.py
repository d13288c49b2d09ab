"""A headless Chromium that pretends to be a touchscreen, and reaches only this machine."""

import io
import json
import os
import shutil

from desktop import WindowTest
from harness import wait_until
from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

# Unlike localhost, a browser does not count this as secure. Nor does it a home network.
HOST = "garden.test"
PHONE, TABLET, PROJECTOR = (390, 664, 2), (1024, 768, 1), (1280, 720, 1)

BOX_OF = """
    const found = [...document.querySelectorAll("#controls > *")].find(e => e.ariaLabel.startsWith(arguments[0]));
    return found?.getBoundingClientRect().toJSON();
"""


def page_link(link):
    return link.replace("ws://", "http://").replace("127.0.0.1", HOST)


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def resize(self, size, touch=True):
        width, height, ratio = size
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio,
                      mobile=touch)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def words(self):
        """What a screen reader would find."""
        return self.run("return document.body.innerText")

    def wait_for(self, words):
        wait_until(lambda: words in self.words(), lambda: f"{words!r} in {self.words()!r}")

    def names(self):
        return self.run("return [...document.querySelectorAll('#controls > *')].map(e => e.ariaLabel)")

    def middle_of(self, name):
        box = wait_until(lambda: self.run(BOX_OF, name), lambda: f"{name} among {self.names()}")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def turn_to(self, name):
        """Turns the open panel's pages until one holds this."""
        self.middle_of("Close")
        for _ in range(20):
            names = self.names()
            if any(each.startswith(name) for each in names):
                return name
            self.tap("Next page")
            wait_until(lambda: self.names() != names, "the next page")
        raise AssertionError(f"no page holds {name}")

    def fingers(self, change, *places):
        self.devtools("Input.dispatchTouchEvent", type=change,
                      touchPoints=[{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)])

    def tap(self, what):
        self.fingers("touchStart", self.middle_of(what) if isinstance(what, str) else what)
        self.fingers("touchEnd")
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def type(self, field, text):
        self.tap(field)
        wait_until(lambda: self.run("return document.activeElement.ariaLabel?.startsWith(arguments[0])", field), field)
        self.devtools("Input.insertText", text=text)

    def screenshot(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))

    def requests(self):
        """The addresses asked for since the last call."""
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        return [event["params"].get("request", event["params"])["url"] for event in events
                if event["method"] in ("Network.requestWillBeSent", "Network.webSocketCreated")]

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]


class BrowserTest(WindowTest):
    def start_browser(self, size=TABLET, *flags, touch=True):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("--headless", f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server",
                     "--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update",
                     "--disable-dev-shm-usage", *["--no-sandbox"] * (os.geteuid() == 0), *flags):
            options.add_argument(flag)
        options.add_experimental_option("excludeSwitches", ["disable-background-timer-throttling",
                                                            "disable-backgrounding-occluded-windows"])
        options.add_experimental_option("prefs", {"download.default_directory": str(self.dir / "downloads"),
                                                  "profile.default_content_setting_values.automatic_downloads": 1})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        driver = webdriver.Chrome(service=Service(shutil.which("chromedriver"), env=self.env), options=options)
        self.addCleanup(driver.quit)
        page = Page(driver)
        page.resize(size, touch)
        return page

    def open_page(self, link, size=TABLET, *flags, touch=True):
        page = self.start_browser(size, *flags, touch=touch)
        page.driver.get(page_link(link))
        page.wait_for("Twinkle")
        return page

    def downloaded(self, name):
        """From a plain http:// page, Chromium holds all but pictures and the like until the user says to keep them."""
        return wait_until(lambda: [file for file in self.dir.glob(f"downloads/{name}*") if file.stat().st_size],
                          name)[0]
