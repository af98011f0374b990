// What two lists of packages say of the same package.
#pragma once

#include "adopt/inquiry.h"

namespace cuprov {

// Null if there is none.
const Ask* request_for(const std::vector<Ask>& requests, const std::string& name);
// Whether `other` pins a release that `bound` does not admit.
bool excludes_pin(const Requirement& bound, const Requirement& other);
bool pins_framework(const Catalog& catalog, const PackageList& listing);
// Whether installing the later would take the earlier's framework away.
bool replaces_framework(const Catalog& catalog, const PackageList& later, const PackageList& earlier);

}  // namespace cuprov
