"""A client's TLS files."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Tls:
    """PEM files. Without `authority`, the usual root certificates are trusted. The others are for mutual TLS."""

    authority: str | Path | None = None
    key: str | Path | None = None
    certificate: str | Path | None = None

    def read(self) -> list[bytes | None]:
        files = (self.authority, self.key, self.certificate)
        return [None if file is None else Path(file).read_bytes() for file in files]
