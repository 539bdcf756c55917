import pytest

from townsfolk.bus.mqtt.broker import BrokerError, parse_broker


def test_urls_may_be_repeated_or_joined_by_commas():
    broker = parse_broker(["mqtt://a,mqtts://b/", "mqtt://[::1]:7,"])
    assert list(map(str, broker.nodes)) == ["mqtt://a:1883", "mqtts://b:8883", "mqtt://[::1]:7"]


def test_a_password_is_decoded_and_never_shown():
    broker = parse_broker(["mqtt://me%40home:s3,c%2Fret@a", "mqtt://me@b"], password="s3cond")
    assert [(node.user, node.password) for node in broker.nodes] == [
        ("me@home", "s3,c/ret"),
        ("me", "s3cond"),
    ]
    assert "s3" not in f"{broker!r} {broker.nodes[0]}"


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("", "empty"),
        ("localhost:1883", "looks like mqtt://host"),
        ("http://me:secret@a", "looks like mqtt://host"),
        ("mqtt://me:secret@", "looks like mqtt://host"),
        ("mqtt://a:0", "looks like mqtt://host"),
        ("mqtt://a:99999", "host or port"),
        ("mqtt://a..b", "host or port"),
        ("mqtt://me:secret/x@a", "host or port"),
        ("mqtt://a/moraf", "--broker-topic"),
        ("mqtt://:secret@a", "needs a user"),
    ],
)
def test_a_faulty_url_is_explained_without_its_password(url, complaint):
    with pytest.raises(BrokerError, match=complaint) as error:
        parse_broker([url])
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("topic", ["", "a/#", "+", "$SYS", "a/", "a b", "a.b", "a\n"])
def test_a_base_topic_is_plain(topic):
    with pytest.raises(BrokerError, match="base topic"):
        parse_broker(["mqtt://a"], topic)


def test_an_authority_must_be_readable_and_of_use(tmp_path):
    junk = tmp_path / "ca.pem"
    junk.write_text("junk")
    with pytest.raises(BrokerError, match="Cannot read certificates"):
        parse_broker(["mqtts://a"], authority=junk)
    with pytest.raises(BrokerError, match="without TLS"):
        parse_broker(["mqtt://a"], authority=junk)
