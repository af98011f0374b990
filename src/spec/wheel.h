// What a wheel says of itself: its file name and its core metadata.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spec/requirement.h"
#include "util/zip.h"

namespace cuprov {

// What decides whether a wheel installs.
struct Platform {
  std::string cpu;
  Version glibc;
  Version python;

  auto operator<=>(const Platform&) const = default;
};

// What follows a Python's version in its ABI tag, its modules' names and its headers' folder. Of those that
// cuprov runs on, only 3.7 has any.
std::string_view abi_flags(const Version& python);

struct WheelName {
  std::string project;
  Version version;
  std::string build;
  Strings pythons;
  Strings abis;
  Strings platforms;

  static std::optional<WheelName> parse(std::string_view file_name);
  // Of the file that an address or a path names.
  static std::optional<WheelName> at(std::string_view location);

  // Higher is more specific, in pip's order; nothing if the wheel does not install there.
  std::optional<std::uint64_t> rank(const Platform& platform) const;
  bool fits_python(const Version& python) const;
  // The lowest glibc that it installs on for `cpu` (0 if any will do); nothing if it is for another platform.
  std::optional<Version> glibc_floor(const std::string& cpu) const;
};

struct PackageMetadata {
  std::string name;
  Version version;
  Specifier requires_python;
  std::vector<Requirement> requirements;
  std::string bad_requirement;  // one that is not PEP 508, which rules this release out
  Strings extras;

  static PackageMetadata parse(std::string_view text);
  static std::string text_in(const ZipReader& wheel);
};

// The headers of a METADATA or WHEEL file, with lower-case keys, in order.
std::vector<std::pair<std::string, std::string>> parse_headers(std::string_view text);
// Published values are sometimes malformed (">=3.6.*"); what cannot be mended admits every Python, as in pip.
Specifier parse_requires_python(std::string_view text);

struct RecordEntry {
  std::string path;
  std::string sha256;  // hexadecimal; may be empty
  std::optional<std::uint64_t> size;
};
std::vector<RecordEntry> parse_record(std::string_view text);
std::string record_line(const RecordEntry& entry);

}  // namespace cuprov
