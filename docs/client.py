#!/usr/bin/env python3
"""Plays deal 42 through `klondike serve`, a request at a time, and fails unless it wins."""
import json
import subprocess

with subprocess.Popen(["klondike", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as server:

    def ask(command, **keys):
        print(json.dumps({"command": command, **keys}), file=server.stdin, flush=True)
        reply = json.loads(server.stdout.readline())
        if "error" in reply:
            raise SystemExit(reply["error"])
        return reply

    game = ask("position", deal="42")
    while line := ask("hint", deal=game["state"], peek=True)["line"]:
        game = ask("position", deal=game["state"], played=line)

print(f"{game['result']}, score {game['score']}")
raise SystemExit(game["result"] != "won")
