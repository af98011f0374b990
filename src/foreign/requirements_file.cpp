// pip's requirements format, which `pip freeze` prints too.
#include <set>

#include "foreign/foreign_file.h"
#include "foreign/requirement_lines.h"
#include "util/limits.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

class RequirementsReader {
 public:
  explicit RequirementsReader(const Platform& platform)
      : markers_(marker_values(platform.python, platform.cpu)) {}

  // How a file was reached: through how many others, and whether by -c.
  struct Route {
    std::size_t depth = 0;
    bool constrains = false;
  };

  void read(const std::string& text, const fs::path& path, Route route) {
    if (!seen_.emplace(real_path(path), route.constrains).second) return;
    if (route.depth > limits::kNesting)
      throw input_error("-r is nested deeper than {} levels", limits::kNesting);
    for (const auto& [number, line] : requirement_lines(text)) {
      try {
        read_line(line, path.parent_path(), route);
      } catch (const Error& failure) {
        throw failure.within(fmt::format("{}:{}", path.string(), number));
      }
    }
  }

  void read_line(const std::string& raw, const fs::path& folder, Route route) {
    static const Pattern comment(R"((^|\s)#.*|\s--(hash|config-settings|global-option)[= ].*)");
    // pip ignores these after a requirement.
    static const Pattern stray(
        R"(^(\w.*?)\s+(?:--pre|-i|-f|--(?:extra-)?index-url|--find-links)(?:[=\s].*)?$)");
    static const Pattern option(R"(^(--[\w-]+|-\w)[=\s]*(.*)$)");
    static const Pattern listed(R"(^([\w.-]+) +(\d[\w.+!]*)(?: .*)?$)");
    static const Pattern list_heading(R"(^(Package +Version|--+ +--+).*)");
    // `pip list` has columns where `pip freeze` has "==".
    const std::string line = listed.replace_all(std::string(trim(comment.replace_all(raw, ""))), "\\1==\\2");
    if (line.empty() || list_heading.capture(line)) return;
    if (const auto match = option.search(line); !match.empty()) {
      read_option(match[1], std::string(match[2]), folder, route);
      return;
    }
    ForeignPackage package = package_of(mended_requirement(stray.replace_all(line, "\\1")));
    if (!package.requirement.marker.holds(markers_)) return;
    if (package.requirement.name.empty() && !route.constrains) add_source(package.requirement.url);
    if (!package.requirement.name.empty())
      (route.constrains ? set_.constraints : set_.packages).push_back(std::move(package));
  }

  ForeignFile finish() {
    set_.merge_mentions();
    for (ForeignPackage& package : set_.packages) {
      if (package.variant.empty()) package.variant = indexes_.variant();
    }
    return {.sets = {std::move(set_)}};
  }

 private:
  void read_option(std::string_view name, const std::string& value, const fs::path& folder, Route route) {
    const bool constrains = name == "-c" || name == "--constraint";
    if (constrains || name == "-r" || name == "--requirement") {
      if (has_text(value, "://")) {
        set_.unread.push_back(
            {without_credentials(value), "it is at an address, and `check` uses no network"});
      } else {
        read(read_user_file(folder / value), folder / value, {route.depth + 1, constrains});
      }
    } else if (name == "-e" || name == "--editable") {
      add_source(value);
    } else if (name == "-i" || name == "--index-url") {
      indexes_.set_main(value);
    } else if (name == "--extra-index-url" || name == "-f" || name == "--find-links") {
      indexes_.add_extra(value);
      set_.further_indexes.push_back({value, name != "--extra-index-url"});
    } else if (!contains(words("--trusted-host --require-hashes --prefer-binary --only-binary --use-feature"),
                         name)) {
      set_.unread.push_back(
          {std::string(name), "this option may change what is installed, and was not followed"});
    }
  }

  void add_source(const std::string& location) {
    add_once(set_.unnamed_sources, without_credentials(location));
  }

  static ForeignPackage package_of(const std::string& line) {
    const auto [place, marker] = cut(line, ";");
    const std::string location(trim(place));
    const bool is_location =
        location.starts_with('.') || location.starts_with('/') || location.find("://") < location.find('@') ||
        ((location.ends_with(".tar.gz") || location.ends_with(".whl")) && !has_text(location, "@"));
    if (is_location)
      return package_at({.marker = marker.empty() ? Marker() : Marker::parse(marker)}, location);
    return package_for(Requirement::parse(line));
  }

  MarkerValues markers_;
  std::set<std::pair<fs::path, bool>> seen_;
  IndexChoice indexes_;
  ForeignSet set_;
};

}  // namespace

ForeignFile parse_requirements_file(const std::string& text, const fs::path& path, const Platform& platform) {
  RequirementsReader reader(platform);
  reader.read(text, path, {});
  return reader.finish();
}

ForeignSet parse_requirement_lines(const Strings& lines, const fs::path& folder, const Platform& platform) {
  RequirementsReader reader(platform);
  for (const std::string& line : lines) reader.read_line(line, folder, {});
  return reader.finish().sets.front();
}

}  // namespace cuprov
