"""A family evens out a match on a phone."""

from playwright.sync_api import expect


def test_a_family_gets_fair_teams_and_a_head_start_that_follows_the_target(device):
    page = device("phone")
    page.goto("/matches/new/")
    page.get_by_text("Make it fair").click()
    for seat, (name, level) in enumerate({"Ann": 1, "Bo": 1, "Cy": 3, "Di": 2}.items()):
        page.fill(f"[name=name_{seat}]", name)
        page.check(f"[name=level_{seat}][value='{level}']")
    page.get_by_role("button", name="Pick fair teams").click()
    expect(page.locator("#fair output")).to_contain_text("Ann & Cy v Bo & Di")
    expect(page.get_by_role("group", name="Cy").get_by_label("Strong")).to_be_checked()
    head_start = page.get_by_label("Bo & Di")
    expect(head_start).to_have_value("22")
    page.get_by_role("button", name="300").click()
    expect(head_start).to_have_value("63")
    head_start.fill("60")
    expect(page.locator("#fair output")).to_be_empty()
    page.get_by_role("button", name="Start scoring").click()
    page.wait_for_url("**/pad/")
