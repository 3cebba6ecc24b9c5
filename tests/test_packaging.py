import tomllib

from packaging.specifiers import SpecifierSet

from tests.helpers import ROOT


def test_pip_takes_only_the_pythons_that_the_readme_names():
    """TensorFlow has no build for 3.14."""
    admitted = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    assert [minor for minor in range(9, 17) if f"3.{minor}.1" in admitted] == [11, 12, 13]
