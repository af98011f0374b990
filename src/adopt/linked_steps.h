// Steps of an install guide that have no command, as in "Install [apex](https://example.org/apex)."
#pragma once

#include "catalog/catalog.h"

namespace cuprov {

struct LinkedStep {
  std::string package;
  std::string file;
};

// The extensions that such sentences name.
std::vector<LinkedStep> linked_steps_in(const Catalog& catalog, const Strings& sentences,
                                        const std::string& file);

}  // namespace cuprov
