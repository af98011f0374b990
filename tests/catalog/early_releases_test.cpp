// What `plan` makes of the pins of 2021 to 2024, with the shipped catalog.
#include <gtest/gtest.h>

#include "resolve/catalog_supply.h"
#include "resolve/coverage.h"
#include "resolve/fleet.h"
#include "resolve/locked_targets.h"

namespace cuprov {
namespace {

struct EarlyPins {
  std::string gpu;
  std::string project;  // the keys of a cuprov.yaml
  Strings expected;     // parts of the answer
  std::string driver = "570.86";
  std::string glibc = "2.35";
};

std::string plan_of_early_pins(const EarlyPins& pins) {
  static const Catalog catalog;
  Problem problem{.project = parse_project(catalog, parse_yaml("{" + pins.project + "}", "cuprov.yaml"), {})};
  problem.targets = with_images(
      catalog, {{"desk", {catalog.hardware().parse_gpu(pins.gpu)}, Driver::parse(pins.driver)}},
      problem.project, nullptr, {"x86_64", Version::parse(pins.glibc), Version(3, 9), Version::parse("11")});
  CatalogSupply supply(catalog);
  const Outcome outcome = solve_fleet(problem, supply);
  if (outcome.refusal) return "refused: " + join(outcome.refusal->sentences, "\n");
  std::string text;
  for (const Pin& pin : outcome.stacks.front().pins)
    text += fmt::format("{} {}\n", pin.name, pin.version.str());
  text += join(outcome.stacks.front().notes, "\n");
  const UnjudgedList unjudged = unjudged_in_plan(catalog, problem.project, outcome.stacks);
  for (const Unjudged& item : unjudged) text += "\nnot judged: " + item.name;
  return unjudged.empty() ? text + "\nall judged" : text;
}

void expect_plans(const std::vector<EarlyPins>& cases) {
  for (const EarlyPins& pins : cases) {
    const std::string answer = plan_of_early_pins(pins);
    for (const std::string& part : pins.expected)
      EXPECT_TRUE(has_text(answer, part)) << pins.project << " on " << pins.gpu << " lacks " << part << ":\n"
                                          << answer;
  }
}

TEST(EarlyReleases, TorchKeepsItsPinsWhereTheyRun) {
  expect_plans({
      {"RTX 3090",
       "packages: [torch==1.12.1, torchvision, torchaudio]",
       {"torch 1.12.1+cu116", "torchvision 0.13.1+cu116", "torchaudio 0.12.1+cu116", "all judged"}},
      {"A100",
       "packages: [torch==1.8.1, torchaudio], rules: [{id: a, reason: a, require: {variant: cu111}}]",
       {"torch 1.8.1+cu111", "torchaudio 0.8.1\n", "all judged"}},
      {"V100", "packages: [torch==1.10.2]", {"torch 1.10.2+cu102"}, "440.64"},
      {"A100",
       "packages: [torch==1.12.1+cu113], toolkit: {components: [nvcc]}",
       {"nvcc 11.", "another CUDA minor"}},
      {"H100", "packages: [torch==2.1.0, xformers==0.0.22.post7]", {"torch 2.1.0+cu121", "all judged"}},
      {"A100", "packages: [torch==2.0.0, xformers==0.0.18]", {"torch 2.0.0+cu118", "all judged"}},
      {"RTX 4090", "packages: [torch==1.11.0]", {"torch 1.11.0+cu115", "torch-1-nvrtc-ada"}},
  });
}

TEST(EarlyReleases, TorchIsRefusedWhereItCannotRun) {
  expect_plans({
      {"A100", "packages: [torch==1.12.1+cu102]", {"refused", "has no code for the A100"}},
      {"H100", "packages: [torch==1.13.1]", {"refused", "has no code for the H100"}},
      {"A100", "packages: [torch==1.12.1]", {"refused", "executable stack"}, "570.86", "2.41"},
      {"A100", "python: '3.10', packages: [torch==1.10.2]", {"refused", "no wheel for Python 3.10"}},
  });
}

TEST(EarlyReleases, JaxGetsTheBackendOfItsTime) {
  expect_plans({
      {"A100",
       "packages: ['jax[cuda12_pip]==0.4.25']",
       {"jaxlib 0.4.25+cuda12.cudnn89", "nvidia-cudnn-cu12 8.9.7.29", "all judged"}},
      {"A100",
       "packages: ['jax[cuda]==0.4.25']",
       {"jax-cuda12-plugin 0.4.25", "jaxlib 0.4.25\n", "nvidia-cudnn-cu12 8."}},
      {"A100", "packages: ['jax[cuda]==0.4.20']", {"jaxlib 0.4.20+cuda12.cudnn89", "all judged"}},
      {"T4", "packages: ['jax[cuda]']", {"jaxlib 0.4.25+cuda11.cudnn86", "nvidia-cudnn-cu11 8."}, "470.82"},
      {"A100",
       "packages: [jax, jaxlib==0.4.13+cuda11.cudnn86]",
       {"nvidia-cudnn-cu11 8.", "nvidia-cuda-nvcc-cu11 11.8"}},
      {"A100", "packages: [jax==0.4.20]", {"jaxlib 0.4.20\n", "has no CUDA backend"}},
      {"A100", "python: '3.11', packages: [jax, jaxlib==0.5.3]", {"jax 0.5.3\n"}},
      {"RTX 5090", "packages: ['jax[cuda]==0.4.20']", {"refused", "cuDNN"}},
      {"A100",
       "packages: [jaxlib==0.4.25+cuda12.cudnn89, torch==2.2.1+cu121]",
       {"refused", "jaxlib-cuda-12-3"}},
  });
}

TEST(EarlyReleases, TensorFlowAndWarpAreJudged) {
  expect_plans({
      {"RTX 3090",
       "packages: [tensorflow==2.10.1]",
       {"nvidia-cudnn-cu11 8.", "nvidia-cublas-cu11 11.11", "all judged"}},
      {"T4", "packages: [tensorflow==2.10.1]", {"nvidia-cuda-runtime-cu11 11.8.89"}, "470.82"},
      {"RTX 5090", "packages: [tensorflow==2.13.1]", {"refused"}},
      {"RTX 3090", "packages: [warp-lang==1.0.2]", {"warp-lang 1.0.2", "all judged"}},
  });
}

TEST(EarlyReleases, APinFromBeforeTheCatalogIsKeptAndNotJudged) {
  expect_plans({
      {"V100", "packages: [torch==1.6.0, torchvision==0.7.0]", {"torch 1.6.0\n", "not judged: torch"}},
      {"V100", "packages: [torch==1.7.1+cu101]", {"torch 1.7.1+cu101", "not judged: torch"}},
      {"V100", "packages: [torch==1.7.1+cu92]", {"not judged: torch"}},
      {"A100",
       "packages: [jax==0.3.25, jaxlib==0.3.25+cuda11.cudnn82]",
       {"jaxlib 0.3.25+cuda11.cudnn82", "not judged: jaxlib"}},
      {"A100", "packages: ['jax[cuda]==0.4.8']", {"not judged: jax"}},
      {"V100", "packages: [tensorflow==2.3.0]", {"tensorflow 2.3.0", "not judged: tensorflow"}},
  });
}

}  // namespace
}  // namespace cuprov
