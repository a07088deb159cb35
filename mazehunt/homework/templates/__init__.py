"""What a student starts from. Each works, and leaves something to improve."""

from pathlib import Path

from .. import KINDS


def by_kind() -> dict[str, str]:
    folder = Path(__file__).parent
    return {kind: (folder / f"{kind}.py").read_text("utf-8") for kind in KINDS}
