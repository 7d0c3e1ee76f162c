"""What the structs of a snapshot have in common."""

from msgspec import Struct


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a snapshot."""
