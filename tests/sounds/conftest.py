import pytest

from sounds.waves import Tables


@pytest.fixture(scope="session")
def tables():
    return Tables()
