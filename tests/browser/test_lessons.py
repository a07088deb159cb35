"""A student takes each lesson."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mazehunt.catalogue.export import stages
from mazehunt.catalogue.lessons import LESSONS, lessons
from mazehunt.page.takes import maze_for
from mazehunt.texts import english, texts

PREPARED = lessons(stages())
NAMES = list(LESSONS)

# What the narration says once the question is answered, and at the end of the try.
NARRATED = {
    "carving": ("Carve into {room}", "{prim_route}"),
    "backtracking": ("Go down to {tile}", "no route costs less than {least}"),
    "astar": ("Expand {tile}", "no route costs less than {steps}"),
    "lying": ("it costs {cost}", "no route costs less than {least:.2f}"),
    "nearest": ("Start → {first} →", "{round:g} steps: shortest"),
    "two-opt": ("add {a} → {c} and {b} → {d}", "{least} steps"),
    "bitmask": ("end at {last}, it is best to come from {before}", "shortest"),
    "perfect": ("It costs {cost:g}", "{count} treasures in {crowded:g} steps"),
    "values": ("Richest first goes {first} →", "{least} steps"),
    "time-limit": ("collected is {value}, proved", "collected is {more_value}, proved"),
    "obstacles": ("Time {passed}:", "Done at time {unguarded}."),
    "rivals": ("hunter 1 is first to treasure {goal}", "have {drawn} each"),
}


def said(name, part):
    return english(f"lesson.{name}.{part}", PREPARED[name]["facts"])


def link_to(name):
    return "#" + urlencode({**PREPARED[name]["link"], "lesson": name, "v": 1})


def click(visitor, name, position):
    maze = maze_for(LESSONS[name].settings)
    visitor.page.mouse.click(*visitor.point(position, (maze.rows, maze.columns)))
    visitor.settle()


def right_and_wrong(name):
    maze = maze_for(LESSONS[name].settings)
    right = [maze.grid.position(tile) for tile in PREPARED[name]["tiles"]]
    return right, next(p for p in (*maze.treasures, maze.start) if p not in right)


def test_a_student_takes_every_lesson_in_turn(visitor):
    visitor.go().press("Lessons", said(NAMES[0], "title"))
    card = visitor.page.locator("#card")
    for name in NAMES:
        lesson, (right, wrong) = PREPARED[name], right_and_wrong(name)
        answered, tried = (s.format(**lesson["facts"]) for s in NARRATED[name])
        expect(card).to_contain_text(said(name, "question"))
        click(visitor, name, wrong)
        expect(card).to_contain_text(f"{wrong} Not that one")
        assert visitor.step == int(lesson["link"]["step"])
        click(visitor, name, right[-1])
        expect(card).to_contain_text(f"Right. {said(name, 'answer')}")
        expect(visitor.page.locator("#spoken")).to_contain_text("Right.")
        expect(visitor.narration).to_contain_text(answered)
        for option, value in LESSONS[name].to_try.items():
            visitor.set(option, value)
        assert tried in visitor.finish()
        expect(card).to_contain_text(said(name, "try"))
        if name != NAMES[-1]:
            visitor.press("Next lesson")
    expect(visitor.button("Next lesson")).to_have_count(0)


def test_a_student_who_wanders_off_is_led_back(visitor):
    card, (right, _) = visitor.page.locator("#card"), right_and_wrong("carving")
    visitor.visit(link_to("carving")).press("Step back")
    click(visitor, "carving", right[0])
    expect(card).not_to_contain_text("Right.")
    visitor.press("Back to the question")
    click(visitor, "carving", right[0])
    expect(card).to_contain_text("Right.")


def test_the_corridor_can_be_shut_as_the_obstacles_lesson_says(visitor):
    visitor.visit(link_to("obstacles")).press("Show the answer")
    visitor.set("variant", "doors").set("doors", 0).scrub(0)
    click(visitor, "obstacles", (1, 6))
    assert "Done at time 19. Over 1 repair" in visitor.finish()


def test_the_match_can_be_won_as_the_rivals_lesson_says(visitor):
    visitor.visit(link_to("rivals")).press("Show the answer")
    visitor.set("seat1", "person").finish()
    for way in ["Down"] * 2 + ["Right"] * 3 + ["Left"] * 3 + ["Up"] * 4:
        visitor.page.keyboard.press(f"Arrow{way}")
        visitor.settle()
    expect(visitor.narration).to_contain_text("Hunter 1 (Person) wins by 2 to 1")


def test_playing_stops_at_the_end_of_the_lessons_act(visitor):
    visitor.visit(link_to("lying")).press("Play")
    expect(visitor.button("Play")).to_be_visible()
    assert "Search" in visitor.act
    assert "Not the shortest" in visitor.said


@pytest.mark.parametrize("name", [NAMES[0], NAMES[-1]])
def test_the_answer_is_shown_in_chinese(arrive, name):
    visitor, zh = arrive(locale="zh-CN"), texts("zh")
    visitor.visit(link_to(name)).press(zh["page.show-answer"])
    card = visitor.page.inner_text("#card")
    assert zh[f"lesson.{name}.title"] in card
    assert zh[f"lesson.{name}.try"].partition("{")[0] in card
    assert "答对了" not in card
