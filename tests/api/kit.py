"""Real `townsfolk api` processes, a plain client, and a small game with secrets."""

import http.client
import json
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.deploy.workers import Started, started
from tests.kit import COMMAND, PATIENCE, write_game

GAME = {
    "world/people.yaml": """
        world: {name: Dunmere, purse: {coin: 7}}
        npcs:
          gorun: {name: Gorun Iksa, knows: village, sells: {ham: 3}}
          old maud: {knows: inn}
        items:
          ham: {}
        endings:
          home: {title: Home again, text: You leave Dunmere behind.}
    """,
    "knowledge/village.yaml": """
        facts:
          sty: {about: Odo breeds his pigs there., owner: Odo Crake}
          north gate: {about: It faces the hills.}
          south gate: {about: It faces the sea.}
          larder:
            about:
              - {when: {has: ham}, value: You have the last of it.}
              - It holds one ham.
          cellar:
            about:
              - {when: {flag: trusted}, value: The key is under the SECRET mat.}
              - There is no cellar.
          dragon hoard:
            hidden: true
            about: SECRET gold lies there.
            owner: SECRET Smaug
            location: under the SECRET hill
          duke in disguise:
            when: {flag: unmasked}
            aliases: [beggar]
            about: He is the SECRET heir.
            age: 77 SECRET years
        replies:
          offer help:
            hears: [may I help]
            say: Will you swear to it?
            answers:
              yes: {say: Then I trust you., do: [{set: trusted}]}
              no: Then go.
          leave:
            hears: [I am leaving town]
            say: Safe roads.
            do: [{end: home}]
          the ham:
            shown: ham
            say: That is one of mine.
    """,
    "knowledge/inn.yaml": """
        facts:
          inn: {about: Beds are dry there., owner: the widow Hale}
    """,
}


def dunmere(folder):
    return write_game(folder, GAME)


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        error = self.json["error"]
        return self.status, error["code"], error["param"]


@dataclass
class Api:
    port: int
    running: Started | None = None
    data: Path | None = None
    token: str | None = None

    def connect(self):
        return closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE))

    def call(self, method, path, body=None, headers=None, over=None):
        if over is None:
            with self.connect() as connection:
                return self.call(method, path, body, headers, connection)
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        body = json.dumps(body).encode() if isinstance(body, dict | list) else body
        over.request(method, path, body, bearer | (headers or {}))
        response = over.getresponse()
        return Answer(response.status, response.headers, response.read())

    def post(self, text, npc="gorun", headers=None, over=None, **keywords):
        return self.call("POST", "/v1/ask", {"npc": npc, "text": text, **keywords}, headers, over)

    def ask(self, text, npc="gorun", **keywords):
        answer = self.post(text, npc, **keywords)
        assert answer.status == 200, answer.body
        return answer.json

    def figure(self, name):
        lines = self.call("GET", "/metrics").body.decode().splitlines()
        return next(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


@contextmanager
def api(game, *arguments, model="none", home=None, data=None, **variables):
    """It must not log a traceback. Those with one `home` are run by one user."""
    with tempfile.TemporaryDirectory() as scratch:
        data, home = data or Path(scratch, "data"), str(home or scratch)
        chosen = ["--model", model] if model else []
        call = ["api", "--game", game, "--data", data, "--port", 0, *chosen, *arguments]
        with started([*COMMAND, *call], XDG_DATA_HOME=home, **variables) as running:
            yield Api(int(running.says(r":(\d+)/v1/ask")[1]), running, data)
