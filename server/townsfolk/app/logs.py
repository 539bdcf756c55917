"""The log, on standard error: plain lines for people, or one JSON object a line for programs."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class LogFormat(StrEnum):
    PLAIN = "plain"
    JSON = "json"


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class PlainFormatter(logging.Formatter):
    """Only a record's first line starts at the margin, so no text in one can pass for another."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return "\n    ".join(map(_visible, super().format(record).split("\n")))


class JsonFormatter(logging.Formatter):
    """Whatever a caller passes as `extra` becomes a field."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {key: value for key, value in vars(record).items() if key not in _BUILT_IN}
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        about = {"time": time, "level": record.levelname.lower(), "logger": record.name}
        return json.dumps({**about, "message": record.getMessage(), **entry}, default=str)


def start_logging(form: LogFormat = LogFormat.PLAIN, level: LogLevel = LogLevel.INFO) -> None:
    """Libraries log only warnings and errors, whatever the level."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter() if form is LogFormat.JSON else PlainFormatter())
    handler.setLevel(level.upper())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("townsfolk").setLevel(level.upper())
    logging.captureWarnings(True)


def _visible(line: str) -> str:
    """Controls and bidi overrides are spelt out, as `\\x1b`, and never reach a terminal."""
    if line.isprintable():
        return line
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)
