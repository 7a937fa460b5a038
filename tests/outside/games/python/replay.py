"""replay.py GAME.py < CASES.json: plays the cases in an exported game, and prints what happened."""

import importlib.util
import json
import sys

spec = importlib.util.spec_from_file_location("exported", sys.argv[1])
exported = importlib.util.module_from_spec(spec)
spec.loader.exec_module(exported)
assert not {"pygame", "turtle", "tkinter"} & set(sys.modules), "importing the game must open no window"
levels = list(exported.LEVELS)


def game_state(game):
    return json.loads(json.dumps([game.snake, game.apple, game.score, game.state, game.cause, game.gap()]))


def replay_game(case):
    game = exported.Game(levels[case["level"]], case["seed"])
    states = [game_state(game)]
    for move in case["moves"]:
        if move != ".":
            game.turn(move)
        game.step()
        states.append(game_state(game))
    return states


def replay_session(case):
    exported.LEVELS[:] = levels[case["level"]:case["level"] + case["count"]]
    play = exported.Play()
    states = []
    for now, key in case["events"]:
        if key == "wake":
            play.update(now)
        else:
            play.press(key, now)
        wake = play.deadline if play.paused_at is None else None
        states.append([play.screen, play.paused_at is not None, wake, play.index, play.total(),
                       game_state(play.game)])
    return states


cases = json.load(sys.stdin)
json.dump({
    "texts": [exported.TITLE] + [level[key] for level in levels for key in ("name", "hint")],
    "games": [replay_game(case) for case in cases["games"]],
    "sessions": [replay_session(case) for case in cases["sessions"]],
}, sys.stdout)
