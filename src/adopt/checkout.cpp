#include "adopt/checkout.h"

#include <deque>

#include "adopt/guide_pages.h"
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
  static const Pattern front(R"(^((?:(?:src/)?\w+/__init__|[^/]+)\.py)$)");
  const std::string readme = text_of(readme_of(*this));
  for (const std::string& file : files_) {
    if (!file.ends_with(".py") || lies_aside(file) || is_vendored(file) || submodule_of(file) != nullptr)
      continue;
    imports_.add(file, text_of(file), file != "setup.py" && (front.capture(file) || has_text(readme, file)));
    if (imports_.files() == kMostScanned) break;
  }
  imports_.link();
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

bool Checkout::is_imported_outside(const std::string& module, const std::string& folder) const {
  const ImportCount* count = lookup(imports_.modules(), lowercase(module));
  return count != nullptr && std::ranges::any_of(count->files, [&](const std::string& file) {
           return !lies_below(file, folder);
         });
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
