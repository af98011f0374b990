// Which package a repository or a folder holds, as far as its name tells.
#pragma once

#include "catalog/catalog.h"
#include "foreign/asks.h"

namespace cuprov {

// Of an address or a path, without ".git".
std::string last_part(const std::string& location);
// The request's own name, or else that of its source.
std::string likely_name(const Ask& ask);
// The package that a source is known to build, or empty.
std::string package_built_from(const Catalog& catalog, const Ask& ask);

}  // namespace cuprov
