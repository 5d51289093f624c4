"""Small positions for the computer to play."""

from rules.computer.levels import STEADY
from rules.computer.player import play_on
from rules.design.opening import blank
from rules.files.setups import read_setup


def game_with(units, turn="germany", phase="combat-move", more="", base="classic"):
    """On a board with no other units."""
    empty = {space: {} for space in blank(base).board.spaces}
    setup = f"base: {base}\nseed: 1\nround: 2\nturn: [{turn}]\nphase: {phase}\n{more}\n"
    return read_setup(f"{setup}units: {empty | units}")


def play_while(game, going_on, level=STEADY):
    while going_on(game.state) and not game.state.victory:
        for actions in play_on(game.position, level).entries:
            game.push(*actions)
    return [action for entry in game.history for action in entry.actions]


def play_turn(game, level=STEADY):
    turn = game.state.turn
    return play_while(game, lambda state: state.turn == turn, level)


def play_phase(game, level=STEADY):
    phase = game.state.phase
    return play_while(game, lambda state: state.phase == phase, level)
