// What a project's folder holds: its files, its submodules, and what its Python code imports. Paths are from
// the folder's root.
#pragma once

#include "adopt/python_imports.h"
#include "util/files.h"
#include "util/text.h"

namespace cuprov {

struct Submodule {
  std::string path;
  bool is_empty = false;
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

  // Of its own Python files, without examples, tests and others' code.
  const PythonImports& imports() const { return imports_; }
  bool is_imported_outside(const std::string& module, const std::string& folder) const;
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
  PythonImports imports_;
};

// "a/b" for "a/b/c.txt", and "." for "c.txt".
std::string folder_of(const std::string& file);
std::string file_in(const std::string& folder, const std::string& name);
std::size_t depth_of(const std::string& path);
bool lies_below(const std::string& path, const std::string& folder);

}  // namespace cuprov
