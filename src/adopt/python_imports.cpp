#include "adopt/python_imports.h"

#include <set>

#include "adopt/checkout.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Each dotted name, with whether the file imports it outside any block, or as its last resort. What follows
// `from a import` may be a module too.
std::map<std::string, bool> imports_in(const std::string& text) {
  static const Pattern statement(R"(^(?:from\s+([\w.]+)\s+)?import[\s(]+([\w., ]*))");
  static const Pattern long_string(R"re((?s)""".*?""")re");
  std::map<std::string, bool> names;
  bool is_last_resort = false;
  for (const std::string& whole : split(long_string.replace_all(text, "''"), '\n')) {
    const std::string_view line = trim(whole);
    if (line.empty() || line.starts_with('#')) continue;
    if (is_alpha(whole.front()) || line.ends_with(':')) is_last_resort = whole.starts_with("except");
    if (!line.starts_with("import") && !line.starts_with("from")) continue;
    const auto match = statement.search(line);
    if (match.empty()) continue;
    const bool is_outright = is_alpha(whole.front()) || is_last_resort;
    const std::string origin(match[1]);
    if (!origin.empty()) names[origin] |= is_outright;
    const std::string start = origin.empty() || origin.ends_with('.') ? origin : origin + ".";
    for (const std::string& item : split(match[2], ',')) {
      if (const Strings parts = words(item); !parts.empty()) names[start + parts.front()] |= is_outright;
    }
  }
  return names;
}

// Where Python may begin to look for it.
Strings search_path(const std::string& file, const std::string& name) {
  std::string folder = folder_of(file);
  if (!name.starts_with('.')) return {".", "src", folder};
  for (std::size_t at = 1; at < name.size() && name[at] == '.'; ++at) folder = folder_of(folder);
  return {folder};
}

}  // namespace

void PythonImports::add(const std::string& file, const std::string& text, bool is_entry_point) {
  std::map<std::string, bool> tops;
  for (const auto& [name, is_outright] : imports_in(text)) {
    Source& source = sources_[file];
    source.is_entry_point = is_entry_point;
    if (is_outright) source.loaded.push_back(name);
    if (!name.starts_with('.')) tops[lowercase(cut(name, ".").first)] |= is_outright;
  }
  for (const auto& [module, is_outright] : tops) {
    modules_[module].files.push_back(file);
    if (is_outright) modules_[module].outright.push_back(file);
  }
}

std::size_t PythonImports::importers_of(const std::string& module) const {
  const ImportCount* count = lookup(modules_, replace_all(lowercase(module), "-", "_"));
  return count == nullptr ? 0 : count->files.size();
}

bool PythonImports::relies_on(const std::string& module) const {
  constexpr std::size_t kShare = 5;
  return importers_of(module) * kShare >= std::max<std::size_t>(files(), 1);
}

bool PythonImports::leans_on(const std::string& module) const {
  constexpr std::size_t kShare = 20;
  const ImportCount* count = lookup(modules_, module);
  return count != nullptr && count->outright.size() > 1 && count->outright.size() * kShare >= files();
}

Strings PythonImports::files_loaded_by(const std::string& file) const {
  Strings loaded;
  for (const std::string& name : sources_.at(file).loaded) {
    for (const std::string& start : search_path(file, name)) {
      std::string path = start == "." ? "" : start + "/";
      for (const std::string& part : words(name, ".")) {
        for (const char* ending : {".py", "/__init__.py"}) {
          if (sources_.contains(path + part + ending)) loaded.push_back(path + part + ending);
        }
        path += part + "/";
      }
    }
  }
  return loaded;
}

void PythonImports::link() {
  for (const auto& [file, source] : sources_) {
    for (const std::string& loaded : files_loaded_by(file)) sources_.at(loaded).users.push_back(file);
  }
}

std::size_t PythonImports::blocked_entry_points(const std::string& module) const {
  const ImportCount* count = lookup(modules_, module);
  std::set<std::string> blocked;
  std::size_t entry_points = 0;
  for (Strings pending = count == nullptr ? Strings{} : count->outright; !pending.empty();) {
    const std::string file = std::move(pending.back());
    pending.pop_back();
    if (!blocked.insert(file).second) continue;
    append(pending, sources_.at(file).users);
    if (sources_.at(file).is_entry_point) ++entry_points;
  }
  return entry_points;
}

bool PythonImports::stands_on(const std::string& module) const {
  constexpr std::size_t kShare = 3;
  const std::size_t blocked = blocked_entry_points(module);
  const auto all = std::ranges::count_if(sources_, [](const auto& one) { return one.second.is_entry_point; });
  // One script of two or three may be an exporter, or a server.
  return blocked > 1 && std::cmp_greater_equal(blocked * kShare, all);
}

bool PythonImports::loads(const std::string& name) const {
  const auto is_within = [&](const std::string& loaded) { return (loaded + ".").starts_with(name + "."); };
  return std::ranges::any_of(
      sources_, [&](const auto& one) { return std::ranges::any_of(one.second.loaded, is_within); });
}

}  // namespace cuprov
