"""Tokens and passwords. Only their hashes are stored."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import sha256
from typing import Final

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from tensteps.site.players.names import password_key

_hasher: Final = PasswordHasher()
# A hash takes 64 MB and a core, so they go one at a time, in a thread that nothing else waits for.
_hashing: Final = ThreadPoolExecutor(1, "argon2")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """A token is too random to be guessed from its hash, so a quick hash will do."""
    return sha256(token.encode()).hexdigest()


async def hashed(password: str) -> str:
    return await asyncio.wrap_future(_hashing.submit(_hasher.hash, password_key(password)))


async def matches(stored: str | None, password: str) -> bool:
    return await asyncio.wrap_future(_hashing.submit(_matches, stored, password_key(password)))


def _matches(stored: str | None, password: str) -> bool:
    try:
        return _hasher.verify(stored or _decoy(), password)
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    """Checked when there is no such account, so that the answer takes as long."""
    return _hasher.hash(new_token())
