// Where the reader of a project's instructions stands, as those clone repositories and change folders.
#pragma once

#include <map>

#include "adopt/checkout.h"
#include "catalog/catalog.h"
#include "spec/direct_source.h"

namespace cuprov {

// A folder of the checkout, or of a repository that the instructions clone.
struct ShellFolder {
  std::string path = ".";
  std::string clone;  // its folder's name, or empty for the checkout
};

class ShellPlace {
 public:
  // `own_name` is the project's as a package, or empty.
  ShellPlace(const Catalog& catalog, const Checkout& checkout, const std::string& own_name);

  // A page's title tells which of its clones is the project.
  void learn_names_from(const std::string& page);
  // Whether the project goes by that name, however it is spelt.
  bool is_own(const std::string& name) const;

  const ShellFolder& here() const { return here_; }
  void go_to(ShellFolder folder) { here_ = std::move(folder); }
  void change_folder(const std::string& written);
  // Returns whether the command clones the project itself.
  bool follow_git(const Strings& command, bool is_in_script);

  ShellFolder find(const std::string& written) const;
  // Of a folder in a clone.
  GitSource source_of(const ShellFolder& folder) const;

 private:
  const Catalog& catalog_;
  const Checkout& checkout_;
  Strings own_names_;
  Strings held_clones_;                      // that a page checks out at a release
  std::map<std::string, GitSource> clones_;  // by folder; the project's own has no address
  std::string fresh_clone_;                  // the folder of that, until the next `cd`
  bool clones_itself_ = false;
  ShellFolder here_;
};

}  // namespace cuprov
