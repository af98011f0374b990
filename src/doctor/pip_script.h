// What the pip and `uv pip` commands of a shell script install.
#pragma once

#include "doctor/foreign_file.h"

namespace cuprov {

using ShellVariables = std::map<std::string, std::string>;

// Changes `set` as the commands would. Files that they name are looked for near `script_file`.
void run_pip_commands(const std::string& script, const ShellVariables& variables, const fs::path& script_file,
                      const Platform& platform, ForeignSet& set);

}  // namespace cuprov
