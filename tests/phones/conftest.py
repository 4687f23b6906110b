import pytest

from tests.scenes.conftest import app, launch
from tests.words import made_up

__all__ = ["app", "launch"]


@pytest.fixture
def with_made_up():
    with made_up.installed():
        yield
