"""A hand for the face hold."""


def wants_to_rise(pen):
    """A steady hand, going by what is on the paper."""
    return pen.height + pen.speed * 0.15 < pen.channel(pen.time + 0.18)
