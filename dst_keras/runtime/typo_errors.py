"""`domain.typos` in the graph."""

import re
from collections.abc import Iterable

import tensorflow as tf

from dst_keras.domain.acts import QUOTED, TERM
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.reserved_acts import SERVICES, SERVICES_ACT
from dst_keras.domain.text import fold
from dst_keras.domain.typos import MESSAGE, SLOT_CHECKING_ACTS, WILDCARD, KnownNames, Speller
from dst_keras.features.acts import read_acts
from dst_keras.features.lists import indices_of, last_of, pick, ranges
from dst_keras.features.strings import Lookup, all_match
from dst_keras.features.turns import Tensors
from dst_keras.runtime.protocol import INVALID_INPUT

# No well-formed field holds this.
_BETWEEN = "\t\t"


class TypoErrors:
    def __init__(self, known: KnownNames) -> None:
        self._acts = {field: _Speller("act", speller) for field, speller in known.acts.items()}
        self._slots = _Speller("slot", known.slots)
        self._all_known = "(?i)" + _BETWEEN.join(_known_acts(acts, known.slots) for acts in known.acts.values())

    def __call__(self, fields: Tensors, error: tf.Tensor) -> tf.Tensor:
        """Each row's error, or else its first typo. `fields` are screened, and so are empty in a row with an error."""
        notations = [fields[field] for field in self._acts]
        # Most calls have known names alone, which one match can show.
        is_all_known = all_match(tf.strings.join(notations, _BETWEEN), self._all_known)
        return tf.cond(is_all_known, lambda: error, lambda: error + self._first_typo(notations))

    def _first_typo(self, notations: list[tf.Tensor]) -> tf.Tensor:
        rows = tf.size(notations[0])
        acts = read_acts(tf.strings.regex_replace(tf.concat(notations, 0), r"\t.*|\n", " "))
        field = tf.gather(list(self._acts), acts.owner // rows)

        errors = self._slots.errors(field, tf.where(acts.is_one_of(*SLOT_CHECKING_ACTS), acts.slot, ""))
        for name, speller in self._acts.items():
            in_name = speller.errors(field, tf.where(tf.equal(field, name), acts.name, ""))
            errors = tf.where(tf.equal(in_name, ""), errors, in_name)

        none = tf.size(errors)
        numbers = tf.where(tf.equal(errors, ""), none, indices_of(errors))
        first = tf.math.unsorted_segment_min(numbers, acts.owner % rows, rows)
        return tf.gather(tf.concat([errors, [""]], 0), tf.minimum(first, none))


class _Speller:
    def __init__(self, kind: str, speller: Speller) -> None:
        self._kind = kind
        self._longest = speller.longest
        self._choices = ["", *sorted(set(speller.nearest.values()))]
        number_of = {name: number for number, name in enumerate(self._choices)}
        self._nearest = Lookup(((key, number_of[name]) for key, name in speller.nearest.items()), default=0)
        self._is_unknown = Lookup(((name, 0) for name in speller.known), default=1)

    def errors(self, field: tf.Tensor, names: tf.Tensor) -> tf.Tensor:
        """The error for each folded name, or an empty string."""
        meant = self._meant_by(names)
        texts = f"{INVALID_INPUT}: {MESSAGE}".split("{}")
        parts = [field, self._kind, names, tf.gather(self._choices, meant), ""]
        return tf.where(meant > 0, tf.strings.join([piece for pair in zip(texts, parts) for piece in pair]), "")

    def _meant_by(self, names: tf.Tensor) -> tf.Tensor:
        length = tf.strings.length(names, unit="UTF8_CHAR")
        at, name = ranges(tf.zeros_like(length), tf.where(length > self._longest, 0, length))
        whole = tf.gather(names, name)
        before = tf.strings.substr(whole, tf.zeros_like(at), at, unit="UTF8_CHAR")
        after = tf.strings.substr(whole, at + 1, tf.gather(length, name), unit="UTF8_CHAR")
        with_wildcard = self._nearest(tf.strings.join([before, WILDCARD, after]))
        meant = tf.maximum(self._nearest(names), tf.math.unsorted_segment_max(with_wildcard, name, tf.size(names)))
        return meant * self._is_unknown(names)


def _known_acts(acts: Speller, slots: Speller) -> str:
    """A pattern for a well-formed field that surely has no typo."""
    checking = acts.names & set(SLOT_CHECKING_ACTS)
    pair = f"{_any_of(slots.names - {'slot'})}(?:={TERM})?"  # In `request(slot=food)` the slot is `food`.
    checked = rf"{_any_of(checking)}\({pair}(?:,{pair})*\)"
    other = rf'{_any_of(acts.names - checking)}\((?:{QUOTED}|[^")])*\)'
    return rf"(?:{checked}|{other}|[ \n|&,;]|\t[-.\deE]+)*"


def _any_of(folded: Iterable[str]) -> str:
    return "(?:{})".format("|".join("[-_. ]".join(map(re.escape, name.split())) for name in sorted(folded)))


class ServiceErrors:
    """A turn for a service that the schema lacks would otherwise be taken for a turn for all."""

    def __init__(self, ontology: Ontology) -> None:
        self._names = [service.name for service in ontology.services if service.name]
        self._is_unknown = Lookup(((fold(name), 0) for name in ["", *self._names]), default=1)

    def __call__(self, system: tf.Tensor, error: tf.Tensor) -> tf.Tensor:
        if not self._names:
            return error
        named = read_acts(tf.strings.regex_replace(system, SERVICES_ACT, rf"{SERVICES}(\1)"))
        unknown = pick(
            named.slot, last_of(tf.where(self._is_unknown(named.slot) > 0, named.owner, -1), tf.size(error)), ""
        )
        hint = f"'; the choices are: {', '.join(self._names)}"
        message = tf.strings.join(
            [f"{INVALID_INPUT}: system: unknown service '", tf.strings.substr(unknown, 0, 100, unit="UTF8_CHAR"), hint]
        )
        return tf.where((error == "") & (unknown != ""), message, error)
