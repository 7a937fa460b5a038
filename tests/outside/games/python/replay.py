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


def duel_state(duel):
    return json.loads(json.dumps([duel.snakes, duel.apple, duel.scores, duel.state, duel.winner,
                                  [duel.blue.cause, duel.orange.cause], duel.gap()]))


def replay_duel(case):
    duel = exported.Duel(levels[case["level"]], case["seed"])
    states = [duel_state(duel)]
    for moves in zip(case["moves"], case["second_moves"]):
        for player, move in enumerate(moves, 1):
            if move != ".":
                duel.turn(player, move)
        duel.step()
        states.append(duel_state(duel))
    return states + [exported.verdict(duel)]


def round_state(play):
    if "second_start" not in play.level:
        return [game_state(play.game)]
    awaited = sorted(play.awaited) if play.screen == "ready" else []
    return [duel_state(play.duel), play.rounds_won(), awaited, play.can_move_on()]


def replay_game(case):
    if "second_start" in levels[case["level"]]:
        return replay_duel(case)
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
    play = getattr(exported, "DuelPlay", exported.Play)()
    states = []
    for now, key in case["events"]:
        if key == "wake":
            play.update(now)
        else:
            play.press(key, now)
        wake = play.deadline if play.paused_at is None else None
        states.append([play.screen, play.paused_at is not None, wake, play.index, play.total(),
                       *round_state(play)])
    return states


def replay_steered(case):
    exported.LEVELS[:] = [levels[case["level"]]]
    exported.SEED = case["seed"]
    play = getattr(exported, "DuelPlay", exported.Play)()
    play.press("go", 0)
    states = []
    for number, key in enumerate(case["keys"]):
        # Each key comes after a long think, in which nothing may happen.
        play.update(number * 900)
        play.press("back" if key == "<" else key, number * 900)
        states.append([game_state(play.game), play.game.moves, play.game.heading])
    return states


cases = json.load(sys.stdin)
print(json.dumps({
    "texts": [exported.TITLE] + [level[key] for level in levels for key in ("name", "hint")],
    "games": [replay_game(case) for case in cases["games"]],
    "sessions": [replay_session(case) for case in cases["sessions"]],
    "steered": [replay_steered(case) for case in cases.get("steered", [])],
}))
