import pytest

from splinkscore.errors import RateLimited
from splinkscore.web.rate_limits import Rate


def test_an_address_and_a_key_each_have_their_own_count(rf):
    rate = Rate("test", most=2, minutes=10**8)
    here, there = rf.get("/"), rf.get("/", REMOTE_ADDR="127.0.0.2")
    for spender in ((here,), (there,), (here, "tablet"), (here, "127.0.0.1")):
        rate.spend(*spender)
        rate.spend(*spender)
        with pytest.raises(RateLimited, match="The limit is 2"):
            rate.spend(*spender)
    with pytest.raises(RateLimited):
        rate.spend(there, "tablet")
