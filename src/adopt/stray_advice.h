// A second, looser reading of a project's pages. It answers one question at a time, where the steps to
// install left that open.
#pragma once

#include "adopt/inquiry.h"

namespace cuprov {

// A command that installs the package, on any page or in any script or Dockerfile near the root.
std::optional<AdvisedPackage> stray_command_for(const Inquiry& inquiry, const std::string& package);

// Of each family's leader, the release that the README and the instructions name anywhere, unless they name
// several minors.
std::vector<TriedRelease> stray_releases(const Inquiry& inquiry);

}  // namespace cuprov
