#include "resolve/build_hints.h"

#include "catalog/source_marks.h"
#include "resolve/build_files.h"

namespace cuprov {
namespace {

std::optional<std::vector<Requirement>> known_requirements(const SourceKnowledge& knowledge,
                                                           const BuildSystem& system,
                                                           const std::string& files, bool is_editable) {
  const KnownBackend* known = knowledge.backend(cut(system.backend, ":").first);
  if (known == nullptr || !system.backend_path.empty() ||
      std::ranges::any_of(known->unless, [&](const std::string& word) { return has_text(files, word); }))
    return std::nullopt;
  return is_editable ? known->for_editable : std::vector<Requirement>{};
}

const Extension* kind_of(const Catalog& catalog, const BuildFiles& files) {
  for (const ExtensionKind& kind : catalog.extensions().kinds()) {
    if (std::ranges::any_of(files,
                            [&](const BuildFile& file) { return has_mark_of(kind, file.name, file.text); }))
      return &kind.usual;
  }
  return nullptr;
}

}  // namespace

BuildHints read_build_hints(const Catalog& catalog, const SourceKnowledge& knowledge, const fs::path& folder,
                            const BuildSystem& system, bool is_editable) {
  static const Pattern name(R"(\bsetup\(\s*name\s*=\s*["']([\w.-]+)["'])");
  static const Pattern import(R"(\n([ \t]*)(?:import|from)[ \t]+(\w+))");
  const auto text_of = [&](const char* file) {
    return is_file(folder / file) ? "\n" + try_read_file(folder / file).value_or("") : "";
  };
  const std::string setup = text_of("setup.py");
  const BuildFiles files = build_files_of(folder, system);
  BuildHints hints{
      .name = normal_name(name.capture(setup).value_or("")),
      .kind = kind_of(catalog, files),
      .mentions_cuda = knowledge.hints_at_cuda(text_of("CMakeLists.txt") + text_of("meson.build")) ||
                       std::ranges::any_of(files,
                                           [&](const BuildFile& file) {
                                             return file.name != "pyproject.toml" &&
                                                    knowledge.hints_at_cuda(file.text);
                                           }),
      .further_requirements = known_requirements(
          knowledge, system, setup + text_of("setup.cfg") + text_of("pyproject.toml") + text_of("hatch.toml"),
          is_editable)};
  // Another backend runs no setup.py.
  const bool runs_setup = system.backend.starts_with("setuptools.");
  for (const auto& match : import.search_all(setup)) {
    add_once(hints.imports, normal_name(match[2]));
    const Requirement* need = knowledge.requirement_behind(std::string(match[2]));
    if (need != nullptr && match[1].empty() && runs_setup) hints.needs.push_back(*need);
  }
  return hints;
}

}  // namespace cuprov
