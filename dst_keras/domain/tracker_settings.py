"""The sizes and options of each tracker. They stand here so that the commands read them without TensorFlow."""

from typing import Annotated, Literal

import msgspec

Count = Annotated[int, msgspec.Meta(ge=1)]
Natural = Annotated[int, msgspec.Meta(ge=0)]
Rate = Annotated[float, msgspec.Meta(ge=0, lt=1)]
Floor = Annotated[float, msgspec.Meta(gt=0)]
Peepholes = Literal["full", "diagonal", "none"]


class LecTrackSettings(msgspec.Struct, frozen=True):
    """For `--tracker lectrack`."""

    embedding: Count = 128
    """The size of a word's vector."""
    units: Count = 100
    """LSTM cells."""
    classifier: Count = 128
    """ReLUs in each classifier's hidden layer."""
    peepholes: Peepholes = "full"
    unknown_rate: Rate = 0.1
    """The chance that a word becomes the unknown one in training."""
    dropout: Rate = 0.3
    placeholders_below: Natural = 0
    """A value that is the goal in fewer training dialogs than this is read and written as a placeholder."""
    confidence: Literal["none", "add", "multiply", "concatenate"] = "none"
    """How the embedding of a word's binned confidence joins the word's."""
    confusion_network: bool = False
    """Read the confusion network in place of the best hypothesis, where a turn has one."""


class HybridSettings(msgspec.Struct, frozen=True):
    """For `--tracker hybrid`."""

    units: Count = 5
    """LSTM cells."""
    untracked: tuple[str, ...] = ()
    """Slots that always stay "not mentioned"."""
    masked_features: Rate = 0.0
    """The share of machine-act features that each member never sees."""
    loss_floor: Floor = 0.03
    """Added to the label's probability in the loss, since many labels have no evidence at all."""


class FusionSettings(msgspec.Struct, frozen=True):
    """For `--tracker fusion`."""

    embedding: Count = 32
    """The size of a word's vector."""
    units: Count = 48
    """LSTM cells."""
    hidden: Count = 48
    """The width of the network that reads each candidate value."""
    peepholes: Peepholes = "diagonal"
    dropout: Rate = 0.15
    unknown_rate: Rate = 0.04
    """The chance that a word becomes the unknown one in training."""
    unknown_value_rate: Rate = 0.5
    """The same, for a word that names a value."""
    anonymous_rate: Rate = 0.15
    """The chance that a slot is shown as one from an unseen ontology in a training dialog."""
    loss_floor: Floor = 0.0001
    """Added to the label's probability in the loss, which limits the pull of goals that were never heard."""
    lexical: bool = True
    """Learn paraphrases and recognition confusions for each value seen in training."""
    subwords: bool = False
    """Let the lexical head read runs of characters too, for languages with many word forms."""
    rule: bool = True
    """Update the belief with R. Without it, a softmax reads the previous belief's logarithm."""


class GuidedSettings(msgspec.Struct, frozen=True):
    """For `--tracker guided`."""

    units: Count = 128
    """LSTM cells in each direction, for the caller's words."""
    layers: Count = 2
    """LSTM layers for the caller's words."""
    system_units: Count = 64
    """LSTM cells in each direction, for the system's words."""
    hidden: Count = 64
    """The width of the head that runs for each slot."""
    dropout: Rate = 0.15
    copies: Floor = 1
    """How many varied copies of the corpus an epoch shows. Those after the first have decoy values."""
    mix: dict[str, Floor] = {}
    """Further corpora to train on, each with its number of copies."""


class ModelSettings(msgspec.Struct, frozen=True):
    tracker: Literal["fusion", "lectrack", "hybrid", "guided"] = "fusion"
    """Which tracker to train."""
    lectrack: LecTrackSettings = LecTrackSettings()
    hybrid: HybridSettings = HybridSettings()
    fusion: FusionSettings = FusionSettings()
    guided: GuidedSettings = GuidedSettings()

    @property
    def of_tracker(self) -> LecTrackSettings | HybridSettings | FusionSettings | GuidedSettings:
        return getattr(self, self.tracker)
