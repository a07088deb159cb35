"""Build the page and take screenshots of it.

    python tests/look.py 'algorithm=bfs&act=search&step=40' a.png [FRAGMENT FILE...]

A fragment is settings as in a link (`step=end` is the act's end). `--phone`, `--dark`
and `--zh` change the visitor.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from chromium import chromium, served

import build


def main(arguments):
    flags = [each for each in arguments if each.startswith("--")]
    shots = [each for each in arguments if each not in flags]
    width, height = (390, 844) if "--phone" in flags else (1366, 820)
    build.build()
    with chromium() as browser, served(build.ROOT / "dist") as address:
        page = browser.new_page(
            viewport={"width": width, "height": height},
            color_scheme="dark" if "--dark" in flags else "light",
            locale="zh-CN" if "--zh" in flags else "en-GB",
        )
        page.on("pageerror", lambda error: print(error.stack))
        for fragment, file in zip(shots[::2], shots[1::2], strict=True):
            page.goto(f"{address}#{fragment}&v=1")
            page.wait_for_function("performance.getEntriesByName('python-ready')[0]")
            page.wait_for_timeout(500)
            page.wait_for_selector("#progress", state="hidden", timeout=120_000)
            page.screenshot(path=file, full_page=True)
            print(file, page.inner_text("#where"), page.inner_text("#narration"))


if __name__ == "__main__":
    main(sys.argv[1:])
