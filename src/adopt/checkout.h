// What a project's folder holds: its files, its submodules, and what its Python code imports. Paths are from
// the folder's root.
#pragma once

#include <map>

#include "util/files.h"
#include "util/text.h"

namespace cuprov {

struct Submodule {
  std::string path;
  bool is_empty = false;
};

// Of the project's own Python files.
struct ImportCount {
  Strings files;
  std::size_t outright = 0;  // those that do not load without the module
};

class Checkout {
 public:
  explicit Checkout(fs::path root);

  const fs::path& root() const { return root_; }
  // The shallowest first, without hidden folders, environments and build products.
  const Strings& files() const { return files_; }
  // Whether the folder was too large to list in full.
  bool is_cut_short() const { return is_cut_short_; }
  const std::vector<Submodule>& submodules() const { return submodules_; }
  // The one that is the path or holds it, or null.
  const Submodule* submodule_of(const std::string& path) const;

  bool has(const std::string& file) const;
  bool is_package(const std::string& folder) const;
  // Empty if it cannot be read, or is too large to be written by hand.
  std::string text_of(const std::string& file) const;

  // How many of the project's own Python files import a top-level module.
  std::size_t importers_of(const std::string& module) const;
  // Whether that is a fifth of them or more.
  bool relies_on(const std::string& module) const;
  // Whether a twentieth of them, and more than one, do not load without it.
  bool leans_on(const std::string& module) const;
  bool is_imported_outside(const std::string& module, const std::string& folder) const;
  const std::map<std::string, ImportCount>& imports() const { return imports_; }
  // Whether the checkout holds a module of that name itself.
  bool has_module(const std::string& module) const;

 private:
  void list_files();
  void read_submodules();
  void count_imports();

  fs::path root_;
  Strings files_;
  bool is_cut_short_ = false;
  std::vector<Submodule> submodules_;
  std::map<std::string, ImportCount> imports_;
  std::size_t python_files_ = 0;
};

// "a/b" for "a/b/c.txt", and "." for "c.txt".
std::string folder_of(const std::string& file);
std::string file_in(const std::string& folder, const std::string& name);
std::size_t depth_of(const std::string& path);
bool lies_below(const std::string& path, const std::string& folder);

}  // namespace cuprov
