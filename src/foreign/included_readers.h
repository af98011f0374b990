// The reader of each kind of included file. `file` is from the project's root.
#pragma once

#include "foreign/included_file.h"
#include "foreign/requirement_lines.h"

namespace cuprov {

class Node;

// Where pip is started, which decides what a relative path means.
enum class RunsIn : std::uint8_t { root, own_folder };

Asks read_included_lines(const fs::path& root, const std::string& file,
                         const std::vector<RequirementLine>& lines, RunsIn runs_in);
Asks read_included_pyproject(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion,
                             Node document);
// As `pip install -e` in its folder takes it.
Asks read_included_setup(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion);
Asks read_included_conda(const Catalog& catalog, const fs::path& root, const std::string& file,
                         const std::string& text);
// Of a pyproject.toml: whether pixi's tables say what is installed, and uv's do not.
bool is_pixi_project(const Node& document);
Asks read_included_pixi(const Catalog& catalog, const Node& document, const Inclusion& inclusion);
Asks read_included_pipfile(const fs::path& root, const Inclusion& inclusion, const std::string& text);

}  // namespace cuprov
