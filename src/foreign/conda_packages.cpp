#include "foreign/conda_packages.h"

#include "catalog/catalog.h"
#include "catalog/conda_names.h"
#include "foreign/python_version.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// What tells the CUDA of an environment, the surest first.
enum class CudaWitness : std::uint8_t { framework_build, framework_selector, toolkit, tools, other_build };

class CondaTranslation {
 public:
  CondaTranslation(const Catalog& catalog, std::string place, Asks of_pip)
      : catalog_(catalog),
        names_(catalog),
        place_(std::move(place)),
        of_pip_(of_pip),
        asks_(std::move(of_pip)) {}

  void add(const NamedCondaPackage& request) {
    using Kind = CondaMeaning::Kind;
    // `conda list` shows pip's packages too.
    if (request.build.starts_with("pypi_")) {
      add_package(request, normal_name(request.name));
      return;
    }
    const CondaMeaning meaning = names_.meaning(request.name);
    append(components_, meaning.components);
    switch (meaning.kind) {
      case Kind::package:
        add_translated(request, meaning);
        break;
      case Kind::python:
        asks_.python_choice = as_python_choice(bounds_of(request, false));
        break;
      case Kind::cuda:
        witness(witness_kind(request, meaning), request.release());
        break;
      case Kind::compiler:
        if (!request.version.empty() && !std::exchange(has_compiler_, true))
          asks_.notes.push_back(fmt::format("{} names {} {}; cuprov takes a gcc that suits the toolkit.",
                                            place_, request.name,
                                            request.release().value_or(Version()).str()));
        break;
      case Kind::cpu_only:
        is_cpu_only_ = true;
        break;
      case Kind::program:
        add_once(untranslated_, request.name);
        break;
      case Kind::component:
      case Kind::machinery:
        break;
    }
  }

  Asks finish() && {
    const bool has_family = !family_.empty() && (contains(kept_, family_) || !pip_names(family_));
    if (!cudas_.empty()) asks_.cuda = cudas_.begin()->second;
    if (has_family && is_cpu_only_) {
      asks_.variants = {"cpu"};
    } else if (has_family && !cudas_.empty() && cudas_.begin()->second.parts() > 1) {
      asks_.variants = {variant_of(cudas_.begin()->second)};
      if (cudas_.begin()->second.major() >= 10) tag_early_leader();
    }
    // The libraries are there for the framework, whose wheels bring their own.
    for (const std::string& component : components_) {
      if (!has_family || component == "nvcc") add_once(asks_.components, component);
    }
    // As conda's cached-property only stands for its cached_property.
    std::erase_if(untranslated_, [&](const std::string& name) {
      return std::ranges::count(asks_.packages, normal_name(name), &Requirement::name) > 0;
    });
    if (!untranslated_.empty())
      asks_.unfollowed.push_back({fmt::format("{}: {}", place_, join(untranslated_, ", ")),
                                  "cuprov installs only Python packages, and does not know these to be any"});
    if (!presumed_.empty())
      asks_.notes.push_back(fmt::format("In {}, {} taken to be on the Python index under the same name.",
                                        place_,
                                        prose_list(presumed_) + (presumed_.size() == 1 ? " is" : " are")));
    return std::move(asks_);
  }

 private:
  // Of a release from before the catalog, nothing but its tag tells the CUDA.
  void tag_early_leader() {
    for (Requirement& package : asks_.packages) {
      const auto pin = package.name == family_ ? package.specifier.pinned() : std::nullopt;
      if (pin && pin->local().empty() && catalog_.frameworks().predates_builds(family_, *pin))
        package.specifier = Specifier::parse("==" + pin->with_local(asks_.variants.front()).str());
    }
  }

  void add_translated(const NamedCondaPackage& request, const CondaMeaning& meaning) {
    static const Pattern for_cpu(R"((?:^|[_*])(cpu))");
    // A Python package's build string names its Python, or says that any will do.
    const bool is_native =
        !request.build.empty() && !has_text(request.build, "*") && !has_text(request.build, "py");
    if (!meaning.is_listed && is_native) {
      add_once(untranslated_, request.name);
      return;
    }
    if (!add_package(request, meaning.package)) return;
    if (!meaning.is_listed && request.build.empty() && catalog_.role_of(meaning.package) == Role::ordinary)
      add_once(presumed_, request.name);
    const Framework* framework = catalog_.frameworks().find(meaning.package);
    const bool is_family = framework != nullptr && !framework->family.empty();
    witness(is_family ? CudaWitness::framework_build : CudaWitness::other_build, request.cuda_in_build());
    if (is_family) {
      family_ = framework->family;
      kept_.push_back(meaning.package);
      is_cpu_only_ = is_cpu_only_ || for_cpu.capture(request.build);
    }
    // Where conda has a build for CUDA, the index may have an extra.
    const std::string owner = catalog_.framework_of(meaning.package);
    const Requirement flavour{.name = owner.empty() ? meaning.package : owner, .extras = {"cuda"}};
    if (has_text(request.build, "cuda") && catalog_.frameworks().flavour_of(flavour) != nullptr)
      asks_.packages.push_back(flavour);
  }

  // False if pip then replaces it.
  bool add_package(const NamedCondaPackage& request, const std::string& package) {
    const Framework* framework = catalog_.frameworks().find(package);
    const auto release = request.release();
    const bool is_whole_release = framework != nullptr && !framework->family.empty() && release &&
                                  release->parts() > 2 && !has_text(request.version, "*");
    const Specifier bounds = is_whole_release ? Specifier::parse("==" + release->str())
                                              : bounds_of(request, package != normal_name(request.name));
    const auto replaces = [&](const Requirement& later) {
      if (later.name != package) return false;
      const auto pinned = later.specifier.pinned();
      return pinned ? !bounds.contains(*pinned) || !pinned->local().empty()
                    : release && !later.specifier.contains(*release);
    };
    if (std::ranges::any_of(of_pip_.packages, replaces) || pip_places(package)) return false;
    asks_.packages.push_back({.name = package, .specifier = bounds, .marker = request.marker});
    return true;
  }

  Specifier bounds_of(const NamedCondaPackage& request, bool is_renamed) {
    if (auto bounds = request.specifier(is_renamed)) return *bounds;
    asks_.unfollowed.push_back({fmt::format("{}: {} {}", place_, request.name, request.version),
                                "a requirement cannot hold that version, so it has no bounds"});
    return {};
  }

  bool pip_places(const std::string& package) const {
    return std::ranges::any_of(of_pip_.direct_packages,
                               [&](const DirectPackage& one) { return one.requirement.name == package; });
  }

  bool pip_names(const std::string& package) const {
    return pip_places(package) || std::ranges::count(of_pip_.packages, package, &Requirement::name) > 0;
  }

  CudaWitness witness_kind(const NamedCondaPackage& request, const CondaMeaning& meaning) const {
    // As pytorch-cuda is named after the package whose build it selects.
    if (catalog_.frameworks().find(names_.meaning(cut(request.name, "-").first).package) != nullptr)
      return CudaWitness::framework_selector;
    return meaning.components.empty() ? CudaWitness::toolkit : CudaWitness::tools;
  }

  void witness(CudaWitness kind, const std::optional<Version>& cuda) {
    if (cuda) cudas_.emplace(kind, cuda->truncated(std::min<std::size_t>(cuda->parts(), 2)));
  }

  const Catalog& catalog_;
  CondaNames names_;
  std::string place_;
  Asks of_pip_;
  Asks asks_;
  std::map<CudaWitness, Version> cudas_;
  std::string family_;  // its leader, if conda brings a member
  Strings kept_;        // those members
  bool is_cpu_only_ = false;
  bool has_compiler_ = false;
  Strings components_;
  Strings untranslated_;
  Strings presumed_;
};

}  // namespace

Asks conda_asks(const Catalog& catalog, const std::vector<NamedCondaPackage>& requests,
                const std::string& place, Asks of_pip) {
  CondaTranslation translation(catalog, place, std::move(of_pip));
  for (const NamedCondaPackage& request : requests) translation.add(request);
  return std::move(translation).finish();
}

Asks conda_asks(const Catalog& catalog, const Strings& specs, const std::string& place) {
  std::vector<NamedCondaPackage> requests;
  requests.reserve(specs.size());
  for (const std::string& spec : specs) requests.push_back(NamedCondaPackage::parse(spec));
  return conda_asks(catalog, requests, place, {});
}

}  // namespace cuprov
