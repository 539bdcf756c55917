"""Who may call, from which page, and how often."""

from functools import lru_cache
from math import ceil

from aiohttp import web

from townsfolk.api.refusals import Refusal
from townsfolk.api.settings import Settings
from townsfolk.gateway.limits import Allowance, household
from townsfolk.gateway.web.tokens import CHALLENGE, bears

BURST_SECONDS = 2
MOST_CALLERS = 10_000
"""Beyond this many addresses, the first to have called is forgotten."""
REMEDY = "If it is yours, start the service with --web-origin and the address of the page."

_household = lru_cache(MOST_CALLERS)(household)


class Door:
    def __init__(self, settings: Settings) -> None:
        self._trust, self._token = settings.trust, settings.token
        self._rate = settings.lines_per_second
        self._allowances: dict[str, Allowance] = {}
        self._good_host = ""

    def check_site(self, request: web.BaseRequest) -> str | None:
        """Refuse what a browser was tricked into sending. Returns the page's origin, if any."""
        headers = request.headers
        host, origin = headers.get("Host", "localhost"), headers.get("Origin")
        # No site can point its own name at a token, so with one the name does not matter.
        if not self._token and host != self._good_host:
            if not self._trust.admits_name(host):
                raise Refusal("foreign_host", "With no --token, call this service as localhost.")
            self._good_host = host
        if not self._trust.admits_page(origin, host):
            raise Refusal("foreign_origin", f"Pages from that origin may not call. {REMEDY}")
        return origin

    def check_token(self, request: web.BaseRequest) -> None:
        if self._token and not bears(request, self._token):
            advice = "Send the service's token as `Authorization: Bearer TOKEN`."
            raise Refusal("invalid_api_key", advice, headers=CHALLENGE)

    def spend(self, request: web.BaseRequest) -> None:
        """Count one line against its sender."""
        if not self._rate:
            return
        allowance = self._allowance(request)
        if wait := allowance.wait():
            raise Refusal(
                "rate_limit_exceeded",
                f"One address may send {self._rate:g} lines a second (--max-lines-per-second).",
                headers={"Retry-After": str(ceil(wait))},
            )
        allowance.spend()

    def _allowance(self, request: web.BaseRequest) -> Allowance:
        address = request.remote or "0.0.0.0"
        if self._trust.proxies:
            address = self._trust.visitor(address, request.headers.getall("X-Forwarded-For", []))
        home = _household(address)
        if (allowance := self._allowances.get(home)) is None:
            if len(self._allowances) >= MOST_CALLERS:
                del self._allowances[next(iter(self._allowances))]
            allowance = Allowance(self._rate, max(1, BURST_SECONDS * self._rate))
            self._allowances[home] = allowance
        return allowance
