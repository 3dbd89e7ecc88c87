"""A client for a Quadrille server: Minesweeper, Snake, Battleship and Maze over HTTP."""

from .client import Client
from .errors import NetworkError, QuadrilleError
from .game import Game
from .games import BattleshipGame, MazeGame, MinesweeperGame, SnakeGame

__all__ = [
    "BattleshipGame",
    "Client",
    "Game",
    "MazeGame",
    "MinesweeperGame",
    "NetworkError",
    "QuadrilleError",
    "SnakeGame",
]
