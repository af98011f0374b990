"""Real backends and a real compiler, from each kind of source to a module that imports."""

import json
import shutil
import zipfile

import pytest
from support.source_packages import commit, git, make_sdist, snapshot, write_files
from support.workspace import DESK

MODULE = """
#include <Python.h>
static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_fast"};
PyMODINIT_FUNC PyInit__fast(void) {
  PyObject* module = PyModule_Create(&definition);
  PyModule_AddIntConstant(module, "value", VALUE);
  return module;
}
"""
SETUP = """
from setuptools import Extension, setup
flags = dict(extra_compile_args=["-march=native", "-frecord-gcc-switches"])
flags["runtime_library_dirs"] = ["/opt/gone", "$ORIGIN"]
setup(name="quick", version="1.0", packages=["quick"], ext_modules=[Extension("quick._fast", ["fast.c"], **flags)])
"""
EXTENSION = {"setup.py": SETUP, "fast.c": "#define VALUE 1" + MODULE, "quick/__init__.py": "word = 'old'\n"}
BACKENDS = {
    "hatchling": "hatchling.build",
    "flit_core": "flit_core.buildapi",
    "setuptools": "setuptools.build_meta",
}


def pure_package(backend, version='version = "1.0"', requires=()):
    return {
        "pyproject.toml": f"[build-system]\nrequires = {[backend, *requires]}\n"
        f'build-backend = "{BACKENDS[backend]}"\n[project]\nname = "demo"\n{version}\ndescription = "x"\n'
        '[project.scripts]\ndemo = "demo:main"\n',
        "src/demo/__init__.py": "def main():\n    print('old')\n",
    }


@pytest.mark.parametrize("backend", BACKENDS)
def test_an_editable_follows_its_checkout_and_writes_nothing_there(work, backend):
    folder = write_files(work.root / "it's here", pure_package(backend))
    before = snapshot(folder)
    work.install(packages=[{"path": folder.name, "editable": True}])
    assert snapshot(folder) == before
    (folder / "src/demo/__init__.py").write_text("def main():\n    print('new')\n")
    assert work.run("run", "--", "demo").stdout == "new\n"
    assert "up to date" in work.run("install").stderr
    origin = json.loads((work.site / "demo-1.0.dist-info/direct_url.json").read_text())
    assert origin == {"url": folder.as_uri(), "dir_info": {"editable": True}}


def test_an_extension_is_tied_to_no_folder_and_no_cpu(work):
    make_sdist(work.wheels, "quick", "1.0", EXTENSION)
    work.env.update(CC="/bin/false", CFLAGS="--no-such-flag")
    work.install(packages=["quick"])
    assert work.python("import quick._fast as m; print(m.value)") == "1"
    (library,) = work.site.glob("quick/*.so")
    paths = [line for line in work.execute("readelf", "-d", library).stdout.splitlines() if "PATH)" in line]
    assert len(paths) == 1 and paths[0].endswith("[$ORIGIN]")
    switches = work.execute("readelf", "-p", ".GCC.command.line", library).stdout
    assert "-mtune=generic" in switches or "-mlittle-endian" in switches
    (wheel,) = work.base.glob("store/v1/builds/*/*/*.whl")
    assert zipfile.ZipFile(wheel).read(f"quick/{library.name}") == library.read_bytes()
    assert not (work.site / "quick-1.0.dist-info/direct_url.json").exists()
    work.run("verify")


def test_an_editable_keeps_what_it_compiles_in_the_prefix(work):
    write_files(work.root, EXTENSION)
    work.write(packages=[{"path": ".", "editable": True}])
    before = snapshot(work.root)
    work.run("resolve")
    work.run("install")
    assert snapshot(work.root) == before
    show = "import quick, quick._fast as m; print(quick.word, m.value, '.cuprov' in m.__file__)"
    work.put("quick/__init__.py", "word = 'new'\n")
    assert "up to date" in work.run("install").stderr
    assert work.python(show) == "new 1 True"
    work.put("fast.c", '#include "value.def"' + MODULE)
    for value in (3, 2):
        work.put("value.def", f"#define VALUE {value}")
        work.run("install")
    assert work.python(show) == "new 2 True"
    work.run("verify")

    work.put("fast.c", "#define VALUE nonsense" + MODULE)
    failure = work.run("install", code=1).stderr
    assert "fast.c:1:15: error:" in failure and "nonsense" in failure and "Traceback" not in failure
    assert work.python(show) == "new 2 True"


def test_a_version_in_any_module_makes_the_lock_stale(work):
    table = '[project]\nname = "demo"\ndynamic = ["version"]\n[tool.setuptools.dynamic]\nversion.attr = "demo.meta.V"\n'
    write_files(work.root, {"pyproject.toml": table, "demo/__init__.py": "", "demo/meta.py": 'V = "1.0"'})
    work.write(packages=[{"path": "."}])
    work.run("resolve")
    work.run("resolve", "--check")
    work.put("demo/meta.py", 'V = "2.0"')
    work.run("resolve", "--check", code=1)


def test_a_password_in_a_backends_answer_is_not_kept(work):
    script = "import setuptools\nsetuptools.setup(name='demo', version='1', extras_require={'x': ['a @ %s']})"
    work.put("demo/setup.py", script % "git+https://me:s3cret@example.org/a")
    work.write(packages=[{"path": "demo"}])
    work.run("resolve")
    kept = [file.read_bytes() for file in (work.base / "store/v1/notes").rglob("*") if file.is_file()]
    assert kept and not any(b"s3cret" in text for text in kept)


def test_a_version_from_git_and_the_file_that_states_it(work):
    files = pure_package("setuptools", 'dynamic = ["version"]', ["setuptools-scm"])
    files["pyproject.toml"] += '[tool.setuptools_scm]\nversion_file = "src/demo/_version.py"\n'
    folder = work.root / "demo"
    # The build's copy lacks this file, and must not look edited for that.
    commit(folder, {**files, "data.bin": "x" * 5_000_000})
    git(folder, "tag", "v2.5")
    before = snapshot(folder)
    work.install(packages=[{"path": "demo", "editable": True}])
    assert snapshot(folder) == before
    assert work.python("from demo._version import version; print(version)") == "2.5"


def test_a_build_that_needs_a_newer_glibc_than_a_target_has_is_refused(work):
    call = "\nint later(void) { extern int gettid(void); return gettid(); }\n"
    write_files(work.root / "quick", {**EXTENSION, "fast.c": EXTENSION["fast.c"] + call})
    work.write({"old": {**DESK["desk"], "glibc": "2.28"}}, packages=[{"path": "quick"}])
    work.run("resolve")
    for _ in range(2):
        assert "needs glibc 2.30, and that target has 2.28" in " ".join(work.run("install", code=1).stderr.split())
    assert not work.site.exists()


def test_hydra_installs_with_the_sdist_that_it_needs(work, fill):
    work.env["CUPROV_FIND_LINKS"] = str(fill("hydra"))
    work.install(packages=["hydra-core"])
    code = "from hydra.core.override_parser.overrides_parser import OverridesParser as P\n"
    assert work.python(code + "print(P.create().parse_override('lr=0.5').value())") == "0.5"
    assert "antlr4-python3-runtime-4.9.3.tar.gz" in work.lock
    work.run("verify")


@pytest.mark.large
@pytest.mark.skipif(not shutil.which("micromamba"), reason="conda's packages come through micromamba")
def test_a_build_on_the_provided_python_and_gcc_needs_neither_from_the_machine(work, fill):
    fill("provided-python")
    work.env["CUPROV_CONDA_URL"] = str(fill("provided-gcc").parent / "conda")
    work.env["PATH"] = str(work.base / "empty")
    write_files(work.root / "quick", EXTENSION)
    target = {"old": {**DESK["desk"], "glibc": "2.28", "gcc": "11"}}
    work.install(targets=target, python="3.10", provide=["python", "gcc"], packages=[{"path": "quick"}])
    assert work.python("import quick._fast as m; print(m.value)") == "1"
    (library,) = work.prefix.glob("lib/python3.10/site-packages/quick/*.so")
    headers = work.execute("/usr/bin/readelf", "-d", "-p", ".comment", library).stdout
    assert "conda-forge gcc 11" in headers and str(work.base) not in headers


@pytest.mark.parametrize("line", ["import pkg_resources", "from Cython.Build import cythonize"])
def test_a_setup_py_gets_what_it_imports_and_does_not_declare(work, fill, line):
    work.env["CUPROV_FIND_LINKS"] += f";{fill('undeclared')}"
    write_files(work.root / "quick", EXTENSION | {"setup.py": line + SETUP})
    work.install(packages=[{"path": "quick"}])
    assert work.python("import quick; print(quick.word)") == "old"


def test_an_import_that_a_setup_py_can_do_without_is_not_required(work):
    guarded = "try:\n    import Cython\nexcept ImportError:\n    pass"
    write_files(work.root / "quick", EXTENSION | {"setup.py": guarded + SETUP})
    work.write(packages=[{"path": "quick"}])
    work.run("resolve")
    assert "cython" not in (work.root / "cuprov.lock").read_text()
