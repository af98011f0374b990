#include "adopt/inquiry.h"

#include "compat/backends.h"
#include "compat/vouching.h"

namespace cuprov {
namespace {

std::vector<Ask> linux_requests(const Catalog& catalog, const Asks& asks, const std::string& cpu) {
  std::vector<MarkerValues> platforms;
  for (const Version& python : catalog.provision("python").versions)
    platforms.push_back(marker_values(python, cpu));
  std::vector<Ask> requests;
  requests.reserve(asks.packages.size() + asks.direct_packages.size());
  for (const Requirement& package : asks.packages) requests.push_back({package});
  for (const DirectPackage& package : asks.direct_packages) {
    Ask& ask = requests.emplace_back(package.requirement, package.source);
    ask.requirement.name = package_built_from(catalog, ask);
  }
  std::erase_if(requests, [&](const Ask& ask) {
    return std::ranges::none_of(
        platforms, [&](const MarkerValues& values) { return ask.requirement.marker.holds(values); });
  });
  return requests;
}

// The top-level modules that a package is likely to have, spelled as packages are.
Strings modules_of(const Inquiry& inquiry, const std::string& package) {
  const Catalog& catalog = inquiry.catalog;
  Strings modules{package};
  for (const ImportName& known : inquiry.import_names) {
    if (known.goes_by(package)) modules.push_back(normal_name(cut(known.module, ".").first));
  }
  if (const Extension* recipe = catalog.extensions().find(package)) {
    for (const std::string& module : recipe->modules) modules.push_back(normal_name(cut(module, ".").first));
  }
  // As for warp-lang and cupy-cuda12x, but not for torch-scatter.
  const std::string stem = cut(package, "-").first;
  if (catalog.role_of(package) != Role::ordinary && catalog.role_of(stem) != Role::framework)
    modules.push_back(stem);
  return modules;
}

}  // namespace

bool is_framework(const Catalog& catalog, const std::string& name) {
  return catalog.role_of(name) == Role::framework;
}

std::string family_of(const Catalog& catalog, const std::string& name) {
  const Framework* framework = catalog.frameworks().find(name);
  return framework == nullptr ? "" : framework->family;
}

PackageList Inquiry::listing_of(PackageList::Kind kind, const Inclusion& inclusion) {
  progress.detail("Reading " + inclusion.file);
  PackageList listing{kind, inclusion, read_included_file(catalog, checkout.root(), inclusion)};
  listing.requests = linux_requests(catalog, listing.asks, cpu);
  add_once(survey.read, inclusion.file);
  return listing;
}

std::optional<PackageList> Inquiry::read(PackageList::Kind kind, const Inclusion& inclusion) {
  try {
    return listing_of(kind, inclusion);
  } catch (const Error& failure) {
    doubt(inclusion.file, fmt::format("it could not be read ({})", failure.what()));
    return std::nullopt;
  }
}

void Inquiry::include(PackageList listing) {
  survey.draft.includes.push_back(listing.inclusion);
  for (const Unjudged& item : listing.asks.unfollowed) add_once(survey.unjudged, item);
  for (const Unjudged& item : listing.asks.unevaluated) add_once(survey.unjudged, item);
  append(survey.choices, listing.asks.notes);
  append(requests, listing.requests);
  included.push_back(std::move(listing));
}

void Inquiry::add_package(const Ask& ask, const std::string& why) {
  // A bare name says nothing that this entry does not.
  std::erase_if(survey.draft.packages, [&](const DraftLine& line) {
    return line.value.is_scalar() && line.value.text() == ask.requirement.name;
  });
  survey.draft.packages.push_back({package_entry_of(ask), why});
  requests.push_back(ask);
}

bool Inquiry::includes_package() const {
  return std::ranges::count(included, PackageList::Kind::package, &PackageList::kind) > 0;
}

bool Inquiry::asks_for(const std::string& name) const {
  return std::ranges::any_of(requests, [&](const Ask& ask) {
    const std::string asked = likely_name(ask);
    // As bindings/torch is not.
    if (ask.requirement.name.empty() && is_framework(catalog, asked) &&
        std::holds_alternative<PathSource>(ask.source.value()))
      return false;
    // As tensorflow-gpu and tensorflow-cpu are, each of which holds the module tensorflow.
    return provides_request(catalog, asked, name) || asked == name + "-gpu" || asked == name + "-cpu" ||
           name == asked + "-full";
  });
}

bool Inquiry::asks_for_framework() const {
  return std::ranges::any_of(requests,
                             [&](const Ask& ask) { return is_framework(catalog, ask.requirement.name); });
}

bool Inquiry::asks_for_folder(const std::string& folder) const {
  const auto is_it = [&](const DirectSource& source) { return same_place(source, PathSource{folder}); };
  const auto places_it = [&](const PackageList& listing) {
    return std::ranges::any_of(listing.asks.sources, is_it, &DirectPackage::source);
  };
  return std::ranges::any_of(requests, [&](const Ask& ask) { return ask.source && is_it(*ask.source); }) ||
         std::ranges::any_of(included, places_it);
}

Specifier Inquiry::bounds_of(const std::string& name) const {
  Strings clauses;
  const auto add = [&](const Requirement& one) {
    if (one.name == name && !one.specifier.empty() && one.marker.str().empty())
      add_once(clauses, one.specifier.str());
  };
  for (const Ask& ask : requests) add(ask.requirement);
  for (const PackageList& listing : included) std::ranges::for_each(listing.asks.constraints, add);
  return Specifier::parse(join(clauses, ","));
}

bool Inquiry::predates_catalog(const std::string& name, const std::string& known) const {
  const Specifier bounds = bounds_of(name);
  const auto top = bounds.ceiling();
  return top &&
         (catalog.frameworks().predates_builds(known, *top) ||
          early_stand_in(catalog, {.name = known, .specifier = bounds})) &&
         std::ranges::none_of(catalog.frameworks().builds(known),
                              [&](const BuildPtr& build) { return bounds.contains(build->full_version()); });
}

std::size_t Inquiry::importers_of(const std::string& package) const {
  if (package.empty()) return 0;
  std::size_t most = 0;
  for (const std::string& module : modules_of(*this, package))
    most = std::max(most, checkout.imports().importers_of(module));
  return most;
}

bool Inquiry::cannot_do_without(const std::string& package) const {
  const Strings modules = modules_of(*this, package);
  return std::ranges::any_of(checkout.imports().modules(), [&](const auto& imported) {
    return !imported.second.outright.empty() && contains(modules, normal_name(imported.first));
  });
}

bool Inquiry::needs_extension(const std::string& package) const {
  return catalog.role_of(package) == Role::extension && cannot_do_without(package);
}

}  // namespace cuprov
