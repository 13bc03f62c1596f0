import pytest

from wikibot import limits
from wikibot.desk.throttle import Throttle


def test_every_post_needs_its_csrf_token(hall):
    ash = hall.seat("Ash")
    forms = [*ash.get().forms, *ash.order("bid 1 on 1").forms, *ash.get("/try").forms, *ash.get(hall.link("Ash")).forms]
    by_action = dict(forms)
    assert set(by_action) == {"/order", "/cancel", "/pass", "/leave", "/try", "/join"}
    for form in by_action.items():
        for csrf in None, "", "é" * 64:
            assert ash.submit(form, csrf=csrf, order="bid 2 on 2").status == 403
    assert hall.orders("Ash") == [("bid 1 on 1", "pending")]


@pytest.mark.parametrize("address", ["/", "/rules", "/try", "/join?token=no", "/nowhere", "/order"])
def test_every_page_forbids_scripts_referrers_frames_and_caching(hall, address):
    headers = hall.visitor().get(address).response.headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


@pytest.mark.parametrize(("url", "path"), [("http://127.0.0.1", ""), ("https://example.org/orders", "/orders")])
def test_cookies_and_addresses_follow_the_public_url(closed_hall, url, path):
    hall = closed_hall.open(url)
    session = hall.visitor().session
    shown = hall.visitor().get(hall.link("Ash"))
    action, fields = shown.form()
    browser = shown.response.headers["Set-Cookie"]
    joined = session.post(hall.url + action, fields, headers={"Cookie": browser.split(";")[0]}, allow_redirects=False)
    assert (action, joined.headers["Location"]) == (f"{path}/join", f"{path}/")
    assert session.get(hall.url + path, allow_redirects=False).status_code == 200
    for cookie in browser, joined.headers["Set-Cookie"]:
        flags = set(cookie.split("; "))
        assert {"HttpOnly", "SameSite=Lax", f"Path={path or '/'}"} <= flags
        assert ("Secure" in flags) == url.startswith("https")


def test_a_large_body_is_refused(hall):
    page = hall.seat("Ash").order("x" * limits.DESK_BODY_BYTES)
    assert page.status == 413 and "at most 32,000 bytes" in page.text


def test_no_one_uses_up_anothers_allowance_from_the_same_address(closed_hall, monkeypatch):
    monkeypatch.setattr(limits, "DESK_REQUESTS", 6)
    hall = closed_hall.open()
    ash, bone, stranger = hall.seat("Ash"), hall.seat("Bone"), hall.visitor()
    for visitor, address in (ash, "/"), (stranger, "/join?token=guess"):
        refusal = next(page for page in map(visitor.get, [address] * 30) if page.status == 429)
        assert "6 requests a minute" in refusal.text and refusal.response.headers["Retry-After"]
    assert "Order 1 stands" in bone.order("bid 1 on 1").text
    assert "Order 1 stands" in hall.seat("Crow").order("bid 1 on 1").text


def test_an_allowance_refills_and_refusals_cost_nothing():
    now = 0
    throttle = Throttle(2, lambda: now)
    assert [throttle.allows("Ash") for _ in range(5)] == [True, True, False, False, False]
    now = 30
    assert [throttle.allows("Ash") for _ in range(2)] == [True, False]
    now = 1000
    assert [throttle.allows("Ash") for _ in range(3)] == [True, True, False]
