"""What `guided` trains on: the lessons of one or more corpora, under one ontology with all their services."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from dst_keras.corpora import Corpus, open_corpus
from dst_keras.corpora.renaming import Renaming
from dst_keras.domain.dialogs import Dialog
from dst_keras.domain.ontology import Ontology
from dst_keras.domain.reserved_acts import services_in
from dst_keras.domain.services import Service, full_name
from dst_keras.domain.tracker_settings import GuidedSettings
from dst_keras.models.guided.lessons import Lesson, lessons_of
from dst_keras.models.guided.variation import Variation

# A turn that changes nothing teaches little. This share of them is kept, and weighs more in return.
_UNCHANGED_KEPT = 0.5
# The chances that a dialog is shown with the system's words alone, and that a turn gets services that are not its own.
_WORDS_ALONE, _OTHER_SERVICES = 0.2, 0.04


def curriculum(
    corpus: Corpus, dialogs: Sequence[Dialog], settings: GuidedSettings, seed: int
) -> tuple[Ontology, list[Dialog]]:
    """The ontology, and a dialog of one turn for each lesson."""
    random = Random(seed)
    sources = [(corpus, dialogs, settings.copies)]
    sources += [(other := open_corpus(name), other.labelled("train"), copies) for name, copies in settings.mix.items()]
    # The method belongs to an ontology's first service.
    sources.sort(key=lambda source: not source[0].ontology.method)
    services: list[Service] = []
    shown: list[Dialog] = []
    for number, (source, own, copies) in enumerate(sources):
        variation = Variation((each for d in own for each in lessons_of(d, source.ontology)), source.ontology, random)
        for copy in range(math.ceil(copies)):
            chosen = random.sample(own, round(len(own) * min(1, copies - copy)))
            wordings = [source.ontology, *source.rewordings("train")]
            for turn, wording in enumerate(wordings):
                # One ontology can have only one method, and so a corpus with a method keeps its services.
                mark = f"{number} {copy * (not wording.method)} {turn}"
                part = chosen[turn :: len(wordings)]
                named = [_marked(service, mark) for service in wording.services]
                renamed = list(map(Renaming(source.ontology.services, named).dialog, part))
                if copy and not wording.method:
                    named = [variation.service(service, _said_to(service, renamed)) for service in named]
                services += named * (not (copy and wording.method))
                ontology = Ontology.of_services(named, wording.method)
                shown += (lesson.as_dialog() for lesson in _lessons(renamed, ontology, variation, random))
    return Ontology.of_services(services, sources[0][0].ontology.method), shown


def _lessons(dialogs: list[Dialog], ontology: Ontology, variation: Variation, random: Random) -> Iterator[Lesson]:
    names = [service.name for service in ontology.services]
    for dialog in dialogs:
        has_words = any(label and getattr(label, "prompt_mentions", None) for label in dialog.labels)
        visited = {name for turn in dialog.turns for name in services_in(turn.system)}
        # Its goals are those of every service, so any that it does not change is rightly kept.
        others = [name for name in names if visited and name not in visited]
        for lesson in lessons_of(dialog, ontology, has_words and random.random() < _WORDS_ALONE):
            if lesson.changes_nothing:
                lesson.weight /= _UNCHANGED_KEPT
            if lesson.label is None or random.random() > 1 / lesson.weight:
                continue
            if len(others) > 1 and random.random() < _OTHER_SERVICES:
                lesson.system = lesson.system._replace(services=[*lesson.system.services, *random.sample(others, 2)])
            variation.lesson(lesson, ontology)
            yield lesson


def _marked(service: Service, mark: str) -> Service:
    """The service under a name of its own. The tracker reads only short names and descriptions."""
    name = f"{service.name} {mark}".strip()
    names = {each.name: full_name(name, each.short_name) for each in (*service.slots, *service.requestable)}
    intents = [
        replace(
            intent,
            name=full_name(name, intent.short_name),
            required=[names[slot] for slot in intent.required],
            optional=[names[slot] for slot in intent.optional],
        )
        for intent in service.intents
    ]
    slots, requestable = (
        [replace(slot, name=names[slot.name]) for slot in each] for each in (service.slots, service.requestable)
    )
    return replace(service, name=name, slots=slots, intents=intents, requestable=requestable)


def _said_to(service: Service, dialogs: list[Dialog]) -> list[str]:
    turns = (turn for dialog in dialogs for turn in dialog.turns)
    return [turn.best_text for turn in turns if service.name in (services_in(turn.system) or [service.name])]
