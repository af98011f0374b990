"""The builtins and modules that a setup.py uses, as a build on Linux would find them. Nothing here writes, and only
files of the project are read."""

from __future__ import annotations

import ast
import builtins
import os
import posixpath
import re
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from methods import call_method, update
from values import Method, OpenFile, Outside, State, Unknown, has_gap, unknown_in

NO_BREAK_SPACE = "\xa0"
LARGEST_FILE = 4 << 20
# Any other is taken to be unset. These a build sets, or every machine has.
SET_VARIABLES = re.compile(r"(FORCE_CUDA|CUDA_?(HOME|PATH|ROOT|ARCHS|CXX)|TORCH_CUDA_ARCH_LIST|PATH|HOME|CC|CXX)$")
ALIASES = {
    "io.open": "open",
    "codecs.open": "open",
    "os.environ.get": "os.getenv",
    "collections.OrderedDict": "dict",
    "distutils.core.setup": "setuptools.setup",
    "numpy.distutils.core.setup": "setuptools.setup",
    "skbuild.setup": "setuptools.setup",
    "os.path.realpath": "os.path.abspath",
    "os.fspath": "str",
    "pathlib.PurePath": "pathlib.Path",
    "frozenset": "set",
}
PURE: dict[str, Any] = {
    **{name: getattr(builtins, name) for name in ("str", "int", "float", "bool", "range", "min", "max", "any", "all")},
    **{f"re.{name}": getattr(re, name) for name in ("compile", "search", "match", "fullmatch", "findall", "split")},
    **{f"os.path.{name}": getattr(posixpath, name) for name in ("join", "dirname", "basename", "normpath", "split")},
    "re.sub": re.sub,
    "ast.literal_eval": lambda text: ast.literal_eval(text) if re.fullmatch(r"[\w.+'\"-]+", text) else Unknown(0),
    "pathlib.Path": PurePosixPath,
    "print": lambda *_, **__: None,
    "enumerate": lambda *given: list(enumerate(*given)),
    "reversed": lambda items: list(reversed(items)),
    "zip": lambda *given: list(zip(*given)),
}
PATH_METHODS = {
    "open": "open",
    "exists": "os.path.exists",
    "is_file": "os.path.isfile",
    "is_dir": "os.path.isdir",
}
TYPES: dict[str, type] = {"str": str, "list": list, "tuple": tuple, "dict": dict, "set": set}


class VersionInfo(NamedTuple):
    major: int
    minor: int
    micro: int


class Machine(NamedTuple):
    minor: int
    cpu: str


class Library:
    def __init__(self, state: State, root: str, folder: str, machine: Machine, variables: list[str]) -> None:
        self.state = state
        self.root = os.path.realpath(root)
        self.folder = folder
        self.machine = machine
        self.variables: dict[Any, Any] = {name: Unknown(0) for name in variables}
        self.arguments = ["setup.py", "bdist_wheel"]
        self.asked: set[str] = set()  # the fields of the machine that the file looked at
        self.extension_kinds: set[str] = set()
        self.setups: list[dict[Any, Any]] = []

    def imported(self, name: str) -> Any:
        """The value of a dotted name."""
        version = f"3.{self.machine.minor}.99"
        by_python = {"sys.version_info": VersionInfo(3, self.machine.minor, 99), "sys.version": version}
        constants = {"sys.platform": "linux", "os.name": "posix", "os.sep": "/", "os.path.sep": "/", "os.curdir": "."}
        if name in by_python:
            self.asked.add("minor")
            return by_python[name]
        if name in constants or name == "sys.argv":
            return constants.get(name, self.arguments)
        if name.startswith("re.") and isinstance(getattr(re, name[3:], None), re.RegexFlag):
            return getattr(re, name[3:])
        return Outside(self.state.line, name)

    def note_use(self, value: Any) -> None:
        if isinstance(value, Outside) and value.name.startswith("torch.") and value.name.endswith("Extension"):
            self.extension_kinds.add(value.name.rpartition(".")[2])

    def variable(self, name: Any, default: Any = None) -> Any:
        if not isinstance(name, str) or SET_VARIABLES.match(name) or has_gap(self.variables):
            return self.state.unknown()
        value = self.variables.get(name, default)
        return self.state.unknown() if isinstance(value, Unknown) else value

    def own_path(self, path: Any) -> str | None:
        """None for what lies outside the project, and so differs between machines."""
        if not isinstance(path, (str, PurePosixPath)) or "\0" in str(path):
            return None
        real = os.path.realpath(os.path.join(self.folder, path))
        return real if os.path.commonpath([real, self.root]) == self.root else None

    def open(self, path: Any, mode: Any = "r") -> Any:
        real = self.own_path(path)
        if real is None or mode not in ("r", "rt", "rU"):
            return self.state.may_fail()

        def read() -> Any:
            if os.stat(real).st_size > LARGEST_FILE or not os.path.isfile(real):
                return self.state.unknown()
            with open(real, encoding="utf-8-sig", errors="replace") as file:
                return OpenFile(file.read().replace(NO_BREAK_SPACE, " "))

        return self.state.guarded(read)

    def call_method(self, method: Method, given: list[Any], named: dict[str, Any]) -> Any:
        if isinstance(method.owner, PurePosixPath):
            if method.name in ("resolve", "absolute"):
                return PurePosixPath(self.call("os.path.abspath", [method.owner], {}))
            if method.name == "read_text":
                file = self.open(method.owner)
                return file.text if isinstance(file, OpenFile) else file
            if method.name in PATH_METHODS:
                return self.call(PATH_METHODS[method.name], [method.owner, *given], named)
            if not hasattr(PurePosixPath, method.name):
                return self.state.may_fail()
        return call_method(self.state, method, given, named)

    def call(self, name: str, given: list[Any], named: dict[str, Any]) -> Any:
        state = self.state
        plain = ALIASES.get(name, name)
        if plain in PURE:
            return None if plain == "print" else state.native(PURE[plain], *given, **named)
        if plain.startswith("str.") and given:
            return call_method(state, Method(given[0], plain[4:]), given[1:], named)
        for family in (self.call_collection, self.call_machine, self.call_packaging):
            value = family(plain, given, named)
            if value is not NotImplemented:
                return value
        return self.call_unknown([*given, *named.values()])

    def call_unknown(self, arguments: list[Any]) -> Unknown:
        for argument in arguments:
            self.state.forget(argument)
        return self.state.may_fail()

    def call_collection(self, name: str, given: list[Any], named: dict[str, Any]) -> Any:
        state = self.state
        items = state.items_of(given[0]) if given else []
        if name == "sorted" and not unknown_in([items, named]):
            return state.native(sorted, items, **named)
        if name == "sorted":
            return items if has_gap(items) else [*items, state.unknown()]
        if name in ("list", "tuple", "set", "iter"):
            return state.guarded(lambda: TYPES.get(name, list)(items))
        if name == "dict":
            table: dict[Any, Any] = {}
            update(State(), table, [*given, named])
            return table
        if name in ("copy.copy", "copy.deepcopy") and given:
            return snapshot(given[0])
        if name == "len":
            return state.unknown() if has_gap(items) else len(items)
        if name == "sum" and not (given[1:] and isinstance(given[1], list)):
            return state.native(sum, *given)
        if name in ("itertools.chain", "itertools.chain.from_iterable", "sum"):
            lists = given if name == "itertools.chain" else [*given[1:], *items]
            return [item for one in lists for item in state.items_of(one)]
        if name == "isinstance" and len(given) == 2 and not isinstance(given[0], Unknown):
            kinds = [TYPES.get(getattr(kind, "name", "")) for kind in state.items_of(given[1])]
            return state.unknown() if None in kinds else isinstance(given[0], tuple(filter(None, kinds)))
        return NotImplemented

    def call_machine(self, name: str, given: list[Any], named: dict[str, Any]) -> Any:
        state = self.state
        first, second = [*given, None, None][:2]
        if name == "open":
            return self.open(first, second or named.get("mode", "r"))
        if name in ("os.path.exists", "os.path.isfile", "os.path.isdir"):
            real = self.own_path(first)
            return state.unknown() if real is None else getattr(os.path, name[8:])(real)
        if name == "os.path.abspath":
            return state.native(lambda path: posixpath.normpath(posixpath.join(self.folder, path)), first)
        if name == "os.chdir":
            is_followed = self.own_path(first) and not state.doubt
            self.folder = posixpath.join(self.folder, str(first)) if is_followed else "/"
            return None
        if name == "os.getenv":
            return self.variable(first, named.get("default", second))
        if name in ("os.environ.setdefault", "os.environ.update", "os.environ.pop"):
            return call_method(state, Method(self.variables, name[11:]), given, named)
        if name in ("platform.machine", "platform.processor"):
            self.asked.add("cpu")
            return self.machine.cpu
        if name == "platform.python_version":
            return self.imported("sys.version")
        answers = {"platform.system": "Linux", "os.getcwd": self.folder, "pathlib.Path.cwd": PurePosixPath(self.folder)}
        return answers.get(name, NotImplemented)

    def call_packaging(self, name: str, given: list[Any], named: dict[str, Any]) -> Any:
        if name == "setuptools.setup":
            self.setups.append({key: snapshot(value) for key, value in named.items()})
            return None
        if name == "pkg_resources.parse_requirements" and given:
            return lines_in(given[0])
        if name.endswith(("Extension", "find_packages")):
            return name if name.startswith(("torch.", "setuptools.")) else self.state.unknown()
        return NotImplemented


def snapshot(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: snapshot(inner) for key, inner in value.items()}
    return value.copy() if isinstance(value, (list, set)) else value


def lines_in(value: Any) -> list[Any]:
    """The requirements in a value, as setuptools takes them, with an Unknown for those that cannot be told."""
    if isinstance(value, str):
        lines = (re.sub(r"(^|\s)#.*", "", line).strip() for line in value.replace("\\\n", "").splitlines())
        return [line for line in lines if line]
    if isinstance(value, (list, tuple, set)):
        return [line for item in State().items_of(value) for line in lines_in(item)]
    return [] if value is None else [unknown_in(value) or Unknown(0)]
