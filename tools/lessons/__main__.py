"""Bring the translated lessons up to date with the English ones and their catalogues."""

import argparse
import sys
from collections.abc import Sequence

from tools.catalogues import translated_languages
from tools.lessons import catalogue
from tools.lessons.making import is_fresh, make
from widgets.launcher.environment import prepare_environment


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.lessons", description=__doc__)
    parser.add_argument("lessons", nargs="*", help="numbers, such as 04: these are always run anew")
    named = parser.parse_args(arguments).lessons
    lessons = [each for each in catalogue.lessons() if each.startswith(tuple(named or [""]))]
    if unknown := [name for name in named if not any(each.startswith(name) for each in lessons)]:
        parser.error(f"there is no lesson {unknown[0]}")
    prepare_environment()
    complete = True
    for lang in translated_languages():
        if not update_catalogue(catalogue.COMMON, lang):
            complete = False
            continue
        ready = [lesson for lesson in lessons if update_catalogue(lesson, lang)]
        complete = complete and ready == lessons
        for run in (bool(named), False):  # Twice, since a new notebook changes the links to it.
            for lesson in ready:
                if run or not is_fresh(lesson, lang):
                    print(make(lesson, lang, run=run))
    return 0 if complete else 1


def update_catalogue(lesson: str, lang: str) -> bool:
    """Lists what is still to do in it, and says whether it is complete."""
    words = catalogue.current(lesson, lang)
    catalogue.save(words, lesson)
    if faults := list(catalogue.faults(words)):
        print(f"{catalogue.po_path(lesson, lang)}: {len(faults)} to do", *faults, sep="\n  ")
    return not faults


if __name__ == "__main__":
    sys.exit(main())
