// Finds how much of a project's pins can hold on its targets. It lets go of more and more until the solver
// finds a stack, and then takes each pin back that it can, the most important first.
#pragma once

#include "resolve/stated_pins.h"

namespace cuprov {

struct KeptPins {
  StatedPins stated;              // each with its hold, and the reason if that is not exact
  std::optional<Version> python;  // if it had to move
  std::string python_reason;
  bool reason_names_python = false;  // the one that was left
  std::vector<Stack> stacks;
  Strings doubts;  // sentences on what is amiss with the releases that pins moved to

  // Of the newest version, where the stacks differ. Null if none has the package.
  const Pin* find(const std::string& package) const;
};

// Nothing if no versions of these packages fit.
std::optional<KeptPins> keep_most_pins(const Problem& problem, Supply& supply);

}  // namespace cuprov
