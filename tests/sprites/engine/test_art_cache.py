from hypothesis import given
from hypothesis import strategies as st
from pygame import Surface

from sprites.engine.art_cache import ArtCache
from sprites.engine.formats import opaque

SMALL, LARGE = (10, 10), (100, 100)  # 912 and 40,512 bytes


def cache_with_a_reserve():
    return ArtCache(100_000, small=1000, reserve=3000)


def test_large_pictures_push_out_only_the_small_ones_that_overflow_the_reserve():
    cache = cache_with_a_reserve()
    small = [cache.put(number, opaque(SMALL)) for number in range(5)]
    for name in "abcdef":
        cache.put(name, opaque(LARGE))
    assert [cache.get(number) for number in range(5)] == [None, None, *small[2:]]
    assert [name for name in "abcdef" if cache.get(name)] == ["e", "f"]


@given(st.lists(st.integers(0, 20), max_size=80))
def test_it_counts_just_what_it_holds_and_keeps_to_its_limit(uses):
    cache = cache_with_a_reserve()
    for key in uses:
        image = cache.get(key) or cache.put(key, opaque(SMALL if key % 3 else LARGE))
        assert cache.get(key) is image
        assert cache.bytes <= 100_000
    held = filter(None, map(cache.get, range(21)))
    assert cache.bytes == sum(4 * image.width * image.height + 512 for image in held)


def test_a_cropped_picture_counts_against_the_limit():
    cache = ArtCache(1_000_000)
    cache.put("cropped", Surface((100, 100), depth=32).subsurface(0, 0, 90, 100))
    assert cache.bytes > 90 * 100 * 4
