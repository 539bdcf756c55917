import pytest

from townsfolk.gateway.web.trust import Trust

TRUST = Trust.of(["https://play.example.org"], ["10.0.0.0/8"])


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Play.Example.org/moraf/?x=1", "https://play.example.org"),
        ("https://play.example.org:443", "https://play.example.org"),
        ("http://play.example.org:8080/", "http://play.example.org:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_an_address_is_reduced_to_what_a_browser_sends(typed, origin):
    assert Trust.of([typed], []).origins == (origin,)


@pytest.mark.parametrize("typed", ["play.example.org", "*", "", "ftp://example.org", "http://"])
def test_anything_but_a_web_address_is_refused(typed):
    with pytest.raises(ValueError, match="is not a web address"):
        Trust.of([typed], [])


@pytest.mark.parametrize(
    ("origin", "admitted"),
    [
        (None, True),
        ("http://localhost:4001", True),
        ("https://play.example.org", True),
        ("http://play.example.org", False),
        ("http://localhost:4002", False),
        ("http://localhost:4001.example.net", False),
        ("null", False),
        ("", False),
    ],
)
def test_a_page_must_be_the_servers_own_or_a_listed_one(origin, admitted):
    assert TRUST.admits_page(origin, "localhost:4001") is admitted


@pytest.mark.parametrize(
    ("host", "admitted"),
    [
        ("localhost:4001", True),
        ("moraf.localhost", True),
        ("127.0.0.1:4001", True),
        ("[::1]:4001", True),
        ("PLAY.example.org", True),
        ("example.net:4001", False),
        ("localhost.example.net", False),
        ("127.0.0.1.example.net", False),
        ("[", False),
        ("", False),
    ],
)
def test_a_private_server_answers_only_to_names_that_nobody_else_controls(host, admitted):
    assert TRUST.admits_name(host) is admitted


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.7"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9, 198.51.100.7"], "198.51.100.7"),
        ("10.0.0.1", ["198.51.100.7", "10.0.0.2"], "198.51.100.7"),
        ("10.0.0.1", ["198.51.100.7, unknown"], "10.0.0.1"),
    ],
)
def test_only_a_listed_proxy_is_believed_about_the_visitor(peer, forwarded_for, visitor):
    assert TRUST.visitor(peer, forwarded_for) == visitor


@pytest.mark.parametrize(
    ("published_on", "local"),
    [("127.0.0.1", True), ("[::1]", True), ("0.0.0.0", False), (None, False)],
)
def test_a_container_is_as_private_as_the_address_that_it_is_published_on(published_on, local):
    assert Trust.of([], [], published_on).is_local(["0.0.0.0"]) is local
