// Which package holds a module that a project imports. It comes from the `imports` section of recipes.
#pragma once

#include "catalog/catalog.h"
#include "util/pattern.h"

namespace cuprov {

struct ImportName {
  std::string module;  // in lower case, and perhaps dotted
  std::string package;
  Specifier versions;                 // of that, which hold the module
  Strings also;                       // other packages and repositories that hold the module
  bool is_often_indirect = false;     // a list that lacks it mostly gets it through another package
  bool needs_version = false;         // code for one of its majors does not load with another
  std::string plugin_of;              // the package that loads it in a way of its own
  std::string cpu_edition;            // of a framework
  std::optional<Pattern> hides_gpus;  // code that keeps it on the CPU

  Requirement request() const { return {.name = package, .specifier = versions}; }
  bool goes_by(const std::string& name) const { return name == package || contains(also, name); }
};

std::vector<ImportName> read_import_names(const Catalog& catalog);
std::optional<ImportName> find_import_name(const Catalog& catalog, const std::string& module);

}  // namespace cuprov
