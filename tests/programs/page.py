"""Fetches the page as a browser would."""

import gzip
import re
import unittest
import urllib.error
import urllib.request

from harness import PATIENCE


def request(url, method="GET", trust=None, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust))
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        reply = opener.open(urllib.request.Request(url, headers=headers, method=method), timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        reply.body = reply.read()
    return reply


def load_page(url, trust=None):
    """Gives the page's reply and its assets' by name, or skips the test."""
    page = request(url, trust=trust)
    if b"built without its web page" in page.body:
        raise unittest.SkipTest("no page is built into the server")
    names = re.findall(r'="\?([^"]+)"', page.body.decode())
    assert page.status == 200 and names, page.body
    assets = {name: request(f"{url.split('#')[0]}?{name}", trust=trust, Accept_Encoding="gzip") for name in names}
    for asset in assets.values():
        asset.plain = gzip.decompress(asset.body)
    return page, assets
