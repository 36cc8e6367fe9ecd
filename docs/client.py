#!/usr/bin/env python3
"""Plays deal 42 through `klondike serve`, a request at a time, and fails unless it wins."""
import json
import subprocess

with subprocess.Popen(["klondike", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as server:
    played = []

    def ask(command, **flags):
        request = {"id": len(played), "command": command, "deal": "42", "played": played, **flags}
        print(json.dumps(request), file=server.stdin, flush=True)
        reply = json.loads(server.stdout.readline())
        if "error" in reply:
            raise SystemExit(reply["error"])
        return reply

    while line := ask("hint", peek=True)["line"]:
        played += line
    end = ask("position")

print(f"{end['result']} after {len(played)} moves, score {end['score']}")
raise SystemExit(end["result"] != "won")
