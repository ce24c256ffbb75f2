from tests.lessons.shared import EveryLesson


class TestLesson(EveryLesson):
    mistakes = {
        "first-turn": {
            "1": "may also say more",
            "2": "may also say more",
            "4": "Is a turn that long allowed?",
            "31": "whole game ends",
            "17": "Say the longest first turn aloud",
            "'3'": "Give a number",
        },
    }
