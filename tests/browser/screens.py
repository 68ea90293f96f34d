"""The devices that pages are tried on, and what must hold on every page."""

from axe_playwright_python.sync_playwright import Axe

CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP venue.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]
SIZES = {
    name: {"width": width, "height": height}
    for name, width, height in [
        ("phone", 375, 667),
        ("tablet", 768, 1024),
        ("landscape", 1024, 768),
        ("laptop", 1366, 800),
        ("tv", 1920, 1080),
    ]
}

# Piles are left out: they shrink until all that the rules allow fit the screen.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, .button, input, select, summary")]
  .filter((e) => e.checkVisibility() && !e.matches("[type=checkbox], [type=range], .place"))
  .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 48)
  .map((e) => `${e.offsetWidth}x${e.offsetHeight} ${e.outerHTML.slice(0, 90)}`)"""

AXE = Axe().axe_script
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
VIOLATIONS = """async (rules) => {
  const options = {resultTypes: ["violations"], preload: false, ...(rules && {runOnly: rules})};
  return (await axe.run(options)).violations;
}"""


def faults(page, axe=True):
    """What is wrong with the page as it stands, on a phone in light and a tablet in dark."""
    found, size = [], page.viewport_size
    if axe:
        page.evaluate(AXE)
    # The second look differs only in size and colour, and axe is slow.
    for name, scheme, rules in (("phone", "light", None), ("tablet", "dark", BY_LOOK)):
        page.set_viewport_size(SIZES[name])
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found += [
            f"{violation['id']}: {node['html'][:120]} {node['failureSummary'][:200]}"
            for violation in (page.evaluate(VIOLATIONS, rules) if axe else ())
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        found += page.evaluate(SMALL_TARGETS)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append(f"scrolls sideways on a {name}")
    page.set_viewport_size(size)
    return [f"{page.url}: {fault}" for fault in found]
