// Knowledge that ages, from recipes/defaults.yaml: what cuprov assumes where nobody said, what its remedies
// try, what a prefix sets in the environment, and the indexes that frameworks name.
#pragma once

#include <string>
#include <vector>

#include "spec/target.h"
#include "util/text.h"

namespace cuprov {

class RecipeLayers;

// A machine on which nearly every stack works. The remedy of last resort moves towards it.
struct UsualMachine {
  std::string gpu;
  Driver driver;
  Version glibc;
  Version gcc;
  Version python;
};

// A container image whose own python3 is `python`.
struct ContainerImage {
  Version python;
  std::string image;
  Version glibc;
};

// An environment variable that frameworks read, and that every prefix sets.
struct FrameworkVariable {
  std::string name;
  std::string value;    // with the placeholders of a manifest's variables
  std::string option;   // if not empty, the variable is a list of flags, and only this flag gets the value
  std::string needs;    // if not empty, it is set only where this component was asked for and is installed
  std::string read_by;  // the framework whose extension builder must accept its {capabilities}, if any
};

struct Defaults {
  Version python;
  Version early_python;  // for a project whose framework predates the catalog

  // What remedies try, in order.
  std::vector<Version> pythons;
  std::vector<Version> gccs;
  std::vector<Version> glibcs;
  std::uint64_t lowest_remedy_cuda = 0;  // no driver for an older CUDA major is proposed
  Strings other_gpus;
  UsualMachine usual_machine;

  Driver lowest_driver;  // the floor of a stack in which nothing sets one
  Strings matrix_gpus;
  std::vector<Driver> matrix_drivers;  // the newest branch is always shown too
  std::vector<ContainerImage> base_images;
  Strings toolkit_folders;   // where a machine's own toolkit usually is
  Strings system_libraries;  // that even a GPU package expects of the machine, without their versions
  std::vector<FrameworkVariable> variables;
};

// An index that a framework's makers run. Each CUDA variant is a folder below `url`.
struct PackageIndex {
  std::string name;
  std::string title;
  std::string url;
  bool is_flat = false;  // one page of links, rather than an index in a folder for each CUDA variant

  // What pip and uv are told, to find the builds of that variant.
  std::string installer_option(const std::string& variant) const;
};

Defaults read_defaults(const RecipeLayers& recipes);
std::vector<PackageIndex> read_indexes(const RecipeLayers& recipes);

}  // namespace cuprov
