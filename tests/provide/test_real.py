"""Real conda packages, installed and put to work."""

import json
import re
import shutil
import subprocess

import pytest
from support.roots import in_root
from support.servers import nginx, self_signed
from support.workspace import CUPROV, Workspace

pytestmark = pytest.mark.skipif(not shutil.which("micromamba"), reason="conda's packages come through micromamba")
DESK = {"desk": {"gpu": "RTX 4090", "driver": "580", "glibc": "2.28", "gcc": "11"}}
GLIBC_PARTS = ["dl.so.2", "m.so.6", "pthread.so.0", "rt.so.1", "util.so.1"]
EXTENSION = """#include <Python.h>
static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "made", __VERSION__};
PyMODINIT_FUNC PyInit_made(void) { return PyModule_Create(&module); }
"""
CUDA_PROGRAM = """#include <iostream>
#include <thread>
#include <vector>
__global__ void twice(float* x) { x[threadIdx.x] *= 2; }
int main(int count, char**) {
  std::vector<float> x(count);
  if (count > 1) twice<<<1, 1>>>(x.data());
  std::thread([] { std::cout << "gcc " << __GNUC__ << " nvcc " << __CUDACC_VER_MAJOR__; }).join();
}
"""


def workspace(base, mirror, fill, name="project"):
    work = Workspace(base, name)
    work.use_mirror(mirror)
    work.env["CUPROV_FIND_LINKS"] += f";{fill('provided-python')}"
    return work


def assert_is_portable(work, binary, glibc=(2, 28), glibcxx=(3, 4, 29)):
    text = work.execute("readelf", "-dVW", binary).stdout
    assert "RPATH" not in text and "RUNPATH" not in text
    for name, highest in (("GLIBC", glibc), ("GLIBCXX", glibcxx)):
        needed = [tuple(map(int, version.split("."))) for version in re.findall(name + r"_([\d.]+)", text)]
        assert max(needed, default=()) <= highest


def build_extension(work):
    work.put("made.c", EXTENSION)
    work.put("setup.py", "from setuptools import *\nsetup(name='made', ext_modules=[Extension('made', ['made.c'])])")
    work.run("run", "--", "python", "setup.py", "build_ext", "--inplace")
    return next(work.root.glob("made.*.so")), work.python("import made; print(made.__doc__)")


def test_python_works_in_any_folder_and_leaves_whole(tmp_path, mirror, fill):
    work = workspace(tmp_path, mirror, fill, name="it's a $(project)")
    work.install(python="3.10", provide=["python"], packages=["setuptools"])
    report = json.loads(
        work.python(
            "import bz2, ctypes, curses, importlib.util, json, lzma, readline, sqlite3, ssl, sys, zlib, zoneinfo\n"
            "zoneinfo.ZoneInfo('Europe/Paris'), curses.setupterm('xterm')\n"
            "print(json.dumps([sys.version_info[:2], sys.prefix, sys.base_prefix,"
            " ssl.create_default_context().cert_store_stats()['x509_ca'], bool(importlib.util.find_spec('pip'))]))"
        )
    )
    assert report[:3] == [[3, 10], str(work.prefix), str(work.prefix / "python")] and report[3] > 50 and not report[4]
    extension, compiler = build_extension(work)
    assert compiler == work.execute("gcc", "-dumpfullversion").stdout.strip()
    assert "PATH" not in work.execute("readelf", "-d", extension).stdout

    certificate = self_signed(work.base / "loopback.pem")
    work.put(work.base / "site/page", "served")
    with nginx(work.base / "site", work.base, certificate=certificate) as url:
        fetch = ["run", "--", "python", "-c", f"import urllib.request as r; print(r.urlopen('{url}/page').read())"]
        assert "CERTIFICATE_VERIFY_FAILED" in work.run(*fetch, code=1).stderr
        assert "served" in work.run(*fetch, env={"SSL_CERT_FILE": certificate}).stdout

    work.run("verify")
    assert not work.json("install")["changed"]
    assert "provide" in work.run("install", "--python", work.base / "bin/python3", code=2).stderr
    # The prefix's own Python is no answer to a lock that leaves Python to the machine.
    work.write(python="3.10", packages=["setuptools"])
    work.run("resolve")
    if not shutil.which("python3.10", path=work.env["PATH"]):
        work.run("install", env={"PATH": f"{work.prefix}/bin:{work.env['PATH']}"}, code=1)
    work.install(python=None, toolkit={"components": ["ptxas"]})
    assert not (work.prefix / "python").exists() and not (work.prefix / "saved").exists()


def test_a_provided_python_compiles_its_own_library(tmp_path, mirror, fill):
    work = workspace(tmp_path, mirror, fill)
    work.install("--compile-bytecode", python="3.10", provide=["python"], packages=["setuptools"])
    log = work.execute(work.prefix / "bin/python", "-Bv", "-c", "import json, setuptools").stderr
    taken = re.findall(r"code object from '?([^'\n]*)", log)
    assert len(taken) > 50 and all(path.endswith(".cpython-310.pyc") for path in taken)
    work.run("verify", "--stage", "files")
    work.install(python=None, toolkit={"components": ["ptxas"]})
    assert not (work.prefix / "python").exists() and not (work.prefix / "saved").exists()


def test_gcc_builds_for_the_target_and_leaves_the_machines_programs_alone(tmp_path, mirror, fill):
    fill("provided-gcc")
    work = workspace(tmp_path, mirror, fill)
    toolkit = {"components": ["nvcc"], "source": "conda"}
    work.install(targets=DESK, python="3.10", provide=["python", "gcc"], packages=["setuptools"], toolkit=toolkit)
    script = 'for name in gcc g++ cc c++ "$CC" "$CXX"; do "$name" -dumpversion; done'
    assert [line[:3] for line in work.run("run", "--", "sh", "-c", script).stdout.split()] == ["11."] * 6
    extension, compiler = build_extension(work)
    assert compiler.startswith("11.")
    assert_is_portable(work, extension)

    work.put("a.cu", CUDA_PROGRAM)
    work.run("run", "--", "nvcc", "a.cu", "-lcuda", "-Xlinker=--as-needed", env={"NVCC_CCBIN": "/usr/bin/gcc"})
    assert work.execute("./a.out").stdout == "gcc 11 nvcc 12"
    assert_is_portable(work, "a.out")
    work.put("version.cu", "gcc __GNUC__")
    assert re.search(r"gcc\s+(#.*\s+)*11\b", work.execute(work.prefix / "cuda/bin/nvcc", "-E", "version.cu").stdout)

    for program in ("/bin/bash", "/usr/bin/git", "/usr/bin/apt-get"):
        loaded = work.run("run", "--", "ldd", program).stdout
        assert "libc.so" in loaded and str(work.prefix) not in loaded
    assert work.run("run", "--", "sh", "-c", "command -v ld as zstd").stdout.count(str(work.prefix)) == 0
    work.run("verify")
    work.run("install", "--runtime")
    assert not (work.prefix / "gcc").exists() and work.python("print(1)") == "1"


def root_with_a_shell(root):
    """Besides the shell it has glibc, and the libraries that this build of cuprov links."""
    glibc = [f"/lib/x86_64-linux-gnu/lib{name}" for name in GLIBC_PARTS]
    linked = re.findall(r"(/\S+) \(0x", subprocess.check_output(["ldd", CUPROV, "/bin/sh"], text=True))
    for file in {"/bin/sh", *glibc, *linked}:
        (root / file[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, root / file[1:])
    shutil.copy(CUPROV, root / "bin")
    for folder in ("tmp", "home"):
        (root / folder).mkdir()
        (root / folder).chmod(0o1777)
    return root


@pytest.mark.large
@pytest.mark.as_root
def test_sync_in_a_root_with_only_a_shell(work, mirror, fill):
    fill("provided-python")
    fill("provided-gcc")
    root = root_with_a_shell(work.base / "root")
    shutil.copytree(mirror / "conda", root / "channel")
    work.write(DESK, python="3.10", provide=["python", "gcc"], toolkit={"components": ["nvcc"], "source": "conda"})
    shutil.copy(work.root / "cuprov.yaml", root / "home")
    work.put(root / "home/a.cu", CUDA_PROGRAM)
    variables = {name: "none" for name in work.env if name.endswith("_URL")}
    variables |= {"CUPROV_CONDA_URL": "/channel", "HOME": "/home"}

    def shell(script):
        return in_root(work, root, ["/bin/sh", "-c", f"cd /home && {script}"], "10001:10001", variables)

    shell("! command -v python3 && ! command -v gcc && cuprov sync")
    assert shell("cuprov run -- python -c 'import os, sys; print(os.getuid(), sys.version[:5])'") == "10001 3.10.\n"
    assert shell("cuprov run -- nvcc -arch=sm_89 a.cu && ./a.out") == "gcc 11 nvcc 12"
    assert_is_portable(work, root / "home/a.out")


@pytest.mark.large
def test_python_3_7_takes_its_own_wheels_and_builds(tmp_path, mirror, fill):
    work = Workspace(tmp_path, "project")
    work.use_mirror(mirror)
    work.env["CUPROV_FIND_LINKS"] = str(fill("early-python"))
    work.put("ext/made.c", EXTENSION)
    work.put(
        "ext/setup.py", "from setuptools import *\nsetup(name='made', ext_modules=[Extension('made', ['made.c'])])"
    )
    work.write(python="3.7", provide=["python"], packages=["numpy", {"path": "ext", "editable": True}])
    work.run("sync")
    assert work.python("import made, numpy; print(made.__file__)").endswith("made.cpython-37m-x86_64-linux-gnu.so")
