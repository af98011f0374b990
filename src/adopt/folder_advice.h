// How a page or a script installs a folder, at its most insistent.
#pragma once

#include "util/text.h"

namespace cuprov {

enum class FolderAdvice : std::uint8_t { none, turned_off, other_environment, optional, plain };
FolderAdvice advice_on_folder(const std::string& page, const std::string& folder);

}  // namespace cuprov
