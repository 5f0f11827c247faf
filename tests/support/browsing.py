"""Headless Chromium, which can reach nothing but a server on loopback."""

from contextlib import contextmanager

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
LOWEST_CONTRAST = """() => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (const colour of layers) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const pixel = [...pen.getImageData(0, 0, 1, 1).data];
    const [r, g, b] = pixel.map((v) => ((v / 255 + .055) / 1.055) ** 2.4);
    return .2126 * r + .7152 * g + .0722 * b + .05;
  };
  const ratios = new Map();
  for (const element of document.body.querySelectorAll("*")) {
    if (![...element.childNodes].some((node) => node.nodeType == 3 && node.data.trim())) continue;
    const layers = [];
    for (let e = element; e; e = e.parentElement)
      layers.unshift(getComputedStyle(e).backgroundColor);
    const all = [...layers, getComputedStyle(element).color];
    if (ratios.has(all.join())) continue;
    const ratio = luminance(layers) / luminance(all);
    ratios.set(all.join(), Math.max(ratio, 1 / ratio));
  }
  return Math.min(...ratios.values());
}"""


@contextmanager
def tab(browser, address, **options):
    """A script's error, a breach of the policy or a request to another host fails the test."""
    faults = []
    with browser.new_context(base_url=address, **options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        yield page
    assert not faults
