#include "resolve/catalog_supply.h"

#include "catalog/cuda_marks.h"
#include "compat/vouching.h"
#include "lock/fit.h"
#include "resolve/extension_offers.h"

namespace cuprov {
namespace {

Offer offer_of(const Member& member, const Platform& platform) {
  Offer offer{.version = member.version, .member = member};
  if (member.is_tagged_build()) offer.caveat = Offer::Caveat::by_name;
  if (!member.build) return offer;
  const Build& build = *member.build;
  offer.version = build.is_default ? build.version : build.full_version();
  if (build.glibc) offer.unusable = needs_glibc(*build.glibc, platform);
  if (!admits_python(build.python, platform.python))
    offer.unusable = "has no wheel for Python " + platform.python.str();
  return offer;
}

// The releases that a recipe names need a newer Python, and earlier ones may not.
bool has_outgrown(const Catalog& catalog, const Requirement& request, const Version& python) {
  const Extension* recipe = catalog.extensions().find(request.name);
  if (recipe == nullptr || recipe->known.empty() || request.specifier.has_upper_bound()) return false;
  const auto needs_newer = [&](const Specifier& range) {
    return !admits_python(range, python) && range.ceiling().value_or(python) >= python;
  };
  return std::ranges::all_of(recipe->known, [&](const Version& release) {
    const auto& metadata = catalog.extensions().find(request.name, release)->metadata;
    const auto is_for_newer = [&](const BuildPtr& build) {
      return build->version == release && needs_newer(build->python);
    };
    return request.specifier.contains(release) &&
           ((metadata && needs_newer(metadata->python)) ||
            std::ranges::any_of(catalog.frameworks().builds(request.name), is_for_newer));
  });
}

}  // namespace

void CatalogSupply::add_locked(const std::vector<Stack>& stacks) {
  for (const Stack& stack : stacks) {
    add_minor(stack.cuda);
    for (const Member& member : members_of(catalog(), stack)) {
      if (member.kind == Member::Kind::wheel && covers(member.name))
        unlisted_[Subject::package(member.name)][member.version] = member;
      if (member.kind == Member::Kind::archive)
        unlisted_[Subject::component(member.name)][member.version] = member;
    }
  }
}

bool CatalogSupply::covers(const std::string& name) const {
  return is_gpu_package(catalog(), name) || lists_releases(catalog(), name);
}

bool CatalogSupply::knows(const Requirement& request) const {
  return knows_request(catalog(), request);
}

std::string CatalogSupply::absence(const std::string& what) const {
  return fmt::format("The catalog knows no {}; `cuprov resolve` asks the index itself", what);
}

OfferListPtr CatalogSupply::direct(const std::string& /*name*/, const DirectSource& source,
                                   const Platform& platform) {
  static const Pin::Content unread_wheel;
  const auto wheel = catalogued_wheel_at(catalog(), source);
  if (!wheel) return nullptr;
  const BuildPtr build = catalog().frameworks().find_build(wheel->project, wheel->version, platform.cpu);
  Offer offer =
      offer_of(wheel_member(catalog(), wheel->project, wheel->version, platform.cpu, build), platform);
  offer.version = wheel->version;
  offer.caveat = Offer::Caveat::none;
  offer.direct = &unread_wheel;
  if (!wheel->fits_python(platform.python))
    offer.unusable = fmt::format("is named by a file that is not for Python {}", platform.python.str());
  if (!wheel->glibc_floor(platform.cpu))
    offer.unusable = "is named by a file that is not for " + platform.cpu;
  return std::make_shared<const OfferList>(std::vector{std::move(offer)});
}

std::vector<Offer> CatalogSupply::list_wheels(const std::string& name, const Platform& platform) {
  const Toolkits& toolkits = catalog().toolkits();
  std::map<Version, Member> members = unlisted_[Subject::package(name)];
  const auto add = [&](const Version& version, const BuildPtr& build) {
    const Member member = wheel_member(catalog(), name, version, platform.cpu, build);
    Member& listed = members.try_emplace(member.version, member).first->second;
    if (build) listed = member;
  };
  for (const BuildPtr& build : catalog().frameworks().builds(name)) {
    if (build->cpu == platform.cpu) add(build->full_version(), build);
  }
  for (const Component& component : toolkits.components()) {
    for (const auto& [major, wheel] : component.wheels) {
      for (const Version& version : wheel == name ? toolkits.known_versions(component, major) : Versions{})
        add(version, nullptr);
    }
  }
  for (const Toolkit& toolkit : toolkits.all()) {
    for (const ToolkitRelease& release : toolkit.releases) {
      if (name == toolkits.metapackage() && toolkit.has_wheels) add(release.number, nullptr);
    }
  }
  std::vector<Offer> offers;
  offers.reserve(members.size());
  for (const auto& [version, member] : members) offers.push_back(offer_of(member, platform));
  add_extension_offers(name, platform, offers);
  for (const Version& version : assumed_[name]) {
    if (catalog().extensions().has(name)) {
      for (Offer& offer : offers_by_recipe(catalog(), name, version, platform))
        offers.emplace_back(std::move(offer)).caveat = Offer::Caveat::assumed;
      continue;
    }
    // Only a tag tells anything of such a build.
    const BuildPtr build =
        version.local().empty()
            ? nullptr
            : std::make_shared<const Build>(identify_build(catalog(), name, version, platform.cpu, {}));
    const Member member = wheel_member(catalog(), name, version, platform.cpu, build);
    // A release from before the catalog may stand in for a range, which admits nothing that is assumed.
    const bool is_early = version.local().empty() && catalog().frameworks().predates_builds(name, version);
    offers.push_back({.version = version,
                      .member = member,
                      .caveat = is_early ? Offer::Caveat::by_name : Offer::Caveat::assumed});
  }
  return offers;
}

// A locked wheel serves one torch only, so its release's other forms are offered too.
void CatalogSupply::add_extension_offers(const std::string& name, const Platform& platform,
                                         std::vector<Offer>& offers) const {
  const Extension* recipe = catalog().extensions().find(name);
  if (recipe == nullptr) return;
  Versions releases = recipe->known;
  for (const Offer& offer : offers) add_once(releases, offer.version.without_local());
  for (const Version& release : releases) {
    const auto is_listed = [&](const Offer& offer) { return offer.version.without_local() == release; };
    const bool is_on_index = catalog().extensions().find(name, release)->form == Extension::Form::wheel;
    // Where its wheels are listed as builds, a release without one has no wheel for this CPU.
    const bool has_other_builds =
        std::ranges::any_of(catalog().frameworks().builds(name),
                            [&](const BuildPtr& build) { return build->version == release; });
    if (!is_on_index || (!has_other_builds && std::ranges::none_of(offers, is_listed)))
      append(offers, offers_by_recipe(catalog(), name, release, platform));
  }
}

std::vector<Offer> CatalogSupply::list_archives(const Component& component, ToolkitSource source,
                                                const Platform& /*platform*/) {
  std::map<Version, Member> members = unlisted_[Subject::component(component.name)];
  const bool offered = (source != ToolkitSource::conda && !component.nvidia.empty()) ||
                       (source != ToolkitSource::nvidia && !component.conda.empty());
  for (const Toolkit& toolkit : offered ? catalog().toolkits().all() : std::vector<Toolkit>{}) {
    Versions versions;
    for (const ToolkitRelease& release : toolkit.releases) {
      if (const Version* version = lookup(release.components, component.versioned_as))
        versions.push_back(*version);
    }
    if (component.is_driver && !toolkit.compat_branches.empty()) versions = {toolkit.cuda};
    for (const Version& version : versions)
      members.try_emplace(version, archive_member(catalog(), component, version, toolkit.cuda.major()));
  }
  std::vector<Offer> offers;
  offers.reserve(members.size());
  for (const auto& [version, member] : members) offers.push_back({.version = version, .member = member});
  // cuDNN's archives are numbered like its wheels.
  for (const auto& [major, wheel] : component.wheels) {
    for (const BuildPtr& build : offered ? catalog().frameworks().builds(wheel) : std::vector<BuildPtr>{}) {
      if (build->cpu == "x86_64")
        offers.push_back({.version = build->version,
                          .member = archive_member(catalog(), component, build->version, major)});
    }
  }
  return offers;
}

std::vector<Requirement> CatalogSupply::metapackage_requirements(const Version& release) const {
  std::vector<Requirement> requirements;
  const std::vector<ToolkitRelease>& releases = catalog().toolkits().nearest(release.truncated(2)).releases;
  const auto found = std::ranges::find(releases, release, &ToolkitRelease::number);
  for (const Component& component : catalog().toolkits().components()) {
    const std::string* wheel = lookup(component.wheels, release.major());
    if (wheel == nullptr) continue;
    const Version* version =
        found == releases.end() ? nullptr : lookup(found->components, component.versioned_as);
    // CUDA 12's `nvcc` extra brings the wheel that holds ptxas alone.
    const std::string extra = component.name == "ptxas" ? "nvcc" : component.name;
    requirements.push_back(Requirement::parse(
        fmt::format("{}{}; extra == '{}'", *wheel, version != nullptr ? "==" + version->str() : "", extra)));
  }
  return requirements;
}

const PackageMetadata& CatalogSupply::metadata(const Offer& offer, const Platform& /*platform*/) {
  const Member& member = offer.member;
  const auto [entry, fresh] =
      metadata_.try_emplace({member.name, member.version, member.build ? member.build->cpu : ""});
  if (fresh && member.build) entry->second.requirements = member.build->parsed_requirements();
  if (fresh && !member.build && member.extension != nullptr && member.extension->metadata) {
    entry->second.requirements = member.extension->metadata->requirements;
    // An earlier release may well admit an earlier Python.
    if (std::ranges::any_of(member.extension->known,
                            [&](const Version& known) { return known <= member.version; }))
      entry->second.requires_python = member.extension->metadata->python;
  }
  if (fresh && member.framework != nullptr &&
      catalog().frameworks().predates_builds(member.name, member.version)) {
    for (const std::string& bound : catalog().frameworks().bounds_of(member.name, member.version))
      entry->second.requirements.push_back(Requirement::parse(bound));
  }
  if (fresh && member.name == catalog().toolkits().metapackage())
    entry->second.requirements = metapackage_requirements(member.version);
  return entry->second;
}

bool CatalogSupply::lacks_extra(const Offer& offer, const std::string& extra, const Platform& /*platform*/) {
  const auto has_it = [&](const BuildPtr& build) { return build->has_extra(extra); };
  const BuildPtr& build = offer.member.build;
  return build && build->evidence != "inferred" && !has_it(build) &&
         std::ranges::any_of(catalog().frameworks().builds(offer.member.name), has_it);
}

bool CatalogSupply::assume_pinned(const Requirement& requirement, const Platform& platform) {
  const auto pinned = requirement.specifier.pinned();
  const bool names_a_wheel = pinned && !pinned->local().empty() &&
                             catalog().extensions().has(requirement.name) &&
                             !catalog().frameworks().has_builds(requirement.name);
  // A release that is known only for another CPU has no wheel for this one.
  if (!pinned || !covers(requirement.name) ||
      (catalog().role_of(requirement.name) != Role::library && !names_a_wheel && knows(requirement)))
    return false;
  const auto matches = [&](const Offer& offer) {
    return requirement.specifier.contains(offer.version) ||
           requirement.specifier.contains(offer.member.version);
  };
  if (std::ranges::any_of(wheels(requirement.name, platform)->offers, matches)) return false;
  const Member member = wheel_member(catalog(), requirement.name, *pinned, platform.cpu);
  if (member.components.empty()) {
    assumed_[requirement.name].push_back(*pinned);
    if (const auto cuda = cuda_of_variant(pinned->local())) add_minor(*cuda);
  } else {
    // A library is judged by its version alone, so any will do.
    unlisted_[Subject::package(requirement.name)][*pinned] = member;
  }
  forget(requirement.name);
  return true;
}

// As every known torchvision does beside a torch that the catalog lacks.
bool CatalogSupply::only_goes_with_others(const Requirement& request, const Requirement& unknown,
                                          const Platform& platform) {
  const OfferListPtr list = wheels(request.name, platform);
  return std::ranges::all_of(list->offers, [&](const Offer& offer) {
    const auto excludes_it = [&](const Requirement& need) {
      const auto pinned = unknown.specifier.pinned();
      return need.name == unknown.name && need.marker.extras().empty() &&
             (!pinned || !need.specifier.contains(*pinned));
    };
    return !request.specifier.contains(offer.version) ||
           std::ranges::any_of(metadata(offer, platform).requirements, excludes_it);
  });
}

std::vector<const Requirement*> CatalogSupply::unknown_among(const std::vector<const Requirement*>& requests,
                                                             const Platform& platform) {
  std::vector<const Requirement*> unknown;
  std::vector<const Requirement*> unlisted;
  for (const Requirement* request : requests) {
    const bool is_flavour = catalog().frameworks().flavour_of(*request) != nullptr;
    if (!is_flavour && !covers(request->name)) unknown.push_back(request);
    if (knows(*request)) {
      // A known release of an extension may still be asked for by a tag.
      if (catalog().extensions().has(request->name)) assume_pinned(*request, platform);
      continue;
    }
    const auto major = cuda_major_named_by(*request);
    const std::vector<Toolkit>& toolkits = catalog().toolkits().all();
    const bool predates_toolkits = major && !toolkits.empty() && *major < toolkits.front().cuda.major();
    if (const auto early = request->specifier.pinned() ? std::nullopt : early_stand_in(catalog(), *request)) {
      assume_pinned({.name = request->name, .specifier = Specifier::parse("==" + early->str())}, platform);
    } else if (!request->specifier.pinned() || is_flavour || !request->extras.empty() || predates_toolkits) {
      add_once(unknown, request);
    } else {
      assume_pinned(*request, platform);
    }
    unlisted.push_back(request);
  }
  for (const Requirement* request : requests) {
    if (request->specifier.pinned() || !covers(request->name)) continue;
    const auto follows = [&](const Requirement* other) {
      return other != request && only_goes_with_others(*request, *other, platform);
    };
    if (std::ranges::any_of(unlisted, follows) || has_outgrown(catalog(), *request, platform.python))
      add_once(unknown, request);
  }
  return unknown;
}

// A build may pin a version that no recipe lists; the pin shows that it exists.
bool CatalogSupply::identify(const Offer& offer, const Platform& platform) {
  bool learnt = false;
  const PackageMetadata& known = metadata(offer, platform);
  if (!identified_.insert(&known).second) return false;
  for (const Requirement& requirement : known.requirements)
    learnt = assume_pinned(requirement, platform) || learnt;
  return learnt;
}

}  // namespace cuprov
