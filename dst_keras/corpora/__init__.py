"""Corpus readers, and the simulator."""

from pathlib import Path

from dst_keras.corpora.corpus import Corpus
from dst_keras.corpora.download import fetch_dstc2
from dst_keras.corpora.dstc import DstcCorpus
from dst_keras.corpora.jsonl import JsonlCorpus
from dst_keras.corpora.simulated import SimulatedCorpus
from dst_keras.corpora.woz import WozCorpus
from dst_keras.domain.errors import InputError


def open_corpus(data: str | Path | Corpus, language: str | None = None) -> Corpus:
    """Opens `simulated`, `dstc2`, or a folder in any known format.

    `language` chooses among the translations in a WOZ folder.
    """
    if isinstance(data, Corpus):
        return data
    if data == "simulated":
        return SimulatedCorpus()
    folder = fetch_dstc2() if data == "dstc2" else Path(data)
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; the data is a folder, `dstc2` or `simulated`")
    if JsonlCorpus.is_in(folder):
        return JsonlCorpus(folder)
    if WozCorpus.is_in(folder):
        return WozCorpus(folder, language)
    return DstcCorpus(folder)
