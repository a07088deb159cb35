"""The one entry that the page's worker calls."""

import json
from collections.abc import Callable, Mapping

from .errors import MazeError, Message
from .page import Reply, homework, mazes, recordings

REQUESTS: dict[str, Callable[..., Reply]] = {
    request.__name__: request
    for request in (
        recordings.begin,
        recordings.advance,
        recordings.send,
        recordings.stop,
        recordings.drop,
        mazes.check,
        mazes.packed,
        mazes.edit,
        mazes.preview,
        mazes.export,
        homework.verify,
        homework.pack_code,
        homework.unpack_code,
        homework.pack_assignment,
        homework.unpack_assignment,
    )
}


def call(name: str, arguments: str, *blobs: bytes) -> list[str | bytes]:
    """Answer a request. The reply is JSON, then the byte strings that it refers to.

    >>> call("check", '[{"rows": "3"}]')
    ['{}']
    """
    try:
        reply = REQUESTS[name](*json.loads(arguments), *blobs)
    except MazeError as error:
        reply = {"problem": error.message}
    sent: list[bytes] = []

    def plain(value: object) -> object:
        if isinstance(value, bytes):
            sent.append(value)
            return {"blob": len(sent)}
        if isinstance(value, Message):
            return plain(value._asdict())
        if isinstance(value, Mapping):
            return {key: plain(part) for key, part in value.items()}
        if isinstance(value, list | tuple) and value and not isinstance(value[0], int):
            return list(map(plain, value))
        return value

    return [json.dumps(plain(reply), allow_nan=False), *sent]
