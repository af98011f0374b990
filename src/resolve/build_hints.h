// What a source's build files give away to a reader that does not run them.
#pragma once

#include "builder/source_metadata.h"
#include "catalog/source_knowledge.h"

namespace cuprov {

struct BuildHints {
  std::string name;                 // that its setup.py seems to state
  Strings imports;                  // the top-level modules that its setup.py imports, as package names
  std::vector<Requirement> needs;   // without which it fails on one of those
  const Extension* kind = nullptr;  // the first kind of extension whose mark it has
  bool mentions_cuda = false;
  // What its backend is known to need beyond [build-system]; nothing if only the backend can tell.
  std::optional<std::vector<Requirement>> further_requirements;
};

BuildHints read_build_hints(const Catalog& catalog, const SourceKnowledge& knowledge, const fs::path& folder,
                            const BuildSystem& system, bool is_editable);

}  // namespace cuprov
