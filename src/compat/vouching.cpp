#include "compat/vouching.h"

#include "catalog/cuda_marks.h"

namespace cuprov {
namespace {

bool is_known_to_recipe(const Catalog& catalog, const Requirement& request) {
  const Extension* extension = catalog.extensions().find(request.name);
  const Version pinned = request.specifier.pinned().value_or(Version());
  // A tag that no pattern reads may stand for any torch.
  if (extension == nullptr || (!pinned.local().empty() && !catalog.extensions().read_tag(pinned)))
    return false;
  return std::ranges::any_of(extension->known, [&](const Version& release) {
    return request.specifier.contains(release.with_local(pinned.local()));
  });
}

bool may_be_listed(const Catalog& catalog, const Requirement& request) {
  if (is_known_to_recipe(catalog, request)) return true;
  if (!catalog.frameworks().has_builds(request.name)) return !lists_releases(catalog, request.name);
  const std::vector<BuildPtr>& builds = catalog.frameworks().builds(request.name);
  const auto matches = [&](const BuildPtr& build) {
    return request.specifier.contains(build->full_version()) || request.specifier.contains(build->version);
  };
  const auto is_unknown = [&](const std::string& extra) {
    return has_cuda_mark(extra) &&
           std::ranges::none_of(builds, [&](const BuildPtr& build) { return build->has_extra(extra); });
  };
  return std::ranges::any_of(builds, matches) && std::ranges::none_of(request.extras, is_unknown);
}

}  // namespace

bool may_hold_gpu_code(const Catalog& catalog, const Requirement& requirement) {
  const Role role = catalog.role_of(requirement.name);
  if (role == Role::companion)
    return catalog.frameworks().find(requirement.name, requirement.specifier.pinned().value_or(Version())) !=
           nullptr;
  return role != Role::ordinary || is_gpu_package(catalog, requirement.name) ||
         catalog.frameworks().flavour_of(requirement) != nullptr || has_cuda_mark(requirement.name) ||
         has_cuda_mark(requirement.specifier.pinned().value_or(Version()).local()) ||
         std::ranges::any_of(requirement.extras, has_cuda_mark);
}

bool ships_gpu_binaries(const Catalog& catalog, const std::string& name) {
  const Framework* framework = catalog.frameworks().find(name);
  const Role role = catalog.role_of(name);
  return role == Role::library || role == Role::backend || catalog.toolkits().is_component_wheel(name) ||
         (framework != nullptr &&
          !(framework->code.empty() && framework->bundled_ptxas.empty() && framework->family.empty()));
}

bool lists_releases(const Catalog& catalog, const std::string& name) {
  const Extension* extension = catalog.extensions().find(name);
  return catalog.frameworks().has_builds(name) || (extension != nullptr && !extension->known.empty());
}

bool knows_request(const Catalog& catalog, const Requirement& request) {
  if (const Flavour* flavour = catalog.frameworks().flavour_of(request)) {
    return std::ranges::any_of(flavour->choices, [&](const auto& choice) {
      return may_be_listed(catalog, {.name = choice.second.name, .specifier = request.specifier});
    });
  }
  return may_be_listed(catalog, request);
}

std::optional<WheelName> wheel_file_of(const DirectSource& source) {
  const auto* archive = std::get_if<ArchiveSource>(&source);
  return archive == nullptr ? std::nullopt : WheelName::at(archive->location);
}

std::optional<WheelName> catalogued_wheel_at(const Catalog& catalog, const DirectSource& source) {
  auto wheel = wheel_file_of(source);
  // Without a tag, only the folder would tell the variant.
  if (!wheel || wheel->version.local().empty()) return std::nullopt;
  const Framework* framework = catalog.frameworks().find(wheel->project, wheel->version);
  const PackageIndex* index = framework == nullptr ? nullptr : catalog.index(framework->index);
  if (index == nullptr) return std::nullopt;
  const std::string site = index->is_flat ? index->url.substr(0, index->url.rfind('/')) : index->url;
  const auto is_it = [&](const BuildPtr& build) {
    return build->full_version() == wheel->version && wheel->glibc_floor(build->cpu);
  };
  const bool is_known = std::get<ArchiveSource>(source).location.starts_with(site + "/") &&
                        std::ranges::any_of(catalog.frameworks().builds(wheel->project), is_it);
  return is_known ? wheel : std::nullopt;
}

std::optional<Version> early_stand_in(const Catalog& catalog, const Requirement& request) {
  const Framework* framework = catalog.frameworks().find(request.name);
  const auto top = request.specifier.ceiling();
  if (framework == nullptr || !framework->leads_family() || !top || top->minor() == 0) return std::nullopt;
  for (const Version& release : {*top, Version(top->major(), top->minor() - 1)}) {
    if (request.specifier.contains(release) && catalog.frameworks().predates_builds(request.name, release))
      return release;
  }
  return std::nullopt;
}

std::string advice_on_source(const Extension& extension) {
  return extension.repository.empty()
             ? ""
             : fmt::format("; `{} @ {}` builds it", extension.name, extension.repository);
}

std::optional<Unjudged> lack_of_recipe(const Catalog& catalog, const Requirement& requirement) {
  if (is_gpu_package(catalog, requirement.name) || catalog.frameworks().flavour_of(requirement) != nullptr ||
      !may_hold_gpu_code(catalog, requirement) || lists_releases(catalog, requirement.name))
    return std::nullopt;
  if (const Extension* extension = catalog.extensions().find(requirement.name))
    return Unjudged{requirement.name, "the default index does not have it" + advice_on_source(*extension)};
  const auto major = cuda_major_named_by(requirement);
  const auto is_of_major = [&](const Toolkit& toolkit) { return toolkit.cuda.major() == major; };
  if (major && std::ranges::none_of(catalog.toolkits().all(), is_of_major)) {
    return Unjudged{
        requirement.name,
        fmt::format("it is for CUDA {}, which the catalog lacks, so no toolkit here serves it", *major)};
  }
  return Unjudged{
      requirement.name,
      major ? fmt::format("it may hold GPU code, and all that is known is that it is for CUDA {}", *major)
            : "it may hold GPU code, and the catalog has no recipe for it"};
}

std::optional<Unjudged> lack_of_build(const Catalog& catalog, const Member& member) {
  if (member.kind != Member::Kind::wheel || member.role == Role::library || member.role == Role::companion ||
      member.is_cpu_build() || member.compiled || !is_gpu_package(catalog, member.name))
    return std::nullopt;
  if (!member.build)
    return Unjudged{member.name,
                    fmt::format("the catalog does not know its release {}", member.version.str())};
  const Framework* framework = member.framework;
  // A family's leader speaks for it.
  const bool code_decides = framework != nullptr && !framework->code.empty() && !framework->mostly_compiled &&
                            (framework->family.empty() || framework->leads_family());
  if (!code_decides || member.build->code) return std::nullopt;
  return Unjudged{member.name,
                  fmt::format("the catalog does not know which GPUs {} has code for", member.version.str())};
}

}  // namespace cuprov
