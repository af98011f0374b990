// The smallest `overrides` that let a project's pins run on targets that its authors did not have. It works
// offline, from the catalog, and proves its answer by solving again.
#pragma once

#include "resolve/edit.h"

namespace cuprov {

struct Override {
  Requirement requirement;
  std::string reason;  // a clause
};

struct Refit {
  std::vector<Override> overrides;  // the framework first, then what moves with it
  std::vector<Override> packages;   // to ask for, in place of those whose names are for another CUDA
  std::optional<Version> python;    // only if it must move
  std::string python_reason;
  bool reason_names_python = false;  // the one that was left
  Strings notes;                     // sentences on what the catalog cannot see

  bool empty() const { return overrides.empty() && !python; }
};

// Empty if the pins run as they are, given a gcc that fits. Nothing if no overrides help.
std::optional<Refit> refit(const Catalog& catalog, Problem problem);
// For the project's own targets, which must have their images.
std::optional<Refit> refit(const Catalog& catalog, const Project& project);

std::vector<Edit> edits_of(const Catalog& catalog, const Refit& refit);

}  // namespace cuprov
