// What is known of sources and wheels before they are run or read, from recipes/sources.yaml.
#pragma once

#include <set>

#include "catalog/catalog.h"
#include "util/pattern.h"

namespace cuprov {

// A build backend that asks for nothing beyond [build-system].
struct KnownBackend {
  Strings unless;  // words in the build files, with which it may ask for anything
  std::vector<Requirement> for_editable;
};

class SourceKnowledge {
 public:
  explicit SourceKnowledge(const Catalog& catalog);

  const KnownBackend* backend(const std::string& module) const { return lookup(backends_, module); }
  // What a build needs if its setup.py imports that module, or null.
  const Requirement* requirement_behind(const std::string& module) const {
    return lookup(build_imports_, module);
  }
  bool hints_at_cuda(std::string_view build_files) const;
  // What the end of a page's address says of the wheels there.
  std::optional<BuiltFor> read_page_address(const std::string& address) const;
  bool is_cpu_package(const std::string& name) const { return cpu_packages_.contains(name); }

 private:
  std::optional<BuiltFor> read_tag(const std::string& tag) const;

  const Extensions& extensions_;
  std::map<std::string, KnownBackend> backends_;
  std::map<std::string, Requirement> build_imports_;
  std::vector<Pattern> cuda_hints_;
  std::vector<TagPattern> page_tags_;
  std::set<std::string> cpu_packages_;
};

}  // namespace cuprov
