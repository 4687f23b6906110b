import pytest

from tests.support.rig import Rig

SMALL = (480, 270)
LONGEST_FRAME = 0.1


@pytest.fixture
def launch(tmp_path):
    """Each call quits the app, if it is running, and starts it again on the same data folder."""
    running = []

    def launch(seed=1, **details):
        while running:
            running.pop().__exit__()
        running.append(Rig(tmp_path / "data", seed, SMALL, dt=LONGEST_FRAME, **details))
        return running[-1]

    yield launch
    for rig in running:
        rig.__exit__()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture(params=["keys", "pad"])
def hands(request, app):
    """One person, first with the keyboard alone and then with a pad alone."""
    return app.keys() if request.param == "keys" else app.pad()
