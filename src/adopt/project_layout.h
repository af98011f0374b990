// Where a checkout keeps its projects, and the files that list their packages.
#pragma once

#include "adopt/inquiry.h"

namespace cuprov {

// `is_named` says that the instructions install it. Nothing for a file that is no list.
std::optional<PackageList::Kind> listing_kind_of(const Checkout& checkout, const std::string& file,
                                                 bool is_named);
// In `base` itself, or in a folder of it such as requirements/ or docker/.
bool is_in_usual_folder(const std::string& file, const std::string& base);
// And not an example, another's code or an extension.
bool is_own_project(const Checkout& checkout, const std::string& file);
// The pyproject.toml, setup.py or setup.cfg that makes the folder a package.
std::optional<std::string> package_file(const Checkout& checkout, const std::string& folder);
// The root, unless it says nothing and folders just below it do. The likeliest comes first.
Strings project_folders(const Catalog& catalog, const Checkout& checkout);

}  // namespace cuprov
