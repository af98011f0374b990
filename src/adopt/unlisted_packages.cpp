// What a project needs and its included files do not list: what its instructions add, what only its
// Dockerfile shows, the frameworks behind other packages, and their CUDA halves.
#include "adopt/image_choice.h"
#include "adopt/inquiry.h"
#include "catalog/cuda_marks.h"
#include "catalog/implied.h"
#include "compat/vouching.h"
#include "foreign/foreign_file.h"
#include "spec/wheel.h"

namespace cuprov {
namespace {

// A page's CUDA variant is advice for its reader's machine, so that is left to the solver.
Requirement without_variant(Requirement request) {
  if (const auto pin = request.specifier.pinned())
    request.specifier = Specifier::parse("==" + pin->without_local().str());
  return request;
}

// "spconv" for spconv-cu118.
std::string without_cuda_mark(const std::string& name) {
  Strings parts = words(name, "-");
  std::erase_if(parts, has_cuda_mark);
  return join(parts, "-");
}

bool is_within_bounds(const Specifier& advised, const Specifier& bounds) {
  const auto pin = advised.pinned()
                       ? advised.pinned()
                       : Version::try_parse(replace_all(replace_all(advised.str(), "==", ""), ".*", ""));
  return pin && !bounds.has_upper_bound() && bounds.contains(*pin);
}

// The project has moved on from every Python that the Dockerfile names.
bool is_outdated(const Inquiry& inquiry, const PackageList& image) {
  const Versions named = pythons_of_image(inquiry.checkout.text_of(image.file()));
  return !named.empty() && std::ranges::none_of(named, [&](const Version& minor) {
    return std::ranges::all_of(inquiry.included, [&](const PackageList& listing) {
      return admits_python(listing.asks.python, minor);
    });
  });
}

bool is_of_folder(const Ask& ask) {
  return ask.source && std::holds_alternative<PathSource>(*ask.source);
}

class AdviceTaker {
 public:
  explicit AdviceTaker(Inquiry& inquiry) : inquiry_(inquiry), catalog_(inquiry.catalog) {
    has_list_ = std::ranges::any_of(inquiry.requests, [](const Ask& ask) { return !ask.source; });
    for (const auto& [name, framework] : catalog_.frameworks().all()) {
      if (inquiry.bounds_of(name).has_upper_bound()) settled_.push_back(framework.family);
    }
    std::erase(settled_, "");
  }

  void take_instructions() {
    std::vector<AdvisedPackage> advised = inquiry_.instructions.packages;
    // A way of installing that brings its own framework is complete. Otherwise later ones add to it.
    const bool is_complete = std::ranges::any_of(advised, [&](const AdvisedPackage& one) {
      return one.way == 0 && is_framework(catalog_, one.ask.requirement.name);
    });
    std::erase_if(advised, [&](const AdvisedPackage& one) {
      return one.way > 0 && (is_complete || (!one.ask.source && is_dispensable(one.ask)));
    });
    // Of two mentions, one with a version or a source says more.
    std::ranges::stable_partition(advised, [](const AdvisedPackage& one) {
      return one.ask.source || !one.ask.requirement.specifier.empty();
    });
    for (const AdvisedPackage& package : advised) {
      const auto is_imported_sibling = [&](const AdvisedPackage& other) {
        return other.command == package.command && inquiry_.importers_of(likely_name(other.ask)) > 0;
      };
      const bool is_in_main_step = !package.is_from_conda && package.way == 0 &&
                                   (!package.is_add_on || std::ranges::any_of(advised, is_imported_sibling));
      if (is_wanted(package.ask, is_in_main_step)) take(without_side_pin(package));
    }
  }

  // The GPU packages that the code imports; if no file lists any package, all that it imports and a
  // framework's whole family. A version counts where the files name no such package, or compile against it.
  void take_from(const PackageList& other) {
    const bool compiles = !inquiry_.survey.draft.components.empty() ||
                          std::ranges::any_of(inquiry_.requests, [&](const Ask& ask) {
                            return ask.source && std::holds_alternative<GitSource>(*ask.source) &&
                                   catalog_.role_of(package_built_from(catalog_, ask)) == Role::extension;
                          });
    // A setup.py that lists nothing still asks for the framework that it imports.
    const bool is_bare =
        std::ranges::none_of(inquiry_.instructions.packages, is_of_folder, &AdvisedPackage::ask) &&
        std::ranges::all_of(inquiry_.included, [&](const PackageList& listing) {
          return listing.kind == PackageList::Kind::package &&
                 std::ranges::all_of(listing.requests, [&](const Ask& ask) {
                   return ask.source || is_framework(catalog_, ask.requirement.name);
                 });
        });
    const bool is_current = !is_outdated(inquiry_, other);
    for (const Ask& ask : other.requests) {
      const std::string name = likely_name(ask);
      const bool is_open_framework = compiles && inquiry_.instructions.tried.empty() &&
                                     family_of(catalog_, name) == name && !name.empty();
      const bool is_imported = inquiry_.importers_of(name) > 0;
      const bool is_needed = !is_bare ? is_imported && may_hold_gpu_code(catalog_, {.name = name})
                                      : (is_imported && is_wanted(ask)) || !family_of(catalog_, name).empty();
      if (is_needed && (!inquiry_.asks_for(name) || is_open_framework) && !is_of_folder(ask)) {
        AdvisedPackage package{.ask = ask, .file = other.file(), .is_add_on = !is_bare};
        // An image also serves the side tasks that the instructions leave out.
        const bool is_base = is_framework(catalog_, name) &&
                             (!family_of(catalog_, name).empty() || !inquiry_.asks_for_framework());
        if (!is_bare && !inquiry_.instructions.read.empty() &&
            !(is_base && (family_of(catalog_, name) == name || inquiry_.cannot_do_without(name))))
          continue;
        if (!ask.requirement.specifier.empty() &&
            !(is_current && (settled_.empty() || suits_the_files(ask.requirement)))) {
          package.remark =
              fmt::format("its {} may not suit the other files", ask.requirement.specifier.str());
          package.ask.requirement.specifier = {};
        }
        take(package);
      }
    }
  }

  void take(const AdvisedPackage& package) {
    Ask ask = without_missing_file(package.ask);
    ask.requirement = without_variant(ask.requirement);
    Requirement& request = ask.requirement;
    if (ask.source) request.name = package_built_from(catalog_, ask);
    const std::string name = likely_name(ask);
    if (std::ranges::any_of(request.extras, has_cuda_mark) && is_framework(catalog_, name)) {
      inquiry_.wanted_on_gpu.push_back(name);
      const Flavour* flavour = catalog_.frameworks().flavour_of({.name = name, .extras = {"cuda"}});
      if (flavour != nullptr) request.extras.clear();
    }
    // A framework pins its own compiler, as torch does Triton.
    const auto is_compiled_by_it = [&](const std::string& leader) {
      return catalog_.frameworks().find(leader)->compiler == name;
    };
    if (contains(settled_, family_of(catalog_, name)) || std::ranges::any_of(settled_, is_compiled_by_it))
      request.specifier = {};
    const bool narrows = !ask.source && may_hold_gpu_code(catalog_, request) &&
                         is_within_bounds(request.specifier, inquiry_.bounds_of(name));
    if (is_asked_for(ask) && (!narrows || is_repeat(name))) return;
    if (package.is_add_on && has_list_ && !inquiry_.asks_for(name) && is_dispensable(ask)) {
      inquiry_.doubt(name, fmt::format("{} offers it, and the project's code loads without it; "
                                       "`cuprov add` brings it if you want it",
                                       package.file));
      return;
    }
    inquiry_.add_package(
        ask, package.file + " installs it" + (package.remark.empty() ? "" : "; " + package.remark));
    if (has_list_ && is_dispensable(ask)) inquiry_.survey.draft.packages.back().dispensable = name;
    // A page is for one torch, so it is kept only where cuprov has no other way to the package.
    if (family_of(catalog_, name).empty() &&
        !has_other_way_to({.name = name, .specifier = request.specifier})) {
      for (const ProjectIndex& index : package.indexes) add_index(index, name);
    }
  }

 private:
  // The torch that a side feature needs is not the project's.
  AdvisedPackage without_side_pin(AdvisedPackage package) const {
    Requirement& request = package.ask.requirement;
    if (package.is_add_on && !family_of(catalog_, request.name).empty()) request.specifier = {};
    return package;
  }

  // Whether the pinned release is known, and pins nothing that the files exclude.
  bool suits_the_files(const Requirement& request) const {
    const auto pin = request.specifier.pinned();
    const BuildPtr build = pin ? catalog_.frameworks().find_build(request.name, *pin, inquiry_.cpu) : nullptr;
    return build && std::ranges::all_of(build->parsed_requirements(), [&](const Requirement& need) {
             const auto release = need.specifier.pinned();
             return !release || inquiry_.bounds_of(need.name).contains(*release);
           });
  }

  bool is_wanted(const Ask& ask, bool is_in_main_step = false) const {
    const std::string name = likely_name(ask);
    if (contains(words("pip uv poetry pdm hatch setuptools wheel build twine openmim"), name)) return false;
    if (contains(inquiry_.other_projects, name) && !may_hold_gpu_code(catalog_, {.name = name})) return false;
    if (names_other_platform(name) && !name.ends_with("-cpu") && !ask.source) return false;
    // The project itself, under the name that it is published with.
    if (!ask.source && inquiry_.checkout.has(replace_all(name, "-", "_") + "/__init__.py") &&
        !may_hold_gpu_code(catalog_, ask.requirement))
      return false;
    // A part of it, as transformer-engine-torch is.
    if (const std::string whole = name.substr(0, name.rfind('-'));
        !ask.source && whole != name && catalog_.role_of(whole) == Role::extension &&
        inquiry_.asks_for_folder(".") && inquiry_.checkout.has(replace_all(whole, "-", "_") + "/__init__.py"))
      return false;
    return ask.source || !has_list_ || may_hold_gpu_code(catalog_, ask.requirement) ||
           inquiry_.importers_of(name) > 0 || is_in_main_step;
  }

  // An extension may take an hour to compile, and a wheel's file is often one to fetch by hand.
  bool is_dispensable(const Ask& ask) const {
    const std::string name = likely_name(ask);
    if (is_of_folder(ask)) return false;
    const Role role = catalog_.role_of(name);
    const bool is_file = ask.source && std::holds_alternative<ArchiveSource>(*ask.source);
    const bool is_side_framework =
        role == Role::framework && family_of(catalog_, name).empty() && inquiry_.asks_for_framework();
    return (role == Role::extension || is_side_framework || (role == Role::ordinary && is_file)) &&
           !inquiry_.cannot_do_without(name);
  }

  // Another mention of it, or the same package for another CUDA.
  bool is_repeat(const std::string& name) const {
    return has_cuda_mark(name) && std::ranges::any_of(inquiry_.requests, [&](const Ask& ask) {
             return without_cuda_mark(ask.requirement.name) == without_cuda_mark(name);
           });
  }

  bool is_asked_for(const Ask& ask) const {
    if (const auto* folder = ask.source ? std::get_if<PathSource>(&*ask.source) : nullptr)
      return inquiry_.asks_for_folder(folder->path);
    // A repository may hold several packages, whose names only their builds tell.
    const auto* git = ask.source ? std::get_if<GitSource>(&*ask.source) : nullptr;
    const auto is_same_part = [&](const Ask& other) {
      const auto* known = other.source ? std::get_if<GitSource>(&*other.source) : nullptr;
      return likely_name(other) == likely_name(ask) &&
             (known == nullptr || known->subdirectory == git->subdirectory);
    };
    if (git != nullptr && ask.requirement.name.empty() && !git->subdirectory.empty())
      return std::ranges::any_of(inquiry_.requests, is_same_part);
    return is_repeat(likely_name(ask)) || inquiry_.asks_for(likely_name(ask));
  }

  // A wheel that the reader is to download first stands for its release.
  Ask without_missing_file(Ask ask) const {
    const auto* file = ask.source ? std::get_if<ArchiveSource>(&*ask.source) : nullptr;
    if (file == nullptr || is_address(file->location) || inquiry_.checkout.has(file->location)) return ask;
    const auto wheel = WheelName::at(file->location);
    if (!wheel || catalog_.role_of(wheel->project) == Role::ordinary) return ask;
    return {{.name = wheel->project, .specifier = Specifier::parse("==" + wheel->version.str())}};
  }

  bool has_other_way_to(const Requirement& request) const {
    const Extension* recipe = catalog_.extensions().find(request.name);
    if (recipe == nullptr || recipe->prebuilt.empty()) return false;
    const auto framework = inquiry_.bounds_of(recipe->framework).ceiling();
    const auto serves_it = [&](const PrebuiltPlace& place) {
      return !framework || !place.framework_releases || place.framework_releases->contains(*framework);
    };
    return recipe->form == Extension::Form::sdist ||
           (knows_request(catalog_, request) && std::ranges::any_of(recipe->prebuilt, serves_it));
  }

  void add_index(const ProjectIndex& index, const std::string& package) {
    Node& indexes = inquiry_.survey.draft.indexes;
    const std::string address = without_credentials(index.url);
    const auto is_built_in = [&](const PackageIndex& known) { return address.starts_with(known.url); };
    const auto is_same = [&](const Node& known) { return known.children().front().text() == address; };
    if (is_framework(catalog_, package) || std::ranges::any_of(catalog_.indexes(), is_built_in) ||
        std::ranges::any_of(indexes.entries(), is_same) || indexes[package])
      return;
    indexes.set(package, Node::map().set(index.is_flat ? "find-links" : "url", address));
  }

  Inquiry& inquiry_;
  const Catalog& catalog_;
  bool has_list_ = false;
  Strings settled_;  // the families whose release the files bound
};

bool has_backend(const Inquiry& inquiry, const std::string& framework) {
  return std::ranges::any_of(inquiry.requests, [&](const Ask& ask) {
    const Requirement& request = ask.requirement;
    return inquiry.catalog.framework_of(request.name) == framework ||
           (request.name.starts_with(framework) &&
            std::ranges::any_of(request.extras, [](const std::string& extra) {
              return has_cuda_mark(extra) || names_other_platform(extra);
            }));
  });
}

// Another framework that the project asks for, and that its code uses at least as much.
std::string rival_of(const Inquiry& inquiry, const std::string& framework) {
  for (const Ask& ask : inquiry.requests) {
    const std::string& name = ask.requirement.name;
    if (!name.empty() && name != framework && family_of(inquiry.catalog, name) == name &&
        inquiry.importers_of(name) >= inquiry.importers_of(framework))
      return name;
  }
  return "";
}

}  // namespace

void take_advice(Inquiry& inquiry, const AdvisedPackage& package) {
  AdviceTaker(inquiry).take(package);
}

void add_advised_packages(Inquiry& inquiry) {
  if (inquiry.lock.empty()) AdviceTaker(inquiry).take_instructions();
}

void add_packages_of_image(Inquiry& inquiry) {
  for (const PackageList& other : inquiry.passed_over) {
    if (other.kind != PackageList::Kind::dockerfile) continue;
    AdviceTaker(inquiry).take_from(other);
    for (const Ask& ask : other.requests) {
      if (!ask.source && ask.requirement.specifier.pinned())
        inquiry.survey.image_pins.push_back(without_variant(ask.requirement));
    }
  }
}

void add_implied_frameworks(Inquiry& inquiry) {
  const Implications implications(inquiry.catalog);
  for (const bool is_declared : {true, false}) {
    for (const Ask& ask : std::vector(inquiry.requests)) {
      const std::string name = likely_name(ask);
      for (const auto& [framework, declared] :
           implications.of({.name = name, .extras = ask.requirement.extras})) {
        const bool is_used = declared ||
                             (!family_of(inquiry.catalog, framework).empty() &&
                              family_of(inquiry.catalog, framework) != framework) ||
                             inquiry.importers_of(framework) > 0 || !inquiry.asks_for_framework();
        if (declared == is_declared && is_used && !inquiry.asks_for(framework))
          inquiry.add_package({{.name = framework}}, name + " needs it");
      }
    }
  }
}

void add_cuda_backends(Inquiry& inquiry) {
  for (const Flavour& flavour : inquiry.catalog.frameworks().flavours()) {
    const Requirement request = Requirement::parse(flavour.request);
    if (request.extras.empty() || !inquiry.asks_for(request.name) || has_backend(inquiry, request.name))
      continue;
    const std::string rival =
        contains(inquiry.wanted_on_gpu, request.name) ? "" : rival_of(inquiry, request.name);
    if (rival.empty() && inquiry.predates_catalog(request.name, request.name)) {
      inquiry.doubt(request.name + "'s CUDA backend",
                    fmt::format("{}{} predates the catalog, and does not use the GPU by itself", request.name,
                                inquiry.bounds_of(request.name).str()));
    } else if (rival.empty()) {
      inquiry.add_package({request}, fmt::format("plain {} would not use the GPU", request.name));
      inquiry.survey.choices.push_back(fmt::format("Asked for {}, because plain {} would not use the GPU.",
                                                   flavour.request, request.name));
    } else {
      inquiry.survey.choices.push_back(fmt::format("Left {} on the CPU, as the project has it, since {} is "
                                                   "its framework. `cuprov add '{}'` changes that.",
                                                   request.name, rival, flavour.request));
    }
  }
}

}  // namespace cuprov
