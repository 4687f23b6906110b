import pytest

from game.storage.background import background


@pytest.fixture
def folder(tmp_path):
    yield tmp_path / "data"
    background().finish()
