import keras
import numpy as np
import pytest
import tensorflow as tf

from dst_keras.layers import PeepholeLSTM, PeepholeLSTMCell

KINDS = ["full", "diagonal", "none"]
X = np.random.default_rng(0).normal(size=(3, 5, 2)).astype("float32")


def randomised(layer):
    random = np.random.default_rng(1)
    layer.set_weights([random.normal(size=weight.shape) for weight in layer.weights])
    return layer


def built(kind, **options):
    layer = PeepholeLSTM(4, kind, **options)
    layer.build(X.shape)
    return randomised(layer)


def paper(cell, sequence):
    """Equations 7 to 12, with one matrix for each gate over the stacked x, h and c."""
    units = cell.units
    W, U, b = (np.split(weight.numpy(), 4, -1) for weight in (cell.kernel, cell.recurrent_kernel, cell.bias))
    P = [np.zeros((units, units))] * 3
    if cell.peepholes != "none":
        P = [*np.split(cell.gate_peepholes.numpy(), 2, -1), cell.output_peephole.numpy()]
    if cell.peepholes == "diagonal":
        P = [np.diag(p[0]) for p in P]

    def gate(index, peephole, *stacked):
        matrix = np.vstack([W[index], U[index], peephole]).T
        return 1 / (1 + np.exp(-(matrix @ np.concatenate(stacked) + b[index][0])))

    h = c = np.zeros(units)
    for x in sequence:
        i, f = gate(0, P[0], x, h, c), gate(1, P[1], x, h, c)
        c = f * c + i * np.tanh(np.vstack([W[2], U[2]]).T @ np.concatenate([x, h]) + b[2][0])
        h = gate(3, P[2], x, h, c) * np.tanh(c)
        yield h


@pytest.mark.parametrize("kind", KINDS)
def test_follows_the_papers_equations(kind):
    layer = built(kind, return_sequences=True)
    np.testing.assert_allclose(layer(X), [list(paper(layer.cell, row)) for row in X], atol=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_the_cell_in_a_keras_rnn_gives_the_same(kind):
    layer = built(kind, return_sequences=True)
    rnn = keras.layers.RNN(PeepholeLSTMCell(4, kind), return_sequences=True)
    rnn.build(X.shape)
    rnn.set_weights(layer.get_weights())
    mask = tf.constant([[1, 1, 0, 1, 0], [0, 1, 1, 1, 1], [1, 1, 1, 1, 1]]) > 0
    np.testing.assert_allclose(rnn(X, mask=mask), layer(X, mask=mask), atol=1e-5)


def test_masked_steps_are_skipped():
    layer = built("full")
    masked = layer(X, mask=tf.constant([[True, False, True, True, False]] * 3))
    np.testing.assert_allclose(masked, layer(X[:, [0, 2, 3]]), atol=1e-6)


def test_stepping_equals_unrolling():
    layer = built("full", return_state=True)
    state = None
    for step in range(X.shape[1]):
        output, *state = layer(X[:, step : step + 1], initial_state=state)
    np.testing.assert_allclose(output, layer(X)[0], atol=1e-6)


def test_a_restart_begins_another_sequence_in_the_same_row():
    layer = built("full")
    np.testing.assert_allclose(layer(X, restarts=np.array([[0, 0, 1, 0, 0]] * 3)), layer(X[:, 2:]), atol=1e-6)


def test_members_are_independent_layers():
    together, sequences = PeepholeLSTM(4, members=2), np.stack([X, -X])
    together.build(sequences.shape)
    outputs = randomised(together)(sequences)
    for member in range(2):
        alone = built("full")
        alone.set_weights([weight[member] for weight in together.get_weights()])
        np.testing.assert_allclose(outputs[member], alone(sequences[member]), atol=1e-5)


@pytest.mark.parametrize("kind", ["full", "diagonal"])
def test_gradients_match_finite_differences(kind):
    layer = built(kind, dtype="float64")
    x = tf.constant(X[:1, :3], tf.float64)

    def output(x, *weights):
        with keras.StatelessScope(list(zip(layer.weights, weights))):
            return layer(x)

    exact, numeric = tf.test.compute_gradient(output, [x, *map(tf.constant, layer.get_weights())], delta=1e-6)
    for one, other in zip(exact, numeric):
        assert np.abs(one).max() > 0
        np.testing.assert_allclose(one, other, atol=1e-6)


@pytest.mark.parametrize(("members", "restarts"), [((), False), ((), True), ((2,), False), ((2,), True)])
@pytest.mark.parametrize(("kind", "units"), [*((kind, 4) for kind in KINDS), ("full", 1)])
def test_the_written_backward_pass_equals_automatic_differentiation(kind, units, members, restarts):
    layer, random = PeepholeLSTM(units, kind, True, True, *members), np.random.default_rng(2)
    x, h, c = (
        tf.constant(random.normal(size=(*members, *shape)), tf.float32) for shape in (X.shape, *[(3, units)] * 2)
    )
    layer.build(x.shape)
    sources = [x, h, c, *(weight.value for weight in randomised(layer).weights)]
    flags = tf.constant(random.integers(2, size=(3, 5))) if restarts else None
    with tf.GradientTape(persistent=True) as tape:
        tape.watch([x, h, c])
        written, automatic = (list(layer(x, [h, c], restarts=flags, training=each)) for each in (True, False))
    upstream = [tf.constant(random.normal(size=each.shape), tf.float32) for each in written]
    for one, other in zip(*([*each, *tape.gradient(each, sources, upstream)] for each in (written, automatic))):
        np.testing.assert_allclose(one, other, atol=2e-5)


@pytest.mark.parametrize(
    "make", [lambda: PeepholeLSTM(4, "diagonal"), lambda: keras.layers.RNN(PeepholeLSTMCell(4))], ids=["layer", "cell"]
)
def test_masks_saves_and_loads_in_a_model(make, tmp_path):
    ids = keras.Input((None,), dtype="int32")
    model = randomised(keras.Model(ids, make()(keras.layers.Embedding(5, 3, mask_zero=True)(ids))))
    model.save(tmp_path / "model.keras")
    loaded = keras.saving.load_model(tmp_path / "model.keras")
    np.testing.assert_allclose(loaded(np.array([[1, 2, 0, 0]])), model(np.array([[1, 2]])), atol=1e-6)


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match="peepholes='sparse'"):
        PeepholeLSTMCell(4, "sparse")
