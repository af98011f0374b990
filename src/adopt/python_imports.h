// What a project's own Python files import, and what each needs in order to load.
#pragma once

#include <map>

#include "util/text.h"

namespace cuprov {

struct ImportCount {
  Strings files;
  Strings outright;  // those that do not load without the module
};

// Modules are top-level ones, in lower case. Files are paths from the project's root.
class PythonImports {
 public:
  // An entry point is a file that people run or import by name.
  void add(const std::string& file, const std::string& text, bool is_entry_point);
  // Once all files are there, finds which of them load which.
  void link();

  // How many of them import anything.
  std::size_t files() const { return sources_.size(); }
  const std::map<std::string, ImportCount>& modules() const { return modules_; }
  std::size_t importers_of(const std::string& module) const;
  // Whether that is a fifth of the files or more.
  bool relies_on(const std::string& module) const;
  // Whether a twentieth of them, and more than one, do not load without it.
  bool leans_on(const std::string& module) const;
  // Whether a third of the entry points do not load without it, by way of any other file.
  bool stands_on(const std::string& module) const;
  // How many of them do not.
  std::size_t blocked_entry_points(const std::string& module) const;
  // Whether a file imports the dotted name outright, or anything within it.
  bool loads(const std::string& name) const;

 private:
  struct Source {
    Strings loaded;  // the dotted names that it imports outright
    Strings users;   // the files that do not load without this one
    bool is_entry_point = false;
  };

  Strings files_loaded_by(const std::string& file) const;

  std::map<std::string, Source> sources_;
  std::map<std::string, ImportCount> modules_;
};

}  // namespace cuprov
