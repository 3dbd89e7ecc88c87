import time
from email.utils import formatdate
from unittest import mock

from quadrille import NetworkError, QuadrilleError

from .support import ServerTest, answer_with, lose_answer

RATE_LIMITED = b'{"code": "RATE_LIMITED", "detail": "Too many requests."}'


class RetriesTest(ServerTest):
    def setUp(self) -> None:
        self.network = self.relay()
        self.client = self.guest(self.network.url)
        self.waits: list[float] = []
        patch = mock.patch("quadrille._http.time.sleep", self.waits.append)
        patch.start()
        self.addCleanup(patch.stop)

    def test_a_move_whose_answer_was_lost_is_played_once(self) -> None:
        game = self.client.snake.create()
        self.network.mishaps += [lose_answer, lose_answer]
        game.play("U")
        game.refresh()
        self.assertEqual((game.view["steps"], len(self.waits)), (1, 2))

    def test_a_flag_whose_answer_was_lost_is_toggled_once(self) -> None:
        game = self.client.minesweeper.create()
        self.network.mishaps.append(lose_answer)
        self.assertEqual(game.flag(0, 0)["mark"], "flag")
        self.assertEqual(game.view["grid"][0][0], "F")

    def test_a_game_whose_answer_was_lost_is_made_once_and_deleted_once(self) -> None:
        self.network.mishaps.append(lose_answer)
        game = self.client.snake.create()
        self.assertEqual(len(list(self.client.snake.list())), 1)
        self.network.mishaps.append(lose_answer)
        game.delete()
        self.assertEqual(list(self.client.snake.list()), [])

    def test_what_could_happen_twice_is_not_sent_again(self) -> None:
        self.network.mishaps.append(lose_answer)
        with self.assertRaisesRegex(NetworkError, "^NETWORK_ERROR"):
            self.client.create_token("my bot")
        self.assertEqual(self.waits, [])

    def test_retry_after_is_waited_out_in_seconds_or_as_a_date(self) -> None:
        later = formatdate(time.time() + 100, usegmt=True)
        self.network.mishaps += [answer_with(429, RATE_LIMITED, "7"), answer_with(503, b"<html>", later)]
        self.assertEqual(self.client.me()["name"], "Ada")
        self.assertEqual(self.waits[0], 7)
        self.assertAlmostEqual(self.waits[1], 80, delta=20)

    def test_a_very_long_retry_after_is_raised(self) -> None:
        self.network.mishaps.append(answer_with(429, RATE_LIMITED, "900"))
        with self.assertRaises(QuadrilleError) as caught:
            self.client.me()
        self.assertEqual((caught.exception.code, caught.exception.retry_after, self.waits), ("RATE_LIMITED", 900, []))

    def test_it_gives_up_after_five_retries(self) -> None:
        self.network.mishaps += [answer_with(502, b"Bad Gateway", "soon")] * 6
        with self.assertRaisesRegex(QuadrilleError, "^HTTP_ERROR: .*502"):
            self.client.me()
        self.assertEqual(len(self.waits), 5)
        self.assertLess(self.waits[0], self.waits[-1])

    def test_an_answer_from_something_else_is_a_coded_error(self) -> None:
        self.network.mishaps.append(answer_with(200, b"<html>Sign in to the school's network</html>"))
        with self.assertRaisesRegex(QuadrilleError, "^HTTP_ERROR: .*not JSON"):
            self.client.me()

    def test_a_stream_that_breaks_after_each_event_misses_none_and_ends_with_the_game(self) -> None:
        game = self.client.snake.create()
        views = self.client.snake.get(game.id).watch()
        self.assertEqual(next(views)["steps"], 0)
        game.play("U")
        game.play("L")
        game.resign()
        self.assertEqual(
            [(view["steps"], view["status"]) for view in views], [(1, "PLAYING"), (2, "PLAYING"), (2, "LOST")]
        )
