"""The trainable trackers by name."""

from dst_keras.models.base import Tracker
from dst_keras.models.fusion import Fusion
from dst_keras.models.hybrid import Hybrid
from dst_keras.models.lectrack import LecTrack

TRACKERS: dict[str, type[Tracker]] = {"fusion": Fusion, "hybrid": Hybrid, "lectrack": LecTrack}
