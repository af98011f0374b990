#include "binary/loader.h"
#include "foreign/foreign_file.h"
#include "project/folding.h"

namespace cuprov {
namespace {

// The platforms on which a marker may have to hold. Indexes are chosen before any target is settled, so what
// the file leaves open is taken from this machine's CPU and from every Python.
std::vector<MarkerValues> likely_platforms(const Project& project) {
  std::vector<MarkerValues> platforms;
  for (const Target& target : project.targets.empty() ? Targets(1) : project.targets) {
    const std::optional<Version> stated = project.python ? project.python : target.image.python;
    for (std::uint64_t minor = 7; minor <= 20; ++minor) {
      const Version python(3, minor);
      if (stated ? stated->minor() == minor : admits_python(project.requires_python, python))
        add_once(platforms, marker_values(python, target.image.cpu.value_or(host_cpu())));
    }
  }
  return platforms;
}

class IndexFolder {
 public:
  IndexFolder(const Catalog& catalog, Project& project)
      : catalog_(catalog), project_(project), platforms_(likely_platforms(project)) {}

  void fold() {
    all_.indexes = project_.own.indexes;
    for (const IncludedFile& file : project_.included) add_indexes(file);
    for (const IndexUse& use : project_.own.index_uses) {
      check_known(use);
      if (applies(use)) bind(use, use.index, kProjectFile);
    }
    const std::map<std::string, std::string> own = project_.index_of;
    for (const IncludedFile& file : project_.included) {
      for (const IndexUse& use : file.asks.index_uses) {
        if (!own.contains(use.requirement.name) && applies(use)) add_included_use(file, use);
      }
    }
    for (const IncludedFile& file : project_.included) add_general_variants(file);
    std::erase_if(all_.indexes, [&](const ProjectIndex& index) {
      return std::ranges::count(project_.own.indexes, index.name, &ProjectIndex::name) == 0 &&
             is_built_in(index) && std::ranges::none_of(project_.index_of, [&](const auto& use) {
               return use.second == index.name;
             });
    });
    std::ranges::stable_sort(all_.indexes, {}, &ProjectIndex::is_default);
    project_.indexes = all_.indexes;
    if (variant_is_overridden()) return;
    add_variant_rule();
    add_toolkit_rule();
  }

 private:
  // An index of cuprov.yaml stands in for an included one of its name.
  void add_indexes(const IncludedFile& file) {
    for (ProjectIndex index : file.asks.indexes) {
      std::string& name = names_[{file.inclusion.file, index.name}];
      name = index.name;
      if (std::ranges::count(project_.own.indexes, index.name, &ProjectIndex::name) > 0) continue;
      if (is_variant_index(index) || std::ranges::any_of(all_.indexes, &ProjectIndex::is_default))
        index.is_default = false;
      name = all_.add_index(index, {});
    }
  }

  const ProjectIndex& index_of(const IncludedFile& file, const std::string& name) const {
    const std::string* known = lookup(names_, std::pair(file.inclusion.file, name));
    if (known == nullptr)
      throw input_error("{} names an index '{}' that it lacks", file.inclusion.file, name);
    return *std::ranges::find(all_.indexes, *known, &ProjectIndex::name);
  }

  void check_known(const IndexUse& use) const {
    Strings names;
    for (const ProjectIndex& index : all_.indexes) names.push_back(index.name);
    if (contains(names, use.index)) return;
    const auto guess = nearest(use.index, names);
    throw input_error("{}: {} names the index '{}', which `indexes` lacks{}", kProjectFile,
                      use.requirement.name, use.index, guess ? "; did you mean '" + *guess + "'?" : "");
  }

  bool applies(const IndexUse& use) {
    const auto holds = [&](const MarkerValues& values) { return use.requirement.marker.holds(values); };
    if (std::ranges::none_of(platforms_, holds)) return false;
    if (!std::ranges::all_of(platforms_, holds))
      add_once(project_.unfollowed,
               {use.requirement.str(),
                fmt::format("its index '{}' is used whether or not that marker holds", use.index)});
    return true;
  }

  void bind(const IndexUse& use, const std::string& index, const std::string& file) {
    const std::string& known = project_.index_of.try_emplace(use.requirement.name, index).first->second;
    if (known == index) return;
    throw input_error("{}: {} comes from both the indexes '{}' and '{}'", file, use.requirement.name, known,
                      index)
        .with_hint(fmt::format("State `python`, or choose one under `packages`: {{name: {}, index: {}}}",
                               use.requirement.name, index));
  }

  void add_included_use(const IncludedFile& file, const IndexUse& use) {
    const ProjectIndex& index = index_of(file, use.index);
    const std::string& package = use.requirement.name;
    if (is_family(package)) {
      has_named_index_ = true;
      add_variant(file, index);
    }
    if (is_built_in(index) && !is_family(package) && !catalog_.frameworks().tagged().contains(package))
      add_once(project_.unfollowed,
               {fmt::format("{}: the index of {}", file.inclusion.file, package),
                "that index serves only the torch family, so the package comes from the others"});
    if (!is_built_in(index)) bind(use, index.name, file.inclusion.file);
  }

  void add_general_variants(const IncludedFile& file) {
    for (const ProjectIndex& stated : file.asks.indexes) {
      const ProjectIndex& index = index_of(file, stated.name);
      if (!has_named_index_ && !stated.is_explicit && is_variant_index(index) &&
          (stated.is_default || !lacks_asked_releases(variant_in_url(index.url))))
        add_variant(file, index);
    }
    for (const std::string& variant : file.asks.variants) {
      add_once(variants_, nearest_published(variant));
      add_once(variant_files_, file.inclusion.file);
    }
  }

  // pip then takes them from the default index, so an extra one that is out of date states nothing.
  bool lacks_asked_releases(const std::string& variant) const {
    return std::ranges::any_of(project_.packages, [&](const Requirement& request) {
      if (!is_family(request.name)) return false;
      const std::vector<BuildPtr>& builds = catalog_.frameworks().builds(request.name);
      const auto is_it = [&](const BuildPtr& build) { return build->variant == variant; };
      const auto is_asked = [&](const BuildPtr& build) { return is_admitted(*build); };
      return std::ranges::any_of(builds, is_it) && std::ranges::any_of(builds, is_asked) &&
             std::ranges::none_of(builds,
                                  [&](const BuildPtr& build) { return is_it(build) && is_asked(build); });
    });
  }

  void add_variant(const IncludedFile& file, const ProjectIndex& index) {
    const std::string variant = variant_in_url(index.url);
    if (variant.empty()) return;
    add_once(variants_, variant);
    add_once(variant_files_, file.inclusion.file);
    has_variant_index_ = true;
  }

  // conda has builds for CUDA minors that the wheels skip.
  std::string nearest_published(const std::string& variant) const {
    const auto cuda = cuda_of_variant(variant);
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> by_distance;
    for (const auto& [name, framework] : catalog_.frameworks().all()) {
      if (!cuda || !framework.leads_family() || !is_family(name)) continue;
      for (const BuildPtr& build : catalog_.frameworks().builds(name)) {
        const auto own = cuda_of_variant(build->variant);
        if (!own || own->major() != cuda->major() || !is_admitted(*build)) continue;
        const auto [low, high] = std::minmax({own->minor(), cuda->minor()});
        by_distance.emplace(std::pair(high - low, own->minor()), build->variant);
      }
    }
    return by_distance.empty() ? variant : by_distance.begin()->second;
  }

  bool is_admitted(const Build& build) const {
    return std::ranges::all_of(project_.packages, [&](const Requirement& request) {
      return request.name != build.package || request.specifier.contains(build.full_version());
    });
  }

  bool variant_is_overridden() const {
    return std::ranges::any_of(project_.own.overrides, [&](const Requirement& override) {
      return is_family(override.name) && holds_anywhere(override);
    });
  }

  // A pin such as torch==2.7.1+cu128, or a wheel of the project's choosing, says more than an index does.
  bool variant_is_pinned() const {
    for (const auto* list : {&project_.packages, &project_.constraints, &project_.overrides}) {
      for (const Requirement& requirement : *list) {
        const auto pinned = requirement.specifier.pinned();
        if (is_family(requirement.name) && pinned && !pinned->local().empty() && holds_anywhere(requirement))
          return true;
      }
    }
    const auto is_placed = [&](const auto& use) {
      return is_family(use.requirement.name) && holds_anywhere(use.requirement);
    };
    return std::ranges::any_of(project_.direct_packages, is_placed) ||
           std::ranges::any_of(project_.sources, is_placed) ||
           std::ranges::any_of(project_.own.index_uses, is_placed);
  }

  bool holds_anywhere(const Requirement& requirement) const {
    return std::ranges::any_of(platforms_,
                               [&](const MarkerValues& values) { return requirement.marker.holds(values); });
  }

  void add_variant_rule() {
    if (variants_.empty() || variant_is_pinned()) return;
    std::ranges::sort(variants_);
    const std::string reason =
        fmt::format("{}{} states the variant {}.", has_variant_index_ ? "The index in " : "",
                    prose_list(variant_files_), prose_list(variants_, "or"));
    project_.included_rules.push_back(
        included_rule(catalog_, kIncludedVariantRule, Node::map().set("variant", variants_), reason));
  }

  // Only a preference, since wheels bring their own CUDA whatever lies beside them.
  void add_toolkit_rule() {
    if (!variants_.empty() || variant_is_pinned() || project_.toolkit_version) return;
    for (const IncludedFile& file : project_.included) {
      if (!file.asks.cuda) continue;
      const std::string cuda = file.asks.cuda->str();
      Rule rule = included_rule(catalog_, kIncludedToolkitRule, Node::map().set("toolkit", cuda),
                                fmt::format("{} is made for CUDA {}.", file.inclusion.file, cuda));
      rule.effect = Effect::avoid;
      project_.included_rules.push_back(std::move(rule));
      return;
    }
  }

  bool is_family(const std::string& package) const {
    const Framework* framework = catalog_.frameworks().find(package);
    return framework != nullptr && !framework->index.empty() && !framework->family.empty();
  }

  // One that a recipe names, which cuprov asks anyway, and --torch-index-url can move. Its nightly builds lie
  // in another folder, and are not.
  bool is_built_in(const ProjectIndex& index) const {
    return std::ranges::any_of(catalog_.indexes(), [&](const PackageIndex& known) {
      if (!(index.url + "/").starts_with(known.url + "/")) return false;
      const Strings below = words(index.url.substr(known.url.size()), "/");
      return below.empty() || below.front() == variant_in_url(index.url) || below.front().ends_with(".html");
    });
  }

  // That, or what looks like a mirror of one of its variants.
  bool is_variant_index(const ProjectIndex& index) const {
    const auto is_named = [&](const PackageIndex& known) { return has_text(index.url, known.name); };
    return is_built_in(index) ||
           (!variant_in_url(index.url).empty() && std::ranges::any_of(catalog_.indexes(), is_named));
  }

  const Catalog& catalog_;
  Project& project_;
  std::vector<MarkerValues> platforms_;
  Asks all_;
  std::map<std::pair<std::string, std::string>, std::string> names_;  // by file, and name in that file
  bool has_named_index_ = false;                                      // for a member of the family
  bool has_variant_index_ = false;
  Strings variants_;
  Strings variant_files_;
};

}  // namespace

void fold_indexes(const Catalog& catalog, Project& project) {
  IndexFolder(catalog, project).fold();
}

}  // namespace cuprov
