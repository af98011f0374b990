"""What a setup.py gives to setup(), on every Python and CPU."""

from __future__ import annotations

import os
import tokenize
from functools import reduce
from typing import Any

from interpreter import Interpreter, TooLong
from library import NO_BREAK_SPACE, Library, Machine, lines_in
from values import Raised, State, Unknown, has_gap, unknown_in

MINORS = range(7, 16)
CPUS = ("x86_64", "aarch64")


class Answer:
    """What setup() is given on one machine. The requirements that need no extra are the extra ""."""

    def __init__(self, library: Library, text: str) -> None:
        given = reduce(State().either, library.setups)
        other = next((key for key in given if isinstance(key, Unknown)), Unknown(0) if "pbr" in given else None)
        self.name = given.get("name")
        self.python = given.get("python_requires")
        self.lists = {"": lines_in(given.get("install_requires", other))}
        if isinstance(self.python, Unknown):
            self.lists[""].append(self.python)
        extras = given.get("extras_require", other) or {}
        self.has_all_extras = isinstance(extras, dict) and not has_gap(extras)
        for key, lines in extras.items() if isinstance(extras, dict) else ():
            if isinstance(key, str):
                extra, _, marker = key.partition(":")
                self.lists.setdefault(extra, []).extend(narrowed(line, marker) for line in lines_in(lines))
        self.kinds = library.extension_kinds
        if unknown_in(given.get("ext_modules", other)):
            self.kinds |= {kind for kind in ("CUDAExtension", "CppExtension") if kind in text}


def narrowed(line: Any, marker: str) -> Any:
    if not marker or isinstance(line, Unknown):
        return line
    requirement, _, own = line.partition(";")
    return f"{requirement.strip()} ; " + (f"({own.strip()}) and ({marker})" if own else marker)


def marker_for(machines: set[Machine], every: set[Machine]) -> str:
    """One that holds on `machines`, and on no other of `every`."""
    by_cpu = {}
    for cpu in sorted({machine.cpu for machine in machines}):
        minors = {machine.minor for machine in machines if machine.cpu == cpu}
        others = sorted(machine.minor for machine in every - machines if machine.cpu == cpu)
        terms = [f"python_version >= '3.{min(minors)}'"] if others and others[0] < min(minors) else []
        terms += [f"python_version != '3.{minor}'" for minor in others if min(minors) < minor < max(minors)]
        terms += [f"python_version < '3.{max(minors) + 1}'"] if others and others[-1] > max(minors) else []
        by_cpu[cpu] = tuple(terms)
    if len(by_cpu) == len({machine.cpu for machine in every}) and len(set(by_cpu.values())) == 1:
        return " and ".join(by_cpu.popitem()[1])
    return " or ".join(" and ".join([f"platform_machine == '{cpu}'", *terms]) for cpu, terms in by_cpu.items())


def answers_of(root: str, path: str, variables: list[str]) -> dict[Machine, Answer]:
    """The file is walked again for each Python and CPU, if it asks which it is on."""
    with tokenize.open(path) as file:
        text = file.read().replace(NO_BREAK_SPACE, " ")
    answers, failure = {}, None
    asked: set[str] = set()
    pending, done = [Machine(MINORS[0], CPUS[0])], set()
    while pending:
        machine = pending.pop(0)
        done.add(machine)
        library = Library(State(), root, os.path.dirname(path), machine, variables)
        try:
            Interpreter(library).run_module(path, text, "__main__")
        except Raised as error:
            failure = error
        if library.setups:
            answers[machine] = Answer(library, text)
        asked |= library.asked
        minors, cpus = MINORS[: None if "minor" in asked else 1], CPUS[: None if "cpu" in asked else 1]
        pending = [Machine(minor, cpu) for minor in minors for cpu in cpus if Machine(minor, cpu) not in done]
    if not answers:
        raise failure or ValueError("no call of setup() was reached")
    return answers


def report_of(answers: dict[Machine, Answer]) -> dict[str, Any]:
    places: dict[str, dict[str, set[Machine]]] = {}
    gaps: dict[str, int] = {}
    for machine, answer in answers.items():
        for extra, lines in answer.lists.items():
            places.setdefault(extra, {})
            for line in lines:
                if isinstance(line, Unknown):
                    gaps.setdefault(extra, line.line)
                else:
                    places[extra].setdefault(line, set()).add(machine)
    every = list(answers.values())

    def agreed(values: list[Any]) -> str | None:
        return values[0] if isinstance(values[0], str) and values.count(values[0]) == len(values) else None

    return {
        "name": agreed([answer.name for answer in every]),
        "python": agreed([answer.python for answer in every]),
        "lists": {
            extra: [narrowed(line, marker_for(machines, set(answers))) for line, machines in lines.items()]
            for extra, lines in places.items()
        },
        "gaps": gaps,
        "has_all_extras": all(answer.has_all_extras for answer in every),
        "extensions": sorted({kind for answer in every for kind in answer.kinds}),
    }


def report_on(root: str, path: str, variables: list[str]) -> dict[str, Any]:
    try:
        return report_of(answers_of(root, path, variables))
    except SyntaxError as error:
        return {"failure": f"Python cannot parse line {error.lineno or 1}"}
    except (TooLong, RecursionError, MemoryError):
        return {"failure": "it computes too much"}
    except (Raised, ValueError) as error:
        return {"failure": str(error)}
