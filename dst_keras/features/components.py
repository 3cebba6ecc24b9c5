"""The parts of a belief that an ontology fixes for every tracker."""

from dst_keras.domain.ontology import NO_METHOD, Ontology


class Components:
    """The slots, requestable slots, methods and intents, in the order of the axes that run over them."""

    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.slots = list(ontology.informable)
        # TensorFlow's graph optimiser can crash on an axis of size 0, so there is always one, shown or not.
        self.requestable = ontology.requestable or self.slots[:1]
        self.methods = list(dict.fromkeys([NO_METHOD, *ontology.method]))
        self.intents = [intent.name for service in ontology.services for intent in service.intents]
        self.many = [slot.name for slot in ontology.tracked.values() if slot.many]
