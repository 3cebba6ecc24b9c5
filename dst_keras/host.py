"""What the library needs of the program that it runs in."""

import os
import threading

from dst_keras.domain.errors import DstError

# Without this, all sessions share the first one's thread pool, whatever they ask for, and a partial takes twice as
# long. TensorFlow reads it once, when it makes its first device.
OWN_THREAD_POOLS = "TF_OVERRIDE_GLOBAL_THREADPOOL"

_starting = threading.Lock()


def require_tensorflow_backend() -> None:
    import keras

    if (backend := keras.backend.backend()) != "tensorflow":
        raise DstError(f"Keras runs on {backend} in this process; set KERAS_BACKEND=tensorflow, or use `connect`")


def start_tensorflow() -> None:
    """Makes TensorFlow's devices, if nothing has yet, and leaves the environment as it was."""
    import tensorflow as tf

    with _starting:
        if OWN_THREAD_POOLS in os.environ:
            return
        os.environ[OWN_THREAD_POOLS] = "1"
        try:
            tf.config.list_logical_devices()
        finally:
            del os.environ[OWN_THREAD_POOLS]
