// Python parses a setup.py, and the program in setup_py/ evaluates the tree.
#include "foreign/setup_files.h"
#include "spec/marker.h"
#include "util/node.h"
#include "util/process.h"
#include "util/resources.h"

namespace cuprov {
namespace {

constexpr std::string_view kEvaluatorFolder = "src/foreign/setup_py/";
constexpr std::chrono::seconds kEvaluationLimit{20};

// Null if no Python gave one. One that a relative entry of PATH finds may be the project's own file.
Node evaluation_report(const Strings& arguments) {
  const Environment environment = Environment::current();
  Paths pythons = environment.find_programs("python3");
  append(pythons, environment.find_programs("python"));
  std::erase_if(pythons, [](const fs::path& python) { return python.is_relative(); });
  if (pythons.empty()) return {};
  const TemporaryDirectory folder;
  for (const auto& [name, text] : resources()) {
    if (name.starts_with(kEvaluatorFolder)) write_file(folder.path() / fs::path(name).filename(), text);
  }
  for (const fs::path& python : pythons) {
    Strings command{python, "-E", "-s", "-S", "-B", folder.path()};
    append(command, arguments);
    const ProcessResult result = run_process({command, environment, kEvaluationLimit, folder.path()});
    if (result.timed_out) return Node::map().set("failure", "it computes too much");
    if (result.ok() && result.output.starts_with('{')) return parse_json(result.output, python);
  }
  return {};
}

}  // namespace

SetupFacts skim_setup_py(const fs::path& file, const std::string& why) {
  const std::string text = read_user_file(file);
  return {.gaps = {{"", why}},
          .has_all_extras = false,
          .compiles_cuda = has_text(text, "CUDAExtension"),
          .extends_torch = has_text(text, "torch.utils.cpp_extension")};
}

SetupFacts evaluate_setup_py(const fs::path& root, const fs::path& file, const Strings& variables) {
  Strings arguments{real_path(root), real_path(file.parent_path()) / file.filename()};
  append(arguments, variables);
  const Node report = evaluation_report(arguments);
  if (!report) return skim_setup_py(file, "reading it takes Python 3.8 or later, and PATH has none");
  if (report["failure"]) return skim_setup_py(file, "it could not be evaluated: " + report["failure"].text());
  const Strings extensions = report["extensions"].texts();
  SetupFacts facts{.name = report["name"].text_or(""),
                   .python = report["python"].text_or(""),
                   .has_all_extras = report["has_all_extras"].boolean_or(false),
                   .compiles_cuda = contains(extensions, "CUDAExtension"),
                   .is_evaluated = true};
  facts.extends_torch = facts.compiles_cuda || contains(extensions, "CppExtension");
  for (const Node& list : report["lists"].entries())
    append(facts.lists[normal_name(list.key())], list.texts());
  for (const Node& gap : report["gaps"].entries())
    facts.gaps[normal_name(gap.key())] = fmt::format("only running it can tell what {} asks for",
                                                     gap.number() == 0 ? "else it" : "line " + gap.text());
  return facts;
}

}  // namespace cuprov
