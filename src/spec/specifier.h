// Ranges of versions, such as `>=2.6,<3`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spec/version.h"

namespace cuprov {

// A PEP 440 specifier set such as ">=2.6,!=2.7.0". An empty one admits everything.
class Specifier {
 public:
  static Specifier parse(std::string_view text);
  // Also takes what people write in YAML: "*", and a bare "12.8" for 12.8.*.
  static Specifier parse_loose(std::string_view text);

  // Pre-releases are admitted like any version; whether to pick one is the caller's policy.
  bool contains(const Version& version) const;
  bool empty() const { return clauses_.empty(); }
  bool names_prerelease() const;
  // Whether a clause has three parts or more, as "12.8.1" has.
  bool names_patch() const;
  // Whether it has an `==`, `===` or `~=` clause.
  bool fixes_release() const;
  // Whether some later version would fall outside it.
  bool has_upper_bound() const;
  // The lowest version that a clause with an upper bound names: 2.1 for "==2.1.*", and 3 for ">=2,<3".
  std::optional<Version> ceiling() const;
  // The version of an `==` or `===` clause without a wildcard.
  std::optional<Version> pinned() const;
  std::string str() const;

 private:
  struct Clause {
    std::string comparison;
    std::string operand;
    Version version;
    bool wildcard = false;

    static Clause parse(std::string_view text);
    bool bounds_above() const { return !comparison.starts_with('>') && comparison != "!="; }
    bool admits(const Version& candidate) const;
    bool equals(const Version& candidate) const;
  };

  std::vector<Clause> clauses_;
};

// Several specifiers, of which one must hold.
struct VersionRange {
  std::vector<Specifier> alternatives;

  // What str() writes.
  static VersionRange parse(std::string_view text);
  bool contains(const Version& version) const;
  std::string str() const;
};

// Of a Python minor: whether its first or its latest patch release will do.
bool admits_python(const Specifier& specifier, const Version& minor);

}  // namespace cuprov
