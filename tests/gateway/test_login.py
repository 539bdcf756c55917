import pytest

from tests.gateway.kit import PASSWORD, town
from townsfolk.gateway.accounts import Guesses


@pytest.fixture
async def here(tmp_path):
    async with town(tmp_path) as here:
        yield here


@pytest.mark.parametrize(
    ("name", "why"),
    [("ANN", "already here"), ("G0run", "too like Gorun Iksa"), ("Ann:", "one word"), ("", "")],
)
async def test_a_name_that_cannot_be_had_is_asked_for_again(here, name, why):
    await here.join("Ann")
    wire = await here.connect()
    await wire.until("name?")
    assert why.encode() in await wire.ask(name, "name?")
    await wire.ask("Bob\nhi", "Bob: hi")


@pytest.mark.parametrize("name", ["{0}", "{", "%s", "[bold]", "<script>"])
async def test_a_name_is_shown_as_typed(here, name):
    wire = await here.join(name)
    assert await wire.ask("hi", "\n") == f"{name}: hi\r\n".encode()


async def test_a_registered_character_outlasts_the_server(tmp_path):
    async with town(tmp_path) as here:
        await (await here.join("Ann")).register()
        here.gate.world.find("Ann").at = (3.0, 4.0)
    async with town(tmp_path) as here:
        await (await here.connect()).ask(f"ann\n{PASSWORD}\nhi", "Ann: hi")
        assert here.gate.world.find("Ann").at == (3.0, 4.0)


async def test_logging_in_again_takes_over_and_a_wrong_password_does_not(here):
    first = await here.join("Ann")
    await first.register()
    second = await here.connect()
    await second.ask("Ann\nnot the password", "Wrong password.")
    await first.ask("one", "Ann: one")
    await second.ask(f"{PASSWORD}\ntwo", "Ann: two")
    assert b"somewhere else" in await first.rest()
    await second.ask("who", "(1): Ann.")


async def test_an_empty_password_goes_back_to_the_name(here):
    await (await here.join("Ann")).register()
    await (await here.connect()).ask("Ann\n\nBob\nhi", "Bob: hi")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("/register\nsecret one\nsecret two", "do not match"),
        ("register\nsecr\nsecr", "at least 6"),
        ("/REGISTER secret one\n\n", "No password was set"),
    ],
)
async def test_a_failed_registration_says_why_and_no_password_is_spoken(here, typed, why):
    ann, bob = await here.join("Ann"), await here.join("Bob")
    await ann.ask(f"{typed}\nhi", why)
    assert await bob.until("\n") == b"Ann: hi\r\n"
    assert not here.gate.accounts.is_registered("Ann")


async def test_registering_again_changes_the_password(here):
    ann = await here.join("Ann")
    await ann.register()
    await ann.ask("/register\nanother one\nanother one", "password is changed")
    wire = await here.connect()
    await wire.ask(f"Ann\n{PASSWORD}", "Wrong password.")
    await wire.ask("another one", "Welcome back")


async def test_guessing_is_slowed_across_connections(here):
    await (await here.join("Ann")).register()
    first, second = await here.connect(), await here.connect()
    first.send("Ann\na\nb\nc")
    assert (await first.rest()).count(b"Wrong password.") == 3
    second.send(f"Ann\nd\ne\n{PASSWORD}")
    assert b"Try again in" in await second.rest()


def test_guesses_from_one_address_do_not_lock_out_another():
    guesses = Guesses()
    assert [bool(guesses.attempt("192.0.2.1", "Ann")) for _ in range(6)] == [False] * 5 + [True]
    assert not guesses.attempt("192.0.2.2", "Ann")
    assert not guesses.attempt("192.0.2.1", "Bob")


def test_one_guess_at_each_of_many_names_is_slowed_too():
    guesses = Guesses()
    for _ in range(61):
        guesses.wrong("192.0.2.1")
    assert guesses.attempt("192.0.2.1", "Cat")


async def test_a_connection_that_never_logs_in_is_closed(tmp_path):
    async with town(tmp_path, login_seconds=0.05) as here:
        assert b"within 0.05 seconds" in await (await here.connect()).rest()
        assert not here.gate.sessions
