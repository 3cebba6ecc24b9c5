"""The trackers, as Keras models. Importing this package also lets `keras.saving.load_model` find them."""

from dst_keras.models.focus.tracker import Focus
from dst_keras.models.fusion.tracker import Fusion
from dst_keras.models.guided.tracker import Guided
from dst_keras.models.hybrid.tracker import Hybrid
from dst_keras.models.lectrack.tracker import LecTrack
from dst_keras.models.tracker import Tracker

__all__ = ["Focus", "Fusion", "Guided", "Hybrid", "LecTrack", "Tracker"]

# Those that train, by the name that `--tracker` takes.
TRACKERS: dict[str, type[Tracker]] = {"fusion": Fusion, "guided": Guided, "hybrid": Hybrid, "lectrack": LecTrack}
