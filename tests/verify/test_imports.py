"""What the import stage fails, what it skips, and what it lets pass."""

import pytest
from support.archives import make_torch, make_wheel
from support.workspace import causes, statuses


def library(work, name, source="", *flags):
    file = work.base / "libraries" / name
    file.parent.mkdir(exist_ok=True)
    command = ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", file, f"-Wl,-soname,{name},--no-as-needed"]
    work.execute(*command, f"-L{file.parent}", *flags, input=source)
    return file.read_bytes()


def loads(name, mode="RTLD_LOCAL"):
    return f"import ctypes\nctypes.CDLL(__path__[0] + '/{name}', ctypes.{mode})\n"


def outcomes(report):
    return {check["name"]: check["status"] for check in report["checks"] if check["stage"] == "import"}


def test_strays_side_modules_and_backports_do_not_fail_a_sound_prefix(work):
    fails = "raise SystemExit('this must not be run')\n"
    files = {
        "kit/__init__.py": "print('{ noise'); open('litter', 'w')\n",
        "kit_plugin.py": "try:\n    import absent\nexcept ImportError as e:\n    raise RuntimeError('no') from e\n",
        "libkit.so": library(work, "libkit.so"),
        **dict.fromkeys(["tests/__init__.py", "examples/a/__init__.py", "setup.py", "extras/train.py"], fails),
    }
    make_wheel(work.wheels, "kit", "1.0", files=files)
    make_wheel(work.wheels, "argparse", "1.4", files={"argparse.py": fails})
    make_wheel(work.wheels, "protobuf", "1.0", files={"google/protobuf/__init__.py": ""})
    make_wheel(work.wheels, "viewer", "1.0", ["qt; extra == 'qt'"], {"viewer.py": "import qt"}, extras=["qt"])
    work.install(packages=["kit", "argparse", "protobuf", "viewer"])
    report = work.json("verify")
    assert outcomes(report) == {"requirements": "pass", "modules": "pass", "kit_plugin": "skipped", "viewer": "skipped"}
    assert report["findings"] == [] and not (work.root / "litter").exists()
    assert any(check["detail"].startswith("3 imported") for check in report["checks"])


@pytest.mark.parametrize(
    "files",
    [
        {"kit/__init__.py": "import undeclared"},
        {"other_name/__init__.py": "import undeclared"},
        {"space/kit/__init__.py": "raise ValueError"},
        {"kit.py": "", "side.py": "from kit import gone"},
        {"kit.py": "import os; os.abort()"},
        {"kit.py": "import os; os._exit(0)"},
        {"kit.py": "import ctypes; ctypes.CDLL('libcudnn.so.3')"},
    ],
)
def test_a_package_that_does_not_import_as_published_fails(work, files):
    make_wheel(work.wheels, "kit", "1.0", files=files)
    work.install(packages=["kit"])
    assert "fail" in statuses(work.json("verify", code=1), "import")


def test_a_repair_is_not_offered_for_any_package_that_fails_as_published(work):
    for name in ("ant", "bee"):
        make_wheel(work.wheels, name, "1.0", files={f"{name}.py": "raise ValueError"})
    work.install(packages=["ant", "bee"])
    fixes = [finding["fix"] for finding in work.json("verify", code=1)["findings"]]
    assert len(fixes) == 2 and not any("--repair" in fix for fix in fixes)


def test_a_script_that_is_broken_as_published_is_a_warning(work):
    scripts = {"kit-1.0.dist-info/entry_points.txt": "[console_scripts]\nkit = kit.cli:main\n"}
    make_wheel(work.wheels, "kit", "1.0", files={"kit/__init__.py": "", "kit/cli.py": "raise ValueError", **scripts})
    work.install(packages=["kit"])
    report = work.json("verify")
    assert outcomes(report)["kit.cli:main"] == "skipped" and "kit.cli:main" in report["findings"][0]["evidence"]


@pytest.mark.parametrize(("name", "code"), [("libavutil.so.1", 0), ("libc10_cuda.so", 1)])
def test_an_extension_may_lack_only_the_systems_libraries(work, name, code):
    make_wheel(work.wheels, "torchcodec", "0.7.0", files={"torchcodec.py": f"import ctypes; ctypes.CDLL('{name}')"})
    make_torch(work.wheels, "2.8.0", "cu128")
    work.install(packages=["torchcodec"])
    assert name in work.json("verify", "--stage", "import", code=code)["findings"][0]["evidence"]


def test_a_missing_host_library_is_a_warning(work):
    library(work, "libscreen.so.1")
    files = {"kit/__init__.py": loads("a.so"), "kit/a.so": library(work, "a.so", "", "-l:libscreen.so.1")}
    make_wheel(work.wheels, "kit", "1.0", files=files)
    work.install(packages=["kit"])
    report = work.json("verify")
    assert causes(report, "warning") == ["library-missing"] and "libscreen.so.1" in report["findings"][0]["fix"]


@pytest.mark.parametrize(
    "source",
    [
        "import os; os.environ['DISPLAY']",
        "from ctypes.util import find_library\nif not find_library('nosound'): raise OSError('NoSound is not found')",
    ],
)
def test_other_things_that_the_host_lacks_are_warnings(work, source):
    make_wheel(work.wheels, "kit", "1.0", files={"kit.py": source})
    work.install(packages=["kit"])
    assert causes(work.json("verify"), "warning") == ["library-missing"]


def test_an_extension_without_its_framework_fails(work):
    library(work, "libtorch.so")
    files = {"kit/__init__.py": loads("a.so"), "kit/a.so": library(work, "a.so", "", "-l:libtorch.so")}
    make_wheel(work.wheels, "kit", "1.0", files=files)
    work.install(packages=["kit"])
    assert causes(work.json("verify", code=1)) == ["library-missing"]


@pytest.mark.parametrize(("symbol", "flags", "code"), [("f", ["-l:libtorch.so"], 0), ("f", [], 0), ("g", [], 1)])
def test_an_extension_is_imported_after_its_framework(work, symbol, flags, code):
    torch = {
        "torch/__init__.py": loads("libtorch.so", "RTLD_GLOBAL"),
        "torch/libtorch.so": library(work, "libtorch.so", "void f() {}"),
    }
    make_wheel(work.wheels, "torch", "2.7.1+cu128", files=torch)
    module = library(work, "a.so", f"void {symbol}(); void use() {{ {symbol}(); }}", *flags)
    make_wheel(work.wheels, "kit", "1.0", files={"kit/__init__.py": loads("a.so"), "kit/a.so": module})
    work.install(packages=["torch", "kit"])
    work.run("run", "--", "python", "-c", "import kit", code=1)
    work.run("verify", "--stage", "import", code=code)


def test_an_import_that_needs_a_driver_is_skipped_without_one(work):
    make_wheel(work.wheels, "kit", "1.0", files={"kit.py": "import ctypes; ctypes.CDLL('libcuda.so.1')"})
    work.install(packages=["kit"])
    assert outcomes(work.json("verify"))["kit"] == "skipped"
    work.run("verify", "--stage", "import", "--require-gpu", code=1)
    work.add_driver()
    assert statuses(work.json("verify"), "import") == {"pass"}


def test_requirements_are_read_with_the_interpreters_own_version(work):
    make_wheel(work.wheels, "a", "1.0")
    work.install(packages=["a"])
    version = work.python("import platform; print(platform.python_version())")
    for sign, code in (("==", 1), ("!=", 0)):
        needs = f"absent; python_full_version {sign} '{version}'"
        work.put(work.site / "b-1.dist-info/METADATA", f"Name: b\nVersion: 1\nRequires-Dist: {needs}\n")
        work.run("verify", code=code)


def test_an_edited_inner_module_is_imported_and_an_edited_program_is_not(work):
    make_wheel(work.wheels, "a", "1.0", files=dict.fromkeys(["a/__init__.py", "a/lazy.py", "a/__main__.py"], "x = 1"))
    work.install(packages=["a"])
    work.put(work.site / "a/__main__.py", "raise SystemExit(2)\n")
    work.run("verify")
    work.put(work.site / "a/lazy.py", "from a import gone\n")
    assert outcomes(work.json("verify", code=1))["a.lazy"] == "fail"


def test_a_stale_lock_fails_every_check_and_only_warns_a_plain_run(work):
    make_wheel(work.wheels, "a", "1.0")
    work.install(packages=["a"])
    work.write(packages=["a", "torch"])
    for command in (["verify"], ["verify", "--quick"], ["run", "--check", "true"]):
        result = work.run(*command, code=1)
        assert "stale" in result.stdout + result.stderr
    assert "has changed" in work.run("run", "true").stderr


@pytest.mark.parametrize(("cuda", "builds", "code"), [(12, (11, 12, 19), 0), (12, (11, 19), 1)])
def test_of_one_library_for_each_cuda_only_the_one_that_loads_is_judged(work, cuda, builds, code):
    files = {"kit/__init__.py": ""}
    runtime = {major: library(work, f"libcudart.so.{major}") for major in (11, 12, 19)}
    for major in builds:
        files[f"kit/libkit_cuda{major}0.so"] = library(work, "a.so", "", f"-l:libcudart.so.{major}")
        files[f"kit/v{major}/core.so"] = files[f"kit/libkit_cuda{major}0.so"]
    make_wheel(work.wheels, "kit", "1.0", files=files)
    path = f"nvidia/cuda_runtime/lib/libcudart.so.{cuda}"
    make_wheel(work.wheels, "nvidia-cuda-runtime-cu12", "12.8.90", files={path: runtime[cuda]})
    work.install(packages=["kit", "nvidia-cuda-runtime-cu12"])
    work.run("verify", code=code)
    work.run("doctor", "--python", work.prefix, "--gpu", "5090", "--driver", "575", code=code)


def test_a_frameworks_own_compiler_is_tried_for_each_target(work):
    make_wheel(work.wheels, "acme", "1.0")
    work.put("recipes/acme.yaml", "version: 2\nframeworks: [{name: acme, role: compiler, binds: none}]\n")
    work.put("recipes/probes/acme_compile.py", "import sys\nassert sys.argv[1] != '120'\n")
    work.env["CUPROV_RECIPES"] = str(work.root / "recipes")
    targets = {gpu: {"gpu": gpu, "driver": "580"} for gpu in ("H100", "RTX5090")}
    work.install(targets=targets, packages=["acme"])
    results = {check["name"]: check["status"] for check in work.json("verify", code=1)["checks"]}
    assert (results["acme 1.0 for sm_90"], results["acme 1.0 for sm_120"]) == ("pass", "fail")


def counted_torch(work, more=""):
    """A framework with a script, which adds a line to the returned file whenever it is imported."""
    log = work.base / "imports"
    files = {
        "torch/__init__.py": f"with open({str(log)!r}, 'a') as log:\n    log.write('x\\n')\n{more}",
        "torch/run.py": "def main(): pass",
        "{info}/entry_points.txt": "[console_scripts]\ntorchrun = torch.run:main\n",
    }
    make_wheel(work.wheels, "torch", "2.7.1+cu128", files=files, tag="py3-none-manylinux_2_28_x86_64")
    return log


def extension(work, name, source):
    files = {f"{name}/__init__.py": source, f"{name}/lib.so": library(work, "lib.so")}
    make_wheel(work.wheels, name, "1.0", ["torch"], files)


def test_imports_that_begin_with_a_framework_share_it_and_nothing_else(work):
    log = counted_torch(work)
    for name, other in (("ant", "bee"), ("bee", "ant")):
        extension(work, name, f"import sys\nassert 'torch' in sys.modules and {other!r} not in sys.modules")
    extension(work, "cat", "import os; os.abort()")
    work.install(packages=["ant", "bee"])
    assert set(outcomes(work.json("verify", "--stage", "import")).values()) == {"pass"}
    assert log.read_text() == "x\n"
    work.install(packages=["ant", "bee", "cat"])
    report = work.json("verify", "--stage", "import", code=1)
    assert [finding["subjects"] for finding in report["findings"]] == [["cat"]]
    assert "signal 6" in report["findings"][0]["evidence"]


def test_a_script_does_not_share_an_import_that_its_folder_would_change(work):
    counted_torch(work, "try:\n    import helper\nexcept ImportError:\n    pass\n")
    work.install(packages=["torch"])
    work.put(work.prefix / "bin/helper.py", "raise ValueError")
    assert outcomes(work.json("verify", "--stage", "import", code=1))["torch.run:main"] == "fail"


@pytest.mark.parametrize(
    "framework",
    ["import os; PID = os.getpid()", "import os, threading as t; PID = os.getpid(); t.Timer(60, print).start()"],
)
def test_what_cannot_be_forked_is_imported_afresh(work, framework):
    counted_torch(work, framework)
    extension(work, "ant", "import os, torch\nassert torch.PID == os.getpid()")
    work.install(packages=["ant"])
    assert set(outcomes(work.json("verify", "--stage", "import")).values()) == {"pass"}


@pytest.mark.parametrize(
    ("module", "fix"),
    [("cv2", "cuprov add opencv-python"), ("pkg_resources", "cuprov add 'setuptools<82'"), ("odd", "that has odd")],
)
def test_a_missing_module_is_named_by_its_package(work, module, fix):
    make_wheel(work.wheels, "kit", "1.0", files={"kit.py": f"import {module}"})
    work.install(packages=["kit"])
    assert fix in work.json("verify", code=1)["findings"][0]["fix"]


def test_a_plugin_that_cannot_be_imported_by_itself_is_skipped(work):
    files = {"tensorflow_io_gcs_filesystem/__init__.py": "raise RuntimeError('already registered')"}
    make_wheel(work.wheels, "tensorflow_io_gcs_filesystem", "0.37.1", files=files)
    work.install(packages=["tensorflow-io-gcs-filesystem"])
    assert outcomes(work.json("verify"))["tensorflow_io_gcs_filesystem"] == "skipped"
