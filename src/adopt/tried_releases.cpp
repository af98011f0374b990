#include "adopt/tried_releases.h"

#include "adopt/inquiry.h"
#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool is_settled(const Inquiry& inquiry, const std::string& name) {
  const std::string family = family_of(inquiry.catalog, name);
  return std::ranges::any_of(inquiry.catalog.frameworks().all(), [&](const auto& entry) {
    const auto& [member, framework] = entry;
    return (member == name || (!family.empty() && framework.family == family)) &&
           inquiry.bounds_of(member).has_upper_bound();
  });
}

// A floor in the newest major is the authors' word that later releases will do.
bool has_current_floor(const Inquiry& inquiry, const std::string& name) {
  const std::vector<BuildPtr>& builds = inquiry.catalog.frameworks().builds(name);
  if (builds.empty()) return false;
  const Version first(std::ranges::max(builds, {}, &Build::version)->version.major(), 0);
  const auto states_it = [&](const Ask& ask) {
    return ask.requirement.name == name && !ask.requirement.specifier.contains(first);
  };
  return std::ranges::any_of(inquiry.included, [&](const PackageList& listing) {
    return std::ranges::any_of(listing.requests, states_it);
  });
}

// Nothing if the files exclude it, or if nothing tells where it runs.
std::optional<Requirement> pin_for(const Inquiry& inquiry, Requirement request) {
  const Frameworks& frameworks = inquiry.catalog.frameworks();
  const Specifier bounds = inquiry.bounds_of(request.name);
  if (const auto pin = request.specifier.pinned(); pin && !pin->local().empty()) {
    // Of a release from before the catalog, only its tag tells the CUDA.
    if (frameworks.predates_builds(request.name, *pin) && bounds.contains(*pin)) return request;
    request.specifier = Specifier::parse("==" + pin->without_local().str());
  }
  const bool is_known = std::ranges::any_of(frameworks.builds(request.name), [&](const BuildPtr& build) {
    return request.specifier.contains(build->version) && bounds.contains(build->version);
  });
  return is_known ? std::optional(request) : std::nullopt;
}

}  // namespace

std::vector<TriedRelease> releases_named_in(const Catalog& catalog, const Strings& lines,
                                            const std::string& file) {
  std::vector<TriedRelease> tried;
  for (const auto& [name, framework] : catalog.frameworks().all()) {
    if (!framework.leads_family()) continue;
    Versions named;
    for (const std::string& line : lines) append(named, releases_in_prose(line, name));
    const auto differs = [&](const Version& one) { return one.truncated(2) != named.front().truncated(2); };
    if (named.empty() || std::ranges::any_of(named, differs)) continue;
    const Version release = std::ranges::max(named, {}, &Version::parts);
    const std::string pin = fmt::format("=={}{}", release.str(), release.parts() < 3 ? ".*" : "");
    tried.push_back({{.name = name, .specifier = Specifier::parse(pin)}, file + " names this release"});
  }
  return tried;
}

std::vector<TriedRelease> releases_for_sources(const Catalog& catalog, const Checkout& checkout,
                                               const Strings& files) {
  std::vector<TriedRelease> tried;
  for (const Node& entry : catalog.entries_of("source_bounds")) {
    entry.allow_keys({"pattern", "requires", "why", "source"});
    const Pattern pattern = entry.at("pattern").parse([](const std::string& text) { return Pattern(text); });
    const auto found = std::ranges::find_if(
        files, [&](const std::string& file) { return !pattern.search(checkout.text_of(file)).empty(); });
    if (found != files.end())
      tried.push_back({entry.at("requires").parse(Requirement::parse),
                       fmt::format("for {}: {}", *found, entry.at("why").text())});
  }
  return tried;
}

Strings add_tried_releases(Inquiry& inquiry) {
  std::vector<TriedRelease> taken;
  for (const auto& [request, why] : inquiry.instructions.tried) {
    if (!inquiry.lock.empty() || !inquiry.asks_for(request.name) || is_settled(inquiry, request.name) ||
        has_current_floor(inquiry, request.name))
      continue;
    if (const auto pin = pin_for(inquiry, request)) taken.push_back({*pin, why});
  }
  Strings pins;
  for (const TriedRelease& one : taken) {
    std::erase_if(inquiry.survey.draft.packages, [&](const DraftLine& line) {
      return line.value.is_scalar() && Requirement::parse(line.value.text()).subject() == one.request.name;
    });
    inquiry.add_package({one.request}, one.why);
    add_once(pins, one.request.str());
  }
  return pins;
}

}  // namespace cuprov
