// What a project's README and install scripts tell a person to install. Nothing is run.
#pragma once

#include <set>

#include "adopt/checkout.h"
#include "adopt/guide_pages.h"
#include "adopt/linked_steps.h"
#include "adopt/naming.h"
#include "adopt/source_names.h"
#include "adopt/tried_releases.h"
#include "catalog/catalog.h"
#include "foreign/asks.h"

namespace cuprov {

struct AdvisedPackage {
  Ask ask;
  std::string file;                   // that says so
  std::vector<ProjectIndex> indexes;  // that its command names
  std::size_t command = 0;            // counted from the first that was read
  bool is_add_on = false;             // it is only recommended, or for one way of running
  bool is_from_conda = false;         // and so perhaps no Python package
  std::string remark;                 // why its version is not the one that the file gives
  std::size_t way = 0;          // of installing; a new environment after the project's lists begins another
  std::uint64_t cuda_rank = 0;  // of its command
};

struct AdvisedPython {
  Version minor;
  std::string file;
};

struct Instructions {
  Strings read;
  Strings named_files;                                // of requirements or for conda, in order
  Strings main_files;                                 // those that a main step names
  std::map<std::string, std::set<std::size_t>> ways;  // of installing, that name each of those
  bool installs_itself = false;
  std::string flag_against_cuda;  // that they pass to the project's own setup.py
  Strings extras;                 // of the project itself
  Strings further_extras;         // that later commands of the same block name
  bool wants_all_extras = false;
  std::vector<AdvisedPackage> packages;
  std::vector<LinkedStep> linked_steps;
  Strings system_packages;              // that apt is to install
  std::optional<AdvisedPython> python;  // of a command
  std::optional<AdvisedPython> python_in_prose;
  std::vector<TriedRelease> tried;
  bool has_tested_setup = false;  // one sentence gives both the Python and a framework's release
  Strings unread_operands;        // of main steps, such as spconv-cu{yours}
  UnjudgedList unfollowed;
};

// `own_name` is the project's as a package, or empty. `base` is the folder that it lies in.
Instructions read_instructions(const Catalog& catalog, const Checkout& checkout, const std::string& own_name,
                               const std::string& base);

// What one page installs, taken by itself.
std::vector<AdvisedPackage> packages_advised_on(const Catalog& catalog, const Checkout& checkout,
                                                const GuidePage& page);

// The minor, if the range admits just one.
std::optional<Version> only_python_in(const Specifier& range);

}  // namespace cuprov
