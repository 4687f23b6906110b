from tests.scenes.conftest import app, launch

__all__ = ["app", "launch"]
