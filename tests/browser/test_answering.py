"""What a question needs of the page: its echo, and a class vote that outlives a reload."""

from playwright.sync_api import expect


def test_a_prediction_is_read_out_and_a_vote_outlives_a_reload(page, lessons):
    page.goto(lessons.address("vote.ipynb", projector=1))
    expect(page.locator("#pond-loading")).to_have_count(0, timeout=60_000)
    guess = page.locator(".pp-page", has_text="You are dealt seven cards.")
    guess.get_by_role("textbox").press_sequentially("1 in 3")
    expect(guess).to_contain_text("That reads as 33.33%")
    guess.get_by_role("textbox").press("Enter")
    expect(guess).to_contain_text("Locked in")

    due = page.locator(".pp-page", has_text="three dry hands in a row")
    due.locator("summary").click()
    due.get_by_role("textbox", name="The same as always").fill("12")
    due.get_by_role("button", name="Count the hands").click()
    expect(due).to_contain_text("12 for The same as always")
    page.reload()
    expect(due).to_contain_text("12 for The same as always", timeout=60_000)
    expect(due.get_by_role("radio", name="The same as always")).to_be_checked()
    due.locator("summary").click()
    expect(due.get_by_role("textbox", name="The same as always")).to_have_value("12")
