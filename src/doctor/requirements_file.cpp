// pip's requirements format, which `pip freeze` prints too.
#include <set>

#include "doctor/foreign_file.h"
#include "net/url.h"
#include "util/limits.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

class RequirementsReader {
 public:
  explicit RequirementsReader(const Platform& platform)
      : markers_(marker_values(platform.python, platform.cpu)) {}

  void read(const std::string& text, const fs::path& path, std::size_t depth) {
    if (!seen_.insert(real_path(path)).second) return;
    if (depth > limits::kNesting) throw input_error("-r is nested deeper than {} levels", limits::kNesting);
    std::string logical;
    std::size_t number = 0;
    for (const std::string& line : split(text + "\n", '\n')) {
      ++number;
      logical += line;
      if (trim(logical).ends_with('\\') && !trim(logical).starts_with('#')) {
        logical.resize(logical.rfind('\\'));
        continue;
      }
      try {
        read_line(std::exchange(logical, ""), path, depth);
      } catch (const Error& failure) {
        throw failure.within(fmt::format("{}:{}", path.string(), number));
      }
    }
  }

  ForeignFile finish() {
    for (ForeignPackage& package : packages_) {
      if (package.variant.empty()) package.variant = variant_;
    }
    return {.sets = {{.packages = std::move(packages_)}}};
  }

 private:
  void read_line(const std::string& raw, const fs::path& path, std::size_t depth) {
    static const Pattern comment(R"((^|\s)#.*|\s--(hash|config-settings|global-option)[= ].*)");
    static const Pattern option(R"(^(--[\w-]+|-\w)[=\s]*(.*)$)");
    static const Pattern wheel_file(R"(([^/\s]+\.whl)(?:[#?;\s]|$))");
    static const Pattern listed(R"(^([\w.-]+) +(\d[\w.+!]*)(?: .*)?$)");
    static const Pattern list_heading(R"(^(Package +Version|--+ +--+).*)");
    // `pip list` has columns where `pip freeze` has "==".
    const std::string line = listed.replace_all(std::string(trim(comment.replace_all(raw, ""))), "\\1==\\2");
    if (line.empty() || list_heading.capture(line)) return;
    if (const auto match = option.search(line); !match.empty()) {
      const std::string value(match[2]);
      if (match[1] == "-r" || match[1] == "--requirement")
        read(read_user_file(path.parent_path() / value), path.parent_path() / value, depth + 1);
      if (match[1] != "-e" && match[1] != "--editable" && !variant_in_url(value).empty())
        variant_ = variant_in_url(value);
      return;
    }
    const bool is_location = line.starts_with('.') || line.starts_with('/') ||
                             line.find("://") < line.find('@') || line.ends_with(".tar.gz");
    Requirement requirement = is_location || (line.ends_with(".whl") && !has_text(line, "@"))
                                  ? Requirement{}
                                  : Requirement::parse(line);
    if (const auto wheel = WheelName::parse(percent_decoded(wheel_file.capture(line).value_or("")))) {
      requirement = {.name = wheel->project,
                     .extras = requirement.extras,
                     .specifier = Specifier::parse("==" + wheel->version.str()),
                     .marker = requirement.marker};
    }
    if (!requirement.name.empty() && requirement.marker.holds(markers_))
      packages_.push_back({std::move(requirement), variant_in_url(line)});
  }

  MarkerValues markers_;
  std::set<fs::path> seen_;
  std::string variant_;
  std::vector<ForeignPackage> packages_;
};

}  // namespace

ForeignFile parse_requirements_file(const std::string& text, const fs::path& path, const Platform& platform) {
  RequirementsReader reader(platform);
  reader.read(text, path, 0);
  return reader.finish();
}

}  // namespace cuprov
