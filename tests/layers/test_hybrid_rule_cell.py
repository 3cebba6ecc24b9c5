import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from dst_keras.layers import HybridRuleCell


def paper(h, i, c_new, c_override):
    """Equations 1 to 3. `a[v1, v2]` moves mass from v2 to v1, so `c_new` is the column of None."""
    a = np.full((len(h), len(h)), c_override)
    a[:, 0] = c_new
    np.fill_diagonal(a, 0)
    leaving = h * (i @ a)
    return h - leaving + i * (a @ h)


def draw(seed, values, turns=1):
    random = np.random.default_rng(seed)
    evidence = random.dirichlet(np.full(values, 0.3), turns)
    evidence[:, 0] = 0
    return random.dirichlet(np.full(values, 0.3)), evidence, random


def test_follows_the_papers_equations_over_a_dialog():
    _, evidence, random = draw(0, values=6, turns=8)
    coefficients = random.uniform(0, 1, (8, 2))
    beliefs = keras.layers.RNN(HybridRuleCell(6), return_sequences=True)(np.hstack([evidence, coefficients])[None])
    h = np.eye(6)[0]
    for belief, i, c in zip(beliefs[0], evidence, coefficients):
        h = paper(h, i, *c)
        np.testing.assert_allclose(belief, h, atol=1e-6)


@given(st.integers(0, 2**32), st.integers(2, 40), st.floats(0, 50))
def test_a_distribution_stays_a_distribution(seed, values, largest):
    h, (i,), random = draw(seed, values)
    after = np.array(HybridRuleCell.rule(h, i, random.uniform(0, largest, values)))
    assert after.min() >= 0
    assert after.sum() == pytest.approx(1)


@given(st.integers(0, 2**32), st.integers(2, 40))
def test_silence_moves_nothing_and_coefficients_of_one_are_the_focus_rule(seed, values):
    h, (i,), random = draw(seed, values)
    np.testing.assert_allclose(HybridRuleCell.rule(h, 0 * i, random.uniform(0, 5, values)), h, atol=1e-6)
    np.testing.assert_allclose(HybridRuleCell.rule(h, i, np.ones(values)), i + (1 - i.sum()) * h, atol=1e-6)


def test_gradients_match_finite_differences():
    random = np.random.default_rng(0)
    arguments = [random.dirichlet(np.ones(4)), 0.7 * random.dirichlet(np.ones(4)), random.uniform(0.2, 1, 4)]
    exact, numeric = tf.test.compute_gradient(HybridRuleCell.rule, list(map(tf.constant, arguments)), delta=1e-6)
    np.testing.assert_allclose(exact, numeric, atol=1e-6)


def test_masks_saves_and_loads_with_a_coefficient_for_each_value(tmp_path):
    turns = keras.Input((None, 6))
    model = keras.Model(turns, keras.layers.RNN(HybridRuleCell(3))(keras.layers.Masking(mask_value=9)(turns)))
    model.save(tmp_path / "model.keras")
    dialog = np.array([[[0, 0.6, 0, 1, 1, 1], [9] * 6, [0, 0, 0.5, 1, 0, 1]]])
    np.testing.assert_allclose(keras.saving.load_model(tmp_path / "model.keras")(dialog), [[0.2, 0.6, 0.2]], atol=1e-6)


def test_the_wrong_number_of_coefficients_is_refused():
    with pytest.raises(ValueError, match="2 or 5 coefficients"):
        keras.layers.RNN(HybridRuleCell(5))(np.zeros((1, 1, 6)))
