#include "adopt/naming.h"

#include "adopt/checkout.h"
#include "catalog/cuda_marks.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool has_any_word(const Strings& given, std::string_view list) {
  const Strings known = words(list);
  return std::ranges::any_of(given, [&](const std::string& word) { return contains(known, word); });
}

}  // namespace

Strings name_words(const std::string& name) {
  return words(lowercase(name), "/-_.[], ");
}

bool names_other_platform(const std::string& name) {
  static const Pattern numbered(R"((?i)(?:^|[^a-z])(rocm|win)\d)");
  return numbered.capture(name) ||
         has_any_word(name_words(name),
                      "cpu cpuonly nocuda mac macos osx darwin apple mps m1 metal mlx win windows wsl wsl2 "
                      "directml dml amd rocm hip radeon intel xpu ipex hpu gaudi npu ascend mlu musa tpu "
                      "xla vulkan arm arm64 aarch64 jetson l4t");
}

bool names_side_task(const std::string& name) {
  return has_any_word(
      name_words(name),
      "dev devel develop development test tests testing doc docs readthedocs rtd lint linting "
      "style quality format typing ci optional opt extra extras demo demos example examples "
      "min minimal old legacy nightly benchmark benchmarks notebook notebooks colab release");
}

bool is_for_export(const std::string& folder) {
  return has_any_word(name_words(folder), "export onnx tensorrt trt torchscript");
}

bool lies_aside(const std::string& file) {
  return has_any_word(words(lowercase(folder_of(file)), "/"),
                      "test tests testing doc docs example examples sample samples demo demos benchmark "
                      "benchmarks notebook notebooks tutorial tutorials dev projects contrib deploy");
}

bool is_vendored(const std::string& file) {
  return has_any_word(words(replace_all(lowercase(folder_of(file)), "-", "_"), "/"),
                      "third_party thirdparty 3rdparty 3rd_party external extern externals vendor deps "
                      "dependencies submodules");
}

bool is_usual_word(const std::string& word) {
  static const Strings usual = words(
      "requirements requirement reqs txt in environment environments env envs conda yml yaml pip base "
      "main core common default runtime prod full all linux ubuntu install setup scripts docker dockerfile "
      "containerfile pixi toml pipfile cuda gpu nvidia with and mminstall");
  return contains(usual, word) || cuda_major_in(word);
}

bool is_for_cuda(const std::string& name) {
  const Strings parts = name_words(name);
  return contains(parts, "nvidia") || std::ranges::any_of(parts, has_cuda_mark);
}

std::uint64_t cuda_rank(const std::string& name) {
  static const Pattern number(R"((?i)cu(?:da)?[-_]?(1\d)[._-]?(\d?))");
  const auto match = number.search(name);
  return match.empty() ? 0
                       : (parse_unsigned(match[1]).value_or(0) * 10) + parse_unsigned(match[2]).value_or(0);
}

}  // namespace cuprov
