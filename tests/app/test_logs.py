import json
import logging
import sys

from townsfolk.app.logs import JsonFormatter, PlainFormatter

TYPED = "%s {0} café\x1b[2J\r\u202e\u2028\n2027-01-01 00:00:00 ERROR forged"


def record(message, *args, **fields):
    about = {"name": "townsfolk.test", "levelname": "INFO", "msg": message, "args": args}
    return logging.makeLogRecord(about | fields)


def test_a_players_text_cannot_control_a_terminal_or_forge_a_line():
    first, second = PlainFormatter().format(record("Heard %s", TYPED)).splitlines()
    assert first.endswith(r"INFO Heard %s {0} café\x1b[2J\r\u202e\u2028")
    assert second.startswith("    ")


def test_json_is_one_ascii_line_that_keeps_the_text_and_any_extra_fields():
    line = JsonFormatter().format(record("Heard %s", TYPED, reason="spam"))
    assert line.isascii() and line.isprintable()
    entry = json.loads(line)
    assert entry.pop("time").endswith("+00:00")
    assert entry == {
        "level": "info",
        "logger": "townsfolk.test",
        "message": f"Heard {TYPED}",
        "reason": "spam",
    }


def test_both_formats_keep_a_traceback():
    try:
        raise ValueError("no such pig")
    except ValueError:
        failure = record("Failed", exc_info=sys.exc_info())
    assert "no such pig" in json.loads(JsonFormatter().format(failure))["traceback"]
    assert PlainFormatter().format(failure).endswith("\n    ValueError: no such pig")
