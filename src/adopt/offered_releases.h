// The releases that a block of commands only offers. Each function takes the block's packages to be those
// from `first_command` on.
#pragma once

#include "adopt/instructions.h"

namespace cuprov {

// A block that installs a framework twice offers a choice, as a rule by CUDA. The newest serves the most
// GPUs.
void keep_newest_alternative(const Catalog& catalog, Instructions& instructions, std::size_t first_command);
// An example's releases are no pins. Where they do not run, the floor that the page states takes their place.
void open_example(const Catalog& catalog, Instructions& instructions, std::size_t first_command,
                  const std::string& page);

}  // namespace cuprov
