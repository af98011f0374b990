#include "adopt/checkout.h"

#include <deque>

#include "adopt/naming.h"
#include "builder/source_files.h"
#include "foreign/asks.h"
#include "util/pattern.h"
#include "util/tree.h"

namespace cuprov {
namespace {

// A folder of data may hold millions of files, and none that says what to install.
constexpr std::size_t kMostListed = 50'000;
constexpr std::size_t kLargestFolder = 2'000;
constexpr std::size_t kDeepest = 10;
constexpr std::size_t kMostScanned = 3'000;
constexpr std::uint64_t kLargestText = std::uint64_t{2} << 20;

bool is_worth_entering(const fs::path& folder) {
  const std::string name = folder.filename();
  // People commit a stray pyvenv.cfg beside their code.
  const bool is_environment =
      is_file(folder / "pyvenv.cfg") && !is_file(folder / "pyproject.toml") && !is_file(folder / "setup.py");
  return !name.starts_with('.') && name != "node_modules" && name != "site-packages" &&
         !is_build_product(folder, true) && !is_environment && !is_folder(folder / "conda-meta");
}

// The top-level modules, each with whether the file imports it outside any block, or as its last resort.
std::map<std::string, bool> imports_in(const std::string& text) {
  static const Pattern statement(R"(^(?:import\s+([\w., ]+)|from\s+(\w+)[\w.]*\s+import\b))");
  std::map<std::string, bool> modules;
  bool is_last_resort = false;
  for (const std::string& whole : split(text, '\n')) {
    const std::string_view line = trim(whole);
    if (line.empty() || line.starts_with('#')) continue;
    if (is_alpha(whole.front()) || line.ends_with(':')) is_last_resort = whole.starts_with("except");
    if (!line.starts_with("import") && !line.starts_with("from")) continue;
    const auto match = statement.search(line);
    if (match.empty()) continue;
    for (const std::string& item : split(match[1].empty() ? match[2] : match[1], ',')) {
      if (const Strings parts = words(item, " ."); !parts.empty())
        modules[lowercase(parts.front())] |= is_alpha(whole.front()) || is_last_resort;
    }
  }
  return modules;
}

}  // namespace

Checkout::Checkout(fs::path root) : root_(std::move(root)) {
  list_files();
  read_submodules();
  count_imports();
}

void Checkout::list_files() {
  std::size_t seen = 0;
  for (std::deque<std::string> pending{""}; !pending.empty(); pending.pop_front()) {
    is_cut_short_ = seen > kMostListed;
    if (is_cut_short_) return;
    std::vector<TreeEntry> entries = entries_in(root_, pending.front()).value_or(std::vector<TreeEntry>{});
    if (entries.size() > kLargestFolder && !pending.front().empty()) continue;
    std::ranges::sort(entries, {}, &TreeEntry::path);
    seen += entries.size();
    for (const TreeEntry& entry : entries) {
      if (entry.is_file() || (entry.is_symlink() && is_file(root_ / entry.path)))
        files_.push_back(entry.path);
      if (entry.is_folder() && depth_of(entry.path) < kDeepest && is_worth_entering(root_ / entry.path))
        pending.push_back(entry.path);
    }
  }
}

void Checkout::read_submodules() {
  static const Pattern setting(R"re(^\s*path\s*=\s*"?(.*?)"?\s*$)re");
  for (const std::string& line : split(text_of(".gitmodules"), '\n')) {
    const std::string path = tidy_path(setting.capture(line).value_or("."));
    if (path == "." || path.starts_with('/') || path.starts_with("..")) continue;
    const Paths held = list_directory(root_ / path);
    submodules_.push_back(
        {path, std::ranges::all_of(held, [](const fs::path& file) { return file.filename() == ".git"; })});
  }
}

void Checkout::count_imports() {
  for (const std::string& file : files_) {
    if (!file.ends_with(".py") || lies_aside(file) || is_vendored(file) || submodule_of(file) != nullptr)
      continue;
    const auto modules = imports_in(text_of(file));
    for (const auto& [module, is_outright] : modules) {
      imports_[module].files.push_back(file);
      if (is_outright) ++imports_[module].outright;
    }
    if (!modules.empty() && ++python_files_ == kMostScanned) return;
  }
}

const Submodule* Checkout::submodule_of(const std::string& path) const {
  const auto found = std::ranges::find_if(submodules_, [&](const Submodule& submodule) {
    return path == submodule.path || lies_below(path, submodule.path);
  });
  return found == submodules_.end() ? nullptr : &*found;
}

bool Checkout::has(const std::string& file) const {
  return !file.starts_with('/') && !file.starts_with("..") && is_file(root_ / file);
}

bool Checkout::is_package(const std::string& folder) const {
  return has(file_in(folder, "setup.py")) || has(file_in(folder, "pyproject.toml"));
}

std::string Checkout::text_of(const std::string& file) const {
  try {
    return has(file) ? decode_text(read_file(root_ / file, kLargestText)) : "";
  } catch (const Error&) {
    return "";
  }
}

std::size_t Checkout::importers_of(const std::string& module) const {
  const ImportCount* count = lookup(imports_, replace_all(lowercase(module), "-", "_"));
  return count == nullptr ? 0 : count->files.size();
}

bool Checkout::is_imported_outside(const std::string& module, const std::string& folder) const {
  const ImportCount* count = lookup(imports_, lowercase(module));
  return count != nullptr && std::ranges::any_of(count->files, [&](const std::string& file) {
           return !lies_below(file, folder);
         });
}

bool Checkout::relies_on(const std::string& module) const {
  constexpr std::size_t kShare = 5;
  return importers_of(module) * kShare >= std::max<std::size_t>(python_files_, 1);
}

bool Checkout::leans_on(const std::string& module) const {
  constexpr std::size_t kShare = 20;
  const ImportCount* count = lookup(imports_, module);
  return count != nullptr && count->outright > 1 && count->outright * kShare >= python_files_;
}

bool Checkout::has_module(const std::string& module) const {
  return std::ranges::any_of(files_, [&](const std::string& file) {
    const std::string path = "/" + lowercase(file);
    const bool is_folders = path.ends_with("/" + module + "/__init__.py");
    if (!is_folders && !path.ends_with("/" + module + ".py")) return path.starts_with("/" + module + "/");
    // One deep in the code, as in app/backends/, only wraps the module whose name it has.
    const std::string home = folder_of(is_folders ? folder_of(file) : file);
    return depth_of(home) == 0 || is_vendored(file) || is_package(home);
  });
}

std::string folder_of(const std::string& file) {
  return tidy_path(fs::path(file).parent_path());
}

std::string file_in(const std::string& folder, const std::string& name) {
  return tidy_path(fs::path(folder) / name);
}

std::size_t depth_of(const std::string& path) {
  return static_cast<std::size_t>(std::ranges::count(path, '/'));
}

bool lies_below(const std::string& path, const std::string& folder) {
  return folder == "." ? path != "." : path.starts_with(folder + "/");
}

}  // namespace cuprov
