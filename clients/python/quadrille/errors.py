"""What the client raises."""

from typing import Any


class QuadrilleError(Exception):
    """A request that failed.

    Attributes:
        code: The server's stable code, such as ``"STALE_SEQ"``.
        message: The cause, in a sentence.
        status: The HTTP status; 0 where no answer came.
        details: Whatever else the server said, such as a layout's ``duplicates``.
        retry_after: The seconds that the server asked the caller to wait, if it did.
    """

    def __init__(
        self,
        code: str,
        message: str,
        status: int = 0,
        details: dict[str, Any] | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.status = status
        self.details = details or {}
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class NetworkError(QuadrilleError):
    """No answer came, so the request may or may not have been carried out. Its code is ``"NETWORK_ERROR"``."""
