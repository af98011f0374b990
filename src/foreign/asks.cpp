#include "foreign/asks.h"

#include "net/url.h"
#include "spec/wheel.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool is_location(std::string_view text) {
  static const Pattern location(
      R"(^(\.|~/|\$\{|\{root:uri\}|[^\s\[;<>=!~@(]*(?:[/:]|\.(?:whl|zip|tgz|tar(?:\.\w+)?)(?:$|[\s\[;#]))))");
  return location.capture(text).has_value();
}

// A semicolon may be part of an address, so there a marker needs a space beside it.
std::pair<std::string, Marker> without_marker(std::string_view text) {
  static const Pattern after_address(R"((?s)^(.*?)(?:\s;|;\s)(.*)$)");
  static const Pattern after_path(R"((?s)^(.*?);(.*)$)");
  const auto match = (has_text(text, "://") ? after_address : after_path).search(text);
  if (match.empty()) return {std::string(text), {}};
  return {std::string(trim(match[1])), Marker::parse(match[2])};
}

DirectSource source_at(const std::string& written) {
  // As uv, PDM and Hatch spell the folder of the file.
  static const Pattern own_folder(R"(^(?:(?:file:/*)?\$\{PROJECT_ROOT\}|\{root:uri\}))");
  const std::string location = own_folder.replace_all(written, ".");
  if (location.empty()) throw input_error("an address or a path must follow '@'");
  DirectSource source =
      parse_direct_source(location.starts_with("file:") ? percent_decoded(location) : location);
  if (const auto* folder = std::get_if<PathSource>(&source);
      folder != nullptr && has_text(folder->path, "${"))
    throw input_error("'{}': a variable may stand for a part of an address, but not for a folder", written);
  return source_below({}, std::move(source));
}

Ask unnamed_ask(std::string_view text) {
  static const Pattern with_extras(R"(^(.*)\[([\w\s,.-]*)\]$)");
  static const Pattern egg(R"([#&]egg=([\w.-]+(?:\[[\w\s,.-]*\])?))");
  const auto [written, marker] = without_marker(text);
  const auto parts = with_extras.search(written);
  const std::string location(parts.empty() ? written : parts[1]);
  Ask ask{.source = source_at(location)};
  if (const auto name = egg.capture(location)) ask.requirement = Requirement::parse(*name);
  if (const auto wheel = WheelName::at(location)) ask.requirement.name = wheel->project;
  for (const std::string& extra : words(parts.empty() ? "" : parts[2], ", \t"))
    ask.requirement.extras.push_back(normal_name(extra));
  sort_unique(ask.requirement.extras);
  ask.requirement.marker = marker;
  return ask;
}

Ask read_ask(std::string_view text) {
  static const Pattern like_scp(R"(^(?:git\+)?(git@[\w.-]+):)");
  static const Pattern named(R"((?s)^([\w.-]+\s*(?:\[[^\]]*\])?)\s*@\s*(.*)$)");
  if (const auto login = like_scp.capture(text))
    throw input_error("'{}' is not an address as pip writes it", text)
        .with_hint(fmt::format("Write git+ssh://{}/PATH.", *login));
  if (is_location(text)) return unnamed_ask(text);
  if (text.find_first_of("<>=!~") == 0)
    throw input_error("'{}' names no package", text)
        .with_hint("Inside [ ], put quotes around a requirement that holds a comma.");
  if (const auto parts = named.search(text); !parts.empty()) {
    const auto [location, marker] = without_marker(trim(parts[2]));
    Ask ask{Requirement::parse(parts[1]), source_at(location)};
    ask.requirement.marker = marker;
    return ask;
  }
  if (has_text(text, "${"))
    throw input_error("'{}': a variable may stand only in an address", text)
        .with_hint("A lock must not depend on the environment. Write the value out.");
  return {Requirement::parse(text)};
}

std::string name_for_index(const std::string& url) {
  static const Pattern host(R"(://(?:[^/]*@)?(?:\$\{)?([\w.-]+))");
  static const Pattern variable(R"(^\$\{(\w+))");
  return normal_name(host.capture(url).value_or(variable.capture(url).value_or("local")));
}

void add_bound(const Ask& ask, std::vector<Requirement>& bounds, std::vector<DirectPackage>& sources) {
  if (ask.requirement.name.empty())
    throw input_error("'{}' needs a name here, as in NAME @ ADDRESS", describe(ask.source.value()));
  bounds.push_back(ask.requirement);
  if (ask.source)
    sources.push_back({{.name = ask.requirement.name, .marker = ask.requirement.marker}, *ask.source});
}

}  // namespace

void Asks::add_package(const Ask& ask) {
  if (ask.source) {
    direct_packages.push_back({ask.requirement, *ask.source});
  } else {
    packages.push_back(ask.requirement);
  }
}

void Asks::add_constraint(const Ask& ask) {
  add_bound(ask, constraints, sources);
}

void Asks::add_override(const Ask& ask) {
  add_bound(ask, overrides, sources);
}

std::string Asks::add_index(ProjectIndex index, const fs::path& folder) {
  if (!is_address(index.url)) index.url = tidy_path(folder / index.url);
  for (const ProjectIndex& known : indexes) {
    const bool is_same_kind = known.is_flat == index.is_flat && known.is_default == index.is_default;
    if (known.url == index.url &&
        (index.name.empty() ? is_same_kind && !known.is_explicit : known.name == index.name))
      return known.name;
  }
  const std::string stem = index.name.empty() ? name_for_index(index.url) : index.name;
  index.name = stem;
  for (std::size_t number = 2; std::ranges::count(indexes, index.name, &ProjectIndex::name) > 0; ++number)
    index.name = fmt::format("{}-{}", stem, number);
  return indexes.emplace_back(std::move(index)).name;
}

Ask parse_ask(std::string_view text) {
  try {
    return read_ask(trim(text));
  } catch (const Error& failure) {
    throw scrubbed(failure);
  }
}

DirectSource source_below(const fs::path& folder, DirectSource source) {
  if (auto* tree = std::get_if<PathSource>(&source)) tree->path = tidy_path(folder / tree->path);
  if (auto* archive = std::get_if<ArchiveSource>(&source);
      archive != nullptr && !is_address(archive->location))
    archive->location = tidy_path(folder / archive->location);
  return source;
}

std::string tidy_path(const fs::path& path) {
  std::string text = path.lexically_normal();
  if (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return text.empty() ? "." : text;
}

Marker conjunction(Strings markers) {
  std::erase(markers, "");
  sort_unique(markers);
  if (markers.empty()) return {};
  return Marker::parse(markers.size() == 1 ? markers.front() : "(" + join(markers, ") and (") + ")");
}

Error scrubbed(const Error& failure) {
  static const Pattern query(R"((://[^\s?']*)\?[^\s']*)");
  return Error(failure.kind(),
               query.replace_all(url_user_pattern().replace_all(failure.what(), "\\1"), "\\1"))
      .with_hint(failure.hint());
}

bool is_address(const std::string& location) {
  return has_text(location, "://") || location.starts_with("${");
}

}  // namespace cuprov
