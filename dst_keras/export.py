"""The `export` command."""

from pathlib import Path

from dst_keras.command import run
from dst_keras.domain.ontology import Ontology
from dst_keras.quiet import import_tensorflow
from dst_keras.runtime.protocol import ConversationLimits


def export(
    *,
    model: str,
    out: Path,
    ontology: Path | None = None,
    conversations: bool = False,
    max_conversations: int = ConversationLimits.capacity,
    idle_seconds: float = ConversationLimits.idle_seconds,
) -> None:
    """Adds the next version of a SavedModel under a TF Serving base path.

    Args:
        model: A run folder, a .keras file, `pretrained` or `focus`; or `knowledge`, for a knowledge-base slot.
        out: The base path.
        ontology: Slots and values to track in place of the model's own.
        conversations: Add the `conversation` signature, for which the server holds the states.
        max_conversations: How many conversations the server holds.
        idle_seconds: How long it holds one that is idle.
    """
    limits = ConversationLimits(max_conversations, idle_seconds) if conversations else None
    other = Ontology.read(ontology) if ontology else None
    import_tensorflow()
    from dst_keras.knowledge import signatures as knowledge
    from dst_keras.runtime.export import write_version
    from dst_keras.runtime.graph import build_graph, open_model

    graph = (
        knowledge.build_graph() if model == "knowledge" else build_graph(open_model(model, other), conversations=limits)
    )
    print(f"Exported {write_version(*graph, out)}")


def main() -> None:
    run(export)


if __name__ == "__main__":
    main()
