"""Machines and requests from public reports, with their right answers."""

import json
import random

import pytest
from packaging.version import Version

IMAGE = {"python": "3.11", "glibc": "2.36", "gcc": "12"}


def plan(work, gpu, driver, code=0, **keys):
    work.write({"machine": {"gpu": gpu, "driver": driver, **IMAGE}}, **keys)
    report = work.json("plan", code=code)
    return report if code else report["stacks"][0]


def kinds(report):
    return [remedy["kind"] for remedy in report["remedies"]]


def test_openpi_on_a_5090_gets_cu128_and_a_ptxas_that_knows_it(work):
    stack = plan(work, "RTX 5090", "575.57.08", packages=["jax[cuda12]==0.5.3", "torch==2.7.1"])
    assert (stack["packages"]["torch"], stack["grade"]) == ("2.7.1+cu128", "native")
    assert stack["components"]["ptxas"][:4] in ("12.8", "12.9")


def test_a_jax_from_before_blackwell_gets_a_note(work):
    stack = plan(work, "RTX 5090", "575.57.08", packages=["jax[cuda12]==0.5.0"])
    assert stack["components"]["ptxas"][:4] in ("12.8", "12.9")
    assert any("predates Blackwell" in note for note in stack["notes"])


def test_a_toolkit_from_before_the_gpu_is_refused(work):
    report = plan(work, "RTX 5090", "575.57.08", 1, toolkit={"version": "12.6", "components": ["nvcc"]})
    assert "sm_120" in report["conflict"] and "12.8" in report["conflict"]
    assert "driver" not in report["conflict"]
    assert (kinds(report)[0], report["remedies"][0]["change"]) == ("toolkit", "use toolkit 12.8")


def test_madronas_exclusion_binds_torchs_wheels(work):
    stack = plan(work, "RTX 4090", "575.57.08", use=["madrona"], packages=["torch==2.7.1"])
    assert stack["packages"]["torch"] == "2.7.1+cu128"
    assert {stack["components"][name][:4] for name in ("nvrtc", "nvjitlink", "nvcc")} == {"12.8"}


def test_madrona_stays_on_cuda_12(work):
    assert plan(work, "RTX 4090", "595.45.04", use=["madrona"])["cuda"] == "12.9"


def test_gpudrive_takes_the_last_torch_of_its_toolkit(work):
    stack = plan(work, "RTX 4090", "550.54.15", use=["gpudrive"], packages=["torch"])
    assert (stack["cuda"], stack["packages"]["torch"]) == ("12.4", "2.6.0+cu124")


def test_a_windows_driver_means_wsl(work):
    report = plan(work, "RTX 4090", "576.88", 1, use=["gpudrive"])
    assert "WSL2" in report["conflict"] and "managed access" in report["conflict"]
    assert kinds(report) == ["platform"]


def test_gpudrive_is_refused_on_blackwell_until_waived(work):
    report = plan(work, "RTX 5090", "575.57.08", 1, use=["gpudrive"])
    assert all(part in report["conflict"] for part in ("12.2 to 12.4", "12.8", "gpudrive-toolkit"))
    stack = plan(
        work, "RTX 5090", "575.57.08", use=["gpudrive"], waive=[{"rule": "gpudrive-toolkit", "reason": "our fork"}]
    )
    assert any("Waived (our fork)" in note for note in stack["notes"])


def test_volta_stays_on_cu126_under_a_cuda_13_driver(work):
    torch = plan(work, "V100", "580.126.09", packages=["torch"])["packages"]["torch"]
    builds = work.json("catalog", "show", "torch")["builds"]
    assert Version(torch) == max(
        Version(f"{b['version']}+cu126") for b in builds if b["variant"] == "cu126" and b.get("official", True)
    )


def test_an_old_driver_gets_an_official_cuda_12_build(work):
    stack = plan(work, "A100", "535.104.05", packages=["torch==2.11.0"])
    assert stack["packages"]["torch"] in ("2.11.0+cu126", "2.11.0+cu128")
    assert stack["grade"] == "minor-compatible" and stack["notes"]


def test_xla_on_hopper_needs_a_mended_ptxas(work):
    assert Version(plan(work, "H100", "550.54.15", packages=["jax[cuda12]==0.4.31"])["components"]["ptxas"]) >= Version(
        "12.6.85"
    )


def test_tritons_ptxas_is_replaced_on_gb10(work):
    stack = plan(work, "GB10", "580.95.05", packages=["torch==2.9.1"])
    assert stack["arch"] == "aarch64" and "TRITON_PTXAS_PATH" in stack["variables"]
    assert Version(stack["components"]["ptxas"]) >= Version("12.9")


def test_cuda_12_is_refused_on_driver_470(work):
    report = plan(work, "RTX 3090", "470.256.02", 1, packages=["jax[cuda12]"])
    assert "525.60.13" in report["conflict"] and "driver" in kinds(report)


def test_a_fault_that_depends_on_the_program_is_a_note(work):
    stack = plan(work, "B200", "570.124.06", use=["openpi"], packages=["jax[cuda12]==0.5.3", "torch==2.7.1"])
    assert stack["packages"]["torch"] == "2.7.1+cu128"
    assert any("cublas-concurrent-streams" in note for note in stack["notes"])


@pytest.mark.parametrize(("driver", "major"), [("570", "12"), ("580", "13")])
def test_cuprov_picks_the_flavour(work, driver, major):
    packages = plan(work, "A100", driver, packages=["jax[cuda]", "cupy"])["packages"]
    assert {f"jax-cuda{major}-plugin", f"cupy-cuda{major}x"} <= packages.keys()


def test_one_stack_never_mixes_cuda_majors(work):
    packages = plan(work, "A100", "580", packages=["jax[cuda12]", "torch"])["packages"]
    assert "+cu12" in packages["torch"] and not [name for name in packages if name.endswith("cu13")]


def test_nvjitlink_is_never_older_than_nvrtc(work):
    report = plan(
        work, "A100", "575", 1, packages=["nvidia-cuda-nvrtc-cu12==12.8.93", "nvidia-nvjitlink-cu12==12.6.85"]
    )
    assert "must be at least as new" in report["conflict"]


def test_ptx_is_a_last_resort_with_a_note(work):
    stack = plan(work, "B200", "580", packages=["tensorflow[and-cuda]==2.20.0"])
    assert stack["grade"] == "ptx-jit" and any("compiles its PTX" in note for note in stack["notes"])


def test_a_gpu_by_capability_alone(work):
    assert plan(work, "sm_122", "580", packages=["torch==2.9.1"])["packages"]["torch"] == "2.9.1+cu130"
    assert "no code for the sm_130" in plan(work, "13.0", "620", 1, packages=["torch==2.9.1"])["conflict"]


def test_vllm_plans_around_its_torch(work):
    packages = plan(work, "H100", "570", packages=["vllm"])["packages"]
    assert Version(packages["vllm"]) < Version("0.20") and "+cu12" in packages["torch"]


def test_forward_compat_is_only_for_data_centre_gpus(work):
    keys = {"packages": ["jax[cuda13]"], "allow": ["forward-compat"]}
    stack = plan(work, "A100", "535.104.05", **keys)
    assert stack["grade"] == "forward-compatible" and "compat" in stack["components"]
    assert "580" in plan(work, "RTX 4090", "535.104.05", 1, **keys)["conflict"]


@pytest.mark.parametrize("release", ["0.17.1", "0.17.0", "0.18.1"])
def test_vllms_ptx_only_kernels_need_a_driver_that_reads_them(work, release):
    stack = plan(work, "H200", "570.133.20", packages=[f"vllm=={release}"])
    assert stack["grade"] == "minor-compatible" and any("only as PTX" in note for note in stack["notes"])
    assert plan(work, "H200", "575.57.08", packages=[f"vllm=={release}"])["grade"] == "native"


def test_vllm_is_held_back_to_the_ptx_that_the_driver_reads(work):
    assert Version(plan(work, "H200", "570.133.20", packages=["vllm"])["packages"]["vllm"]) < Version("0.12")


@pytest.mark.parametrize("gpu", ["GB10", "B300"])
def test_torchs_nvrtc_must_know_the_gpu(work, gpu):
    assert plan(work, gpu, "580.95.05", packages=["torch==2.10.0"])["packages"]["torch"] == "2.10.0+cu130"
    notes = plan(work, gpu, "580.95.05", packages=["torch==2.10.0+cu128"])["notes"]
    assert any("NVRTC" in note and "cu130" in note for note in notes)


def test_torch_falls_back_by_itself_with_an_nvrtc_before_11_8(work):
    notes = plan(work, "RTX 4090", "550.54.15", packages=["torch==2.0.1+cu117"])["notes"]
    assert not any("NVRTC" in note for note in notes)


def test_tensorflow_is_refused_on_sm_120(work):
    assert (
        "tensorflow-sm120"
        in plan(work, "RTX 5080", "580.95.05", 1, packages=["tensorflow[and-cuda]==2.20.0"])["conflict"]
    )


@pytest.mark.parametrize("source", ["auto", "nvidia", "conda"])
def test_a_jetson_never_gets_the_server_toolkit(work, source):
    toolkit = {"components": ["nvcc"], "source": source}
    assert "JetPack" in plan(work, "Orin", "540.4.0", 1, toolkit=toolkit)["conflict"]
    assert "JetPack" in plan(work, "Xavier", "540.4.0", 1, toolkit=toolkit)["conflict"]
    assert plan(work, "Orin", "595.58", toolkit=toolkit)["cuda"] == "13.2"
    assert plan(work, "Thor", "580.00", toolkit=toolkit)["cuda"] == "13.0"


def test_a_jetson_runs_what_needs_no_toolkit(work):
    assert "warp-lang" in plan(work, "Orin", "540.4.0", packages=["warp-lang"])["packages"]


def test_triton_gets_only_a_ptxas_that_it_takes(work):
    assert plan(work, "B300", "580.95.05", packages=["triton==3.4.0"])["components"]["ptxas"].startswith("12.9")
    assert "rejects" in plan(work, "B300", "580.95.05", 1, packages=["triton==3.4.0", "jax[cuda13]"])["conflict"]
    assert "rejects every ptxas" in plan(work, "RTX 5090", "580.95.05", 1, packages=["triton==3.2.0"])["conflict"]


def test_triton_3_3_is_never_given_a_variable_that_it_ignores(work):
    waiver = {"rule": "triton-3-3-later-blackwell", "reason": "no torch.compile"}
    stack = plan(work, "B300", "580.95.05", packages=["torch==2.7.1"], waive=[waiver])
    assert not stack["variables"] and any("no shell can export" in note for note in stack["notes"])


def apply(edit, project):
    key, subject, value = edit["key"], edit["subject"], edit["value"]
    if key in ("driver", "os", "arch", "glibc", "gcc", "gpu"):
        project["targets"][subject][key] = value
    elif key == "package":
        project["packages"] = [line for line in project["packages"] if line != subject] + ([value] if value else [])
    elif key == "provide":
        project["provide"] = [*project.get("provide", []), value]
    elif key == "drop-target":
        del project["targets"][subject]
    elif key == "drop-component":
        project["toolkit"]["components"].remove(value)
    elif key == "toolkit":
        project["toolkit"]["version"] = value
    else:
        project[key] = {"waive": [{"rule": value, "reason": "a test"}], "allow": [value]}.get(key, value)


def test_every_refusal_has_remedies_and_each_one_works(work):
    rng = random.Random(5)
    gpus = ["K80", "GTX 1080", "V100", "T4", "A100", "RTX 4090", "H100", "B200", "RTX 5090", "GB10"]
    packages = [
        "torch==2.1.2",
        "torch==2.6.0",
        "torch>=2.11",
        "torch==2.7.1+cu126",
        "jax[cuda13]",
        "jax[cuda12]==0.4.31",
        "vllm>=0.20",
    ]
    refusals = 0
    for _ in range(50):
        targets = {
            f"t{n}": {
                "gpu": rng.choice(gpus),
                "driver": rng.choice(["470", "535", "550", "576.88", "580", "595"]),
                **IMAGE,
            }
            for n in range(rng.choice([1, 1, 2]))
        }
        toolkit = rng.choice([{}, {}, {"version": rng.choice(["11.8", "12.4", "13.0"]), "components": ["nvcc"]}])
        project = {
            "targets": targets,
            "packages": [rng.choice(packages)],
            "toolkit": toolkit,
            "use": rng.choice([[], [], ["gpudrive"]]),
        }
        work.write(**project)
        report = work.json("plan", code=None)
        refusals += not report["ok"]
        assert report["ok"] or (report["conflict"] and report["remedies"]), project
        for remedy in report["remedies"]:
            changed = json.loads(json.dumps(project))
            for edit in remedy["edits"]:
                apply(edit, changed)
            work.write(**changed)
            assert work.json("plan", code=None)["ok"], (project, remedy)
    assert refusals >= 20


@pytest.mark.parametrize("component", ["cuobjdump", "nvdisasm"])
def test_a_component_without_a_wheel_comes_from_an_archive(work, component):
    assert component in plan(work, "A100", "580", toolkit={"components": [component]})["components"]
