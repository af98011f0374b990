// What one file asks to have installed, and from where: cuprov.yaml, or a file that it includes. Markers stay
// unevaluated, since one file serves every target. Paths are from the project's root.
#pragma once

#include <map>
#include <optional>

#include "spec/direct_source.h"
#include "spec/requirement.h"
#include "spec/unjudged.h"
#include "util/files.h"

namespace cuprov {

// A package that the project takes from a place of its own choosing.
struct DirectPackage {
  Requirement requirement;  // its extras and marker; the name is empty where only the source can tell
  DirectSource source;      // as written, so perhaps with secrets
  bool is_read = false;     // it is an included project, and all that it depends on is asked for too
};

struct ProjectIndex {
  std::string name;
  std::string url;           // as written, or a path from the project's root
  bool is_flat = false;      // a page or folder of files, as for --find-links
  bool is_explicit = false;  // it serves only the packages that name it
  bool is_default = false;   // it takes the default index's place
};

// A package that names its index, where the marker holds.
struct IndexUse {
  Requirement requirement;
  std::string index;
};

// What `build` says of one package.
struct BuildSettings {
  std::vector<Requirement> requirements;
  std::map<std::string, std::string> variables;
  bool prebuilt = true;
  std::optional<bool> cuda;  // whether it compiles CUDA, whatever its recipe and its files suggest
};

// One entry of a list of packages. An address is in `source`, and never in the requirement.
struct Ask {
  Requirement requirement;
  std::optional<DirectSource> source;
};

struct Asks {
  std::vector<Requirement> packages;
  std::vector<DirectPackage> direct_packages;
  std::vector<DirectPackage> sources;  // where these come from, if anything needs them
  std::vector<Requirement> constraints;
  std::vector<Requirement> overrides;
  std::vector<ProjectIndex> indexes;
  std::vector<IndexUse> index_uses;
  std::map<std::string, BuildSettings> builds;
  std::map<std::string, Strings> hashes;  // a package's file must have one of these
  Specifier python;                       // what its code needs
  Specifier python_choice;                // what its authors picked
  Strings components;
  Strings variants;             // the torch family has one of these
  std::optional<Version> cuda;  // the toolkit that it is made for: a minor, or only a major
  UnjudgedList unfollowed;
  // The rest tells of the reading, and is no part of a lock.
  UnjudgedList unevaluated;   // what only the project's build backend can tell
  Strings extras;             // all that the file has
  Strings extras_in_use;      // those that were named, and those that they bring
  Strings notes;              // sentences on what the reader presumed
  bool is_evaluated = false;  // Python's parser read a part of it

  void add_package(const Ask& ask);
  void add_constraint(const Ask& ask);
  void add_override(const Ask& ask);
  // Names an index that has no name after its host, and puts a local one below `folder`. Returns the name.
  std::string add_index(ProjectIndex index, const fs::path& folder);
};

// A PEP 508 requirement, or an address or path as pip takes it, with extras, #egg= and a marker.
Ask parse_ask(std::string_view text);
// For a source that a file in `folder` gave relative to itself.
DirectSource source_below(const fs::path& folder, DirectSource source);
// "a/b" for "./a/x/../b/".
std::string tidy_path(const fs::path& path);
// And not a path.
bool is_address(const std::string& location);
// Holds where all of them do.
Marker conjunction(Strings markers);
// The same error, without the credentials of any address that it quotes.
Error scrubbed(const Error& failure);

}  // namespace cuprov
