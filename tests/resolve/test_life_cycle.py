"""A lock that exists already, as its project and machines change."""

import yaml
from support.archives import make_torch, make_wheel

VOLTA_AND_BLACKWELL = {"old": {"gpu": "V100", "driver": "580.95.05"}, "new": {"gpu": "RTX 5090", "driver": "580.95.05"}}


def locked_targets(work):
    return yaml.safe_load(work.lock)["targets"]


def torches(report):
    return sorted(stack["packages"]["torch"] for stack in report["stacks"])


def test_upgrading_on_one_gpu_keeps_the_targets_others(work):
    for variant in ("cu126", "cu128"):
        make_torch(work.wheels, "2.8.0", variant)
    work.write(None, packages=["torch"])
    work.run("resolve", "--gpu", "GTX 1080,RTX 4090", "--driver", "575.57.08", "--glibc", "2.28")
    before = work.lock
    work.add_driver("NVIDIA GeForce RTX 4090:89")
    work.run("resolve", "--upgrade")
    assert work.lock == before


def test_a_change_to_a_targets_image_is_announced(work):
    make_wheel(work.wheels, "foo", "1")
    work.write(None, packages=["foo"])
    flags = ["--gpu", "A100", "--driver", "580"]
    work.run("resolve", *flags, "--arch", "x86_64")
    assert "a100 changes its arch from x86_64 to aarch64" in work.run("resolve", *flags, "--arch", "aarch64").stderr


def test_two_stacks_keep_their_pins_though_one_could_now_serve(work):
    for version, variant in (("2.11.0", "cu126"), ("2.11.0", "cu128"), ("2.8.0", "cu128")):
        make_torch(work.wheels, version, variant)
    make_wheel(work.wheels, "foo", "1")
    pins = ["2.11.0+cu126", "2.11.0+cu128"]
    work.write(VOLTA_AND_BLACKWELL, packages=["torch>=2.11"])
    assert torches(work.json("resolve")) == pins
    work.write({**VOLTA_AND_BLACKWELL, "h": {"gpu": "H100", "driver": "580"}}, packages=["torch>=2.8", "foo"])
    assert torches(work.json("resolve")) == torches(work.json("resolve", "-P", "foo")) == pins
    assert torches(work.json("plan", "--driver", "580")) == pins and "apart to keep" in work.lock
    assert torches(work.json("resolve", "--upgrade")) == ["2.8.0+cu128"]


def test_the_last_stack_keeps_its_prefix(work):
    for variant in ("cu126", "cu128"):
        make_torch(work.wheels, "2.11.0", variant)
    work.install("--target", "new", targets=VOLTA_AND_BLACKWELL, packages=["torch"])
    home = work.json("env", "--target", "new")["CUDA_HOME"]
    work.install(targets={"new": VOLTA_AND_BLACKWELL["new"]}, packages=["torch"])
    assert work.json("env")["CUDA_HOME"] == home


def test_a_flag_cannot_overrule_the_files_python_in_the_lock(work):
    work.write(python="3.11", packages=["foo"])
    assert "change it there" in work.run("resolve", "--python-version", "3.12", code=2).stderr


def test_a_target_is_dropped_while_the_others_change_driver(work):
    make_wheel(work.wheels, "foo", "1")
    work.write(None, packages=["foo"])
    work.run("resolve", "--gpu", "A100", "--gpu", "T4", "--driver", "570")
    work.run("resolve", "--driver", "580", "--drop-target", "t4")
    assert {name: target["driver"] for name, target in locked_targets(work).items()} == {"a100": "580"}


def test_stated_image_values_stay_with_their_target(work):
    make_wheel(work.wheels, "foo", "1")
    plain = {"gpu": "A100", "driver": "580"}
    work.write({"cluster": {**plain, "python": "3.9", "glibc": "2.28", "arch": "aarch64"}}, packages=["foo"])
    work.run("resolve")
    work.write({"cluster": plain, "desk": {"gpu": "RTX 4090", "driver": "580"}}, packages=["foo"])
    work.run("resolve")
    edited = locked_targets(work)
    (work.root / "cuprov.lock").unlink()
    work.run("resolve")
    assert edited == locked_targets(work)


def test_a_plan_to_add_forgets_what_the_file_no_longer_declares(work):
    make_torch(work.wheels, "2.8.0", "cu128")
    work.write({"desk": {"gpu": "T4"}, "gone": {"gpu": "A100"}}, packages=["torch"])
    work.run("resolve")
    work.write({"desk": {"gpu": "H100"}}, packages=["torch"])
    assert work.stack("plan", "--add", "--gpu", "B200")["targets"] == ["b200", "desk"]


def test_a_component_is_upgraded_with_its_toolkit(real):
    ada = {"a": {"gpu": "RTX 4090", "driver": "575.57.08"}}
    for name in ("ptxas", "nvidia-cuda-nvcc-cu12"):
        for version in ("12.6", ">=12.6,<13"):
            real.write(ada, toolkit={"version": version, "components": ["ptxas"], "source": "wheels"})
            assert real.stack()["components"]["ptxas"] == "12.6.85"
        assert real.stack("resolve", "-P", name)["components"]["ptxas"] == "12.8.93"


def test_the_matrix_takes_the_images_flags(work):
    work.write(packages=["torch==2.8.0"])
    flags = ["--matrix", "--gpu", "5090", "--driver", "580"]
    assert work.json("plan", *flags)["matrix"][0]["ok"]
    assert not work.json("plan", *flags, "--glibc", "2.17")["matrix"][0]["ok"]


def test_csv_from_several_nodes_is_several_machines(work):
    work.write(packages=["torch>=2.8"])
    for text in (
        "0: NVIDIA GeForce GTX 1080, 580.95.05\n1: NVIDIA GeForce RTX 5090, 580.95.05\n",
        "index, name\nindex, name\n0, NVIDIA GeForce GTX 1080\n0, NVIDIA GeForce RTX 5090\n",
    ):
        stacks = work.json("plan", "--machine", "-", input=text)["stacks"]
        assert [stack["targets"] for stack in stacks] == [["gtx-1080"], ["rtx-5090"]]
