"""In the lobby a hat follows its owner's name, on both screens."""

from game.people.cabinet import Cabinet
from tests.phones.wire import Phone, open_phone_lobby


def test_a_hat_follows_a_name_from_character_to_character(app):
    app.store.change_cabinets(lambda _: {"jo": Cabinet("Jo", ("whopper",))})
    phone = Phone(open_phone_lobby(app), name="Al").join()
    for name, character, hat in (
        ("Jo", "finn", "stetson"),
        ("Jo", "coop", "stetson"),
        ("Al", "coop", ""),
    ):
        phone.tap("me", name=name, character=character, assist="none", ready=False)
        app.wait(0.3)
        assert app.app.canvas.outfit.hats == ((character, hat),)
        assert phone.shown["look"] == [f"{character}-in-{hat}"] * bool(hat)
