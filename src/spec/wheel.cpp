#include "spec/wheel.h"

#include <map>

#include "util/pattern.h"
#include "util/sha256.h"

namespace cuprov {
namespace {

std::optional<Version> tag_glibc(const std::string& tag, const std::string& cpu) {
  static const std::map<std::string, Version> legacy{
      {"linux", {0, 1}}, {"manylinux1", {2, 5}}, {"manylinux2010", {2, 12}}, {"manylinux2014", {2, 17}}};
  if (tag == "any") return Version(0, 0);
  if (!tag.ends_with("_" + cpu)) return std::nullopt;
  const std::string policy = tag.substr(0, tag.size() - cpu.size() - 1);
  if (const Version* glibc = lookup(legacy, policy)) return *glibc;
  if (!policy.starts_with("manylinux_")) return std::nullopt;
  return Version::try_parse(replace_all(policy.substr(10), "_", "."));
}

// Zero if the pair does not fit this CPython.
std::uint64_t python_rank(const std::string& tag, const std::string& abi, const Version& python) {
  if (!tag.starts_with("cp3") && !tag.starts_with("py3")) return 0;
  const bool cpython = tag.starts_with("cp");
  if (tag.size() == 3) return abi == "none" && !cpython ? 2 * python.minor() + 1 : 0;
  const auto minor = parse_unsigned(tag.substr(3));
  if (!minor || *minor > python.minor()) return 0;
  if (!cpython) return abi == "none" ? 2 * *minor + 2 : 0;
  if (abi == "abi3") return 1000 + 2 * *minor;
  if (*minor != python.minor()) return 0;
  if (abi == "none") return 999 + 2 * *minor;
  return abi == fmt::format("{}{}", tag, abi_flags(python)) ? 2000 : 0;
}

std::uint64_t best_python_rank(const WheelName& wheel, const Version& python) {
  std::uint64_t best = 0;
  for (const std::string& tag : wheel.pythons) {
    for (const std::string& abi : wheel.abis) best = std::max(best, python_rank(tag, abi, python));
  }
  return best;
}

// Old releases wrote ">=5.1.*", which PEP 440 forbids.
std::string without_stray_wildcards(std::string_view text) {
  static const Pattern stray(R"(([<>]=?\s*[\d.]*\d)\.\*)");
  return stray.replace_all(std::string(text), "\\1");
}

void add_requirement(const std::string& text, PackageMetadata& metadata) {
  try {
    metadata.requirements.push_back(
        Requirement::parse(text.find(".*") == std::string::npos ? text : without_stray_wildcards(text)));
  } catch (const Error&) {
    metadata.bad_requirement = text;
  }
}

}  // namespace

std::string_view abi_flags(const Version& python) {
  return python.truncated(2) == Version(3, 7) ? "m" : "";
}

std::optional<WheelName> WheelName::parse(std::string_view file_name) {
  if (!file_name.ends_with(".whl") || has_text(file_name, "/")) return std::nullopt;
  const Strings parts = split(file_name.substr(0, file_name.size() - 4), '-');
  if (parts.size() != 5 && parts.size() != 6) return std::nullopt;
  const auto version = Version::try_parse(parts[1]);
  if (!version || parts[0].empty()) return std::nullopt;
  const auto tags = [&](std::size_t from_end) {
    return split(lowercase(parts[parts.size() - from_end]), '.');
  };
  return WheelName{
      normal_name(parts[0]), *version, parts.size() == 6 ? parts[2] : "", tags(3), tags(2), tags(1)};
}

std::optional<WheelName> WheelName::at(std::string_view location) {
  static const Pattern file(R"(([^/\s]+\.whl)(?:[#?]|$))");
  return parse(percent_decoded(file.capture(location).value_or("")));
}

bool WheelName::fits_python(const Version& python) const {
  return best_python_rank(*this, python) > 0;
}

std::optional<Version> WheelName::glibc_floor(const std::string& cpu) const {
  std::optional<Version> lowest;
  for (const std::string& tag : platforms) {
    if (const auto glibc = tag_glibc(tag, cpu); glibc && (!lowest || *glibc < *lowest)) lowest = glibc;
  }
  return lowest;
}

std::optional<std::uint64_t> WheelName::rank(const Platform& platform) const {
  const std::uint64_t by_python = best_python_rank(*this, platform.python);
  std::optional<std::uint64_t> by_platform;
  for (const std::string& tag : platforms) {
    const auto glibc = tag_glibc(tag, platform.cpu);
    if (glibc && *glibc <= platform.glibc) by_platform = std::max(by_platform.value_or(0), glibc->minor());
  }
  if (by_python == 0 || !by_platform) return std::nullopt;
  const std::uint64_t build_number =
      parse_unsigned(build.substr(0, build.find_first_not_of("0123456789"))).value_or(0);
  const std::uint64_t native = *by_platform > 0 ? 1 : 0;
  return native << 60 | by_python << 44 | *by_platform << 32 |
         std::min<std::uint64_t>(build_number + (build.empty() ? 0 : 1), 0xFFFFFFFF);
}

std::vector<std::pair<std::string, std::string>> parse_headers(std::string_view text) {
  std::vector<std::pair<std::string, std::string>> headers;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const std::string_view line = std::exchange(text, text.substr(end)).substr(0, end);
    if (line == "\n" || line == "\r\n") break;
    if (is_space(line.front())) {
      if (!headers.empty()) headers.back().second.append(" ").append(trim(line));
    } else {
      const auto [key, value] = cut(line, ":");
      headers.emplace_back(lowercase(key), trim(value));
    }
  }
  return headers;
}

Specifier parse_requires_python(std::string_view text) {
  try {
    return Specifier::parse(without_stray_wildcards(text));
  } catch (const Error&) {
    return {};
  }
}

PackageMetadata PackageMetadata::parse(std::string_view text) {
  PackageMetadata metadata;
  for (const auto& [key, value] : parse_headers(text)) {
    if (key == "name") metadata.name = normal_name(value);
    if (key == "version") metadata.version = Version::parse(value);
    if (key == "requires-python") metadata.requires_python = parse_requires_python(value);
    if (key == "requires-dist") add_requirement(value, metadata);
    if (key == "provides-extra") metadata.extras.push_back(normal_name(value));
  }
  if (metadata.name.empty()) throw input_error("the metadata has no Name");
  return metadata;
}

std::string PackageMetadata::text_in(const ZipReader& wheel) {
  for (const ZipMember& member : wheel.members()) {
    if (member.name.ends_with(".dist-info/METADATA") && std::ranges::count(member.name, '/') == 1)
      return wheel.read(member);
  }
  throw input_error("the wheel has no .dist-info/METADATA");
}

std::vector<RecordEntry> parse_record(std::string_view text) {
  std::vector<RecordEntry> entries;
  for (const std::string& line : words(text, "\r\n")) {
    // Only the path can hold a comma, so the line splits from the right.
    const std::size_t size_at = line.rfind(',');
    const std::size_t hash_at =
        size_at == std::string::npos || size_at == 0 ? std::string::npos : line.rfind(',', size_at - 1);
    if (hash_at == std::string::npos) continue;
    RecordEntry entry{.path = line.substr(0, hash_at),
                      .size = parse_unsigned(std::string_view(line).substr(size_at + 1))};
    if (entry.path.size() > 1 && entry.path.starts_with('"'))
      entry.path = replace_all(entry.path.substr(1, entry.path.size() - 2), "\"\"", "\"");
    const std::string_view hash = std::string_view(line).substr(hash_at + 1, size_at - hash_at - 1);
    if (hash.starts_with("sha256=")) entry.sha256 = hex_from_record_digest(hash.substr(7));
    entries.push_back(std::move(entry));
  }
  return entries;
}

std::string record_line(const RecordEntry& entry) {
  const bool plain = entry.path.find_first_of(",\"") == std::string::npos;
  return fmt::format("{},{},{}\n", plain ? entry.path : '"' + replace_all(entry.path, "\"", "\"\"") + '"',
                     entry.sha256.empty() ? "" : "sha256=" + record_digest_from_hex(entry.sha256),
                     entry.size ? std::to_string(*entry.size) : "");
}

}  // namespace cuprov
