"""Starts each engine through its WebDriver. Given the paths, Selenium downloads nothing.

Each is told that venue.test is this machine, since localhost would count as a secure context.
"""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests import programs
from tests.browser.screens import CHROMIUM_FLAGS

FIREFOX_PREFERENCES = {
    "network.dns.localDomains": "venue.test",
    # Whatever it would fetch in the background then goes no further than this machine.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    # Starting processes is most of what a short visit costs.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = programs.chromium()
    for flag in ("--headless", "--no-sandbox", *CHROMIUM_FLAGS):
        options.add_argument(flag)
    driver = programs.installed("chromedriver", hint="apt install chromium-driver")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.installed(
        "firefox-esr", "firefox", hint="apt install firefox-esr"
    )
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    driver = programs.installed("geckodriver", hint="micromamba install -c conda-forge geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit():
    driver = programs.installed("WebKitWebDriver", hint="apt install webkit2gtk-driver")
    if not (resolver := next(Path("/usr/lib").glob("*/libnss_wrapper.so"), None)):
        pytest.skip("WebKit needs nss_wrapper. Install it with `apt install libnss-wrapper`.")
    with _display() as display:
        env = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            # It has no setting for how a name resolves.
            "LD_PRELOAD": str(resolver),
            "NSS_WRAPPER_HOSTS": str(Path(__file__).with_name("hosts")),
            "NO_AT_BRIDGE": "1",
            # There is no graphics card, and imitating one is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(driver, env=env)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [programs.installed("Xvfb", hint="apt install xvfb"), "-displayfd", "1"]
    command += ["-nolisten", "tcp", "-screen", "0", "1400x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


START = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
