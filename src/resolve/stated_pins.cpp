#include "resolve/stated_pins.h"

#include "catalog/cuda_marks.h"
#include "compat/backends.h"
#include "compat/overrides.h"
#include "compat/vouching.h"
#include "resolve/supply.h"

namespace cuprov {
namespace {

class PinCollector {
 public:
  PinCollector(const Problem& problem, const Supply& supply)
      : project_(problem.project),
        supply_(supply),
        catalog_(supply.catalog()),
        platform_(platform_of(catalog_, problem.targets)),
        markers_(marker_values(platform_.python, platform_.cpu)),
        overrides_(catalog_, project_.overrides, markers_) {}

  StatedPins collect() && {
    for (const Requirement* request : applicable(project_.packages, markers_)) {
      for (const Requirement& wanted : overrides_.applied_to(*request)) add(wanted, true);
    }
    for (const auto* bounds : {&project_.constraints, &project_.overrides}) {
      for (const Requirement* bound : applicable(*bounds, markers_)) add(*bound, false);
    }
    for (const DirectPackage& package : project_.direct_packages) add_wheel_file(package, true);
    for (const DirectPackage& package : project_.sources) add_wheel_file(package, false);
    StatedPins stated;
    for (const Rule& rule : project_.included_rules) {
      if (rule.id == kIncludedVariantRule) stated.variants = rule.require->variants;
    }
    for (const auto& [name, framework] : catalog_.frameworks().all()) {
      if (framework.leads_family() && !stated.variants.empty()) add({.name = name}, false);
    }
    for (auto [name, pin] : found_) {
      pin.open = opened(pin);
      pin.nearest = nearest_of(pin, stated.variants);
      stated.pins.push_back(std::move(pin));
    }
    std::ranges::stable_sort(stated.pins, {}, &StatedPin::kind);
    return stated;
  }

 private:
  using Kind = StatedPin::Kind;

  Kind kind_of(const std::string& name) const {
    const Role role = catalog_.role_of(name);
    const Framework* framework = catalog_.frameworks().find(name);
    const bool is_marked = cuda_major_in(name).has_value();
    if (role == Role::library || name == catalog_.toolkits().metapackage() ||
        (is_marked && (role == Role::backend || role == Role::companion)))
      return Kind::part;
    if (is_marked) return Kind::marked;
    if (framework != nullptr && !framework->family.empty())
      return framework->leads_family() ? Kind::leader : Kind::follower;
    return role == Role::framework ? Kind::framework : Kind::follower;
  }

  StatedPin* add(const Requirement& requirement, bool is_requested) {
    const std::string& name = requirement.name;
    if (!requirement.url.empty() || (!supply_.covers(name) && !cuda_major_named_by(requirement) &&
                                     catalog_.frameworks().flavour_of(requirement) == nullptr))
      return nullptr;
    StatedPin& pin = found_.try_emplace(name, StatedPin{kind_of(name), {.name = name}}).first->second;
    pin.is_requested = pin.is_requested || is_requested;
    for (const std::string& extra : requirement.extras) add_once(pin.stated.extras, extra);
    Specifier& range = pin.stated.specifier;
    const auto pinned = requirement.specifier.pinned();
    if (pinned && (!range.pinned() || !pinned->local().empty())) {
      range = requirement.specifier;
    } else if (!range.pinned()) {
      range = Specifier::parse(join(words(range.str() + "," + requirement.specifier.str(), ","), ","));
    }
    return &pin;
  }

  void add_wheel_file(const DirectPackage& package, bool is_requested) {
    const auto wheel = wheel_file_of(package.source);
    if (!wheel || !package.requirement.marker.holds(markers_)) return;
    const Requirement pinned{.name = wheel->project,
                             .specifier = Specifier::parse("==" + wheel->version.str())};
    if (StatedPin* pin = add(pinned, is_requested)) pin->is_wheel_file = true;
  }

  // A freeze has plain jax, and its CUDA half on another line.
  Requirement opened(const StatedPin& pin) const {
    const auto brings_cuda = [&](const auto& entry) {
      const Requirement& other = entry.second.stated;
      const Version version = other.specifier.pinned().value_or(Version());
      const bool is_its_backend =
          other.name.starts_with(pin.name()) &&
          wheel_member(catalog_, other.name, version, platform_.cpu).role == Role::backend;
      return (is_its_backend || provides_request(catalog_, other.name, pin.name())) &&
             (cuda_major_named_by(other) || std::ranges::any_of(other.extras, has_cuda_mark));
    };
    for (const Flavour& flavour : catalog_.frameworks().flavours()) {
      Requirement request = Requirement::parse(flavour.request);
      if (request.name == pin.name() && std::ranges::any_of(found_, brings_cuda)) return request;
    }
    return {.name = pin.name(), .extras = pin.stated.extras};
  }

  std::optional<Version> nearest_of(const StatedPin& pin, const Strings& variants) const {
    const Specifier& range = pin.stated.specifier;
    if (const auto pinned = range.pinned()) return pinned->without_local();
    const bool follows_variants = pin.kind == Kind::leader && !variants.empty();
    if (!range.has_upper_bound() && !follows_variants) return std::nullopt;
    for (const BuildPtr& build : catalog_.frameworks().builds(pin.name())) {
      if (range.contains(build->version) && (!follows_variants || contains(variants, build->variant)))
        return build->version;
    }
    const Extension* recipe = catalog_.extensions().find(pin.name());
    for (const Version& release : recipe != nullptr ? recipe->known : Versions{}) {
      if (range.contains(release)) return release;
    }
    return early_stand_in(catalog_, pin.stated);
  }

  const Project& project_;
  const Supply& supply_;
  const Catalog& catalog_;
  Platform platform_;
  MarkerValues markers_;
  Overrides overrides_;
  std::map<std::string, StatedPin> found_;
};

Specifier range_held(const StatedPin& pin) {
  if (pin.hold == StatedPin::Hold::any) return {};
  if (pin.hold == StatedPin::Hold::settled) return Specifier::parse_loose(pin.settled.truncated(2).str());
  const auto pinned = pin.stated.specifier.pinned();
  return pinned ? Specifier::parse("==" + pinned->without_local().str()) : pin.stated.specifier;
}

void let_go(Project& project, const StatedPin& pin) {
  for (auto* list : {&project.packages, &project.constraints, &project.overrides})
    std::erase_if(*list, [&](const Requirement& other) { return other.name == pin.name(); });
  for (auto* list : {&project.direct_packages, &project.sources}) {
    std::erase_if(*list, [&](const DirectPackage& other) {
      const auto wheel = wheel_file_of(other.source);
      return wheel && wheel->project == pin.name();
    });
  }
  if (pin.hold == StatedPin::Hold::absent) return;
  Requirement held = pin.open;
  held.specifier = range_held(pin);
  (pin.is_requested ? project.packages : project.constraints).push_back(std::move(held));
}

}  // namespace

bool StatedPin::names_cuda() const {
  return is_wheel_file || open.extras != stated.extras ||
         !stated.specifier.pinned().value_or(Version()).local().empty();
}

StatedPins stated_pins(const Problem& problem, const Supply& supply) {
  return PinCollector(problem, supply).collect();
}

Problem held_to(Problem problem, const StatedPins& stated) {
  for (const StatedPin& pin : stated.pins) {
    if (pin.hold == StatedPin::Hold::forced) {
      problem.project.overrides.push_back(pin.stated);
    } else if (pin.hold != StatedPin::Hold::exact) {
      let_go(problem.project, pin);
    }
    if (pin.nearest && pin.kind != StatedPin::Kind::part)
      problem.anchors.push_back({pin.name(), *pin.nearest});
  }
  if (!stated.keeps_variants) drop_included_cuda(problem.project);
  return problem;
}

void drop_included_cuda(Project& project) {
  std::erase_if(project.included_rules, [](const Rule& rule) {
    return rule.id == kIncludedVariantRule || rule.id == kIncludedToolkitRule;
  });
}

}  // namespace cuprov
