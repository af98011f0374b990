"""What users and accidents do to an installed prefix."""

import pytest
from support.archives import make_torch, make_wheel
from support.workspace import UV, causes


@pytest.fixture
def demo(work):
    make_wheel(work.wheels, "demo", "1.0", files={"demo/__init__.py": "answer = 1\n" * 20, "demo/k.cuh": "old"})
    make_wheel(work.wheels, "other", "1.0")
    work.install(packages=["demo==1.0", "other"])
    return work


def add(work, wheel):
    work.execute(UV, "pip", "install", "--no-index", "--python", work.prefix, wheel)


def saved(work):
    return {file.name: file.read_text() for file in work.prefix.glob("saved/**/*") if file.is_file()}


@pytest.mark.parametrize("name", ["pyvenv.cfg", "lib"])
def test_a_lost_link_is_found_and_made_again(demo, name):
    (demo.prefix / name).unlink()
    assert causes(demo.json("verify", "--quick", code=1)) == ["file-damaged"]
    demo.run("install")
    demo.python("import demo")


def test_a_file_in_place_of_a_link_is_saved(demo):
    demo.execute("sed", "-i", "s/= false/= true/", demo.prefix / "pyvenv.cfg")
    demo.run("verify", "--quick", code=1)
    demo.run("install", "--repair")
    assert "= true" in saved(demo)["pyvenv.cfg"] and demo.json("verify", "--quick")["ok"]


def test_a_folder_that_an_added_package_made_is_shared_with_a_locked_one(demo):
    add(demo, make_wheel(demo.base, "mine", "1", files={"{data}/data/etc/jupyter/mine.json": ""}))
    make_wheel(demo.wheels, "widget", "1", files={"{data}/data/etc/jupyter/widget.json": ""})
    demo.install(packages=["widget"])
    assert sorted(file.name for file in demo.prefix.glob("etc/jupyter/*")) == ["mine.json", "widget.json"]


@pytest.mark.parametrize("record", ["cuprov-files", "cuprov-state.yaml", "cuprov-stack.lock"])
@pytest.mark.parametrize("remains", ["", "\0" * 64], ids=["empty", "zeros"])
def test_a_repair_survives_the_loss_of_cuprovs_own_records(demo, record, remains):
    add(demo, make_wheel(demo.base, "mine", "1"))
    (demo.prefix / "current" / record).write_text(remains)
    assert "--repair" in demo.run("install", code=None).stderr
    demo.run("install", "--repair")
    demo.python("import demo, mine")
    assert demo.json("verify", "--quick")["ok"] and saved(demo) == {}


def test_a_repair_drops_cut_off_bytecode(demo):
    demo.python("import demo")
    (bytecode,) = demo.site.glob("demo/__pycache__/*")
    bytecode.write_bytes(bytecode.read_bytes()[:30])
    demo.run("install", "--repair")
    demo.python("import demo")


def test_a_repair_is_of_the_part_that_was_installed(real):
    make_wheel(real.wheels, "demo", "1.0")
    real.env["CUPROV_FIND_LINKS"] += f";{real.wheels}"
    real.install("--only", "toolkit", packages=["demo"], toolkit={"version": "12.8", "components": ["ptxas"]})
    (real.prefix / "cuda/bin/ptxas").unlink()
    real.run("install", "--repair")
    assert (real.prefix / "cuda/bin/ptxas").exists() and not real.site.exists()


def test_a_patched_header_is_saved(demo):
    demo.execute("sed", "-i", "s/old/patched/", demo.site / "demo/k.cuh")
    assert "Saved 1 file" in demo.run("install").stderr and saved(demo) == {"k.cuh": "patched"}


def test_the_users_own_version_survives_when_the_package_leaves_the_lock(demo):
    add(demo, make_wheel(demo.base, "demo", "2.0"))
    demo.install(packages=["other"])
    assert demo.python("import demo; print(demo.__version__)") == "2.0"


def test_a_torch_on_pythonpath_is_not_taken_for_the_locked_one(work):
    make_torch(work.wheels, "2.7.1", "cu128")
    work.install(packages=["torch"])
    other = make_torch(work.base, "2.8.0", "cu128")
    work.execute(UV, "pip", "install", "--no-index", "--python", work.prefix, "--target", "extra", other)
    work.env["PYTHONPATH"] = str(work.root / "extra")
    assert causes(work.json("verify", "--quick", code=1)) == ["library-shadowed"]


def test_another_environments_python_files_are_checked(work):
    python = work.venv(make_torch(work.wheels, "2.7.1", "cu128"))
    work.write(packages=["torch"])
    work.run("resolve")
    module = next(python.parent.parent.rglob("torch/__init__.py"))
    flags = ["--python", python, "--stage", "files"]
    module.unlink()
    assert causes(work.json("verify", *flags, code=1)) == ["file-damaged"]
    module.write_text("patched = True\n")
    assert causes(work.json("verify", *flags), "warning") == ["file-damaged"]
