"""Lines made of other lines, with every link still on its words."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.messages import Line, Link
from townsfolk.talk.speaker import Speaker


def followed(first: Line, second: Line) -> Line:
    text = f"{first.text} {second.text}".lstrip()
    links = first.links + _shifted(second.links, len(text) - len(second.text))
    return Line(text, links, first.facts + second.facts, first.directions + second.directions)


def framed(speaker: Speaker, saying: str, facts: Line, **values: str) -> Line:
    """A line as the `{facts}` of a saying."""
    return wrapped(facts, speaker.say(saying, facts=facts.text, **values).strip())


def wrapped(line: Line, text: str) -> Line:
    """A line with words put around its own. It loses its links if those were changed."""
    at = text.rfind(line.text)
    return replace(line, text=text, links=_shifted(line.links, at) if at >= 0 else ())


def _shifted(links: Sequence[Link], by: int) -> tuple[Link, ...]:
    return tuple(Link(link.start + by, link.end + by, link.subject) for link in links)
