#include "adopt/extra_choice.h"

#include "compat/vouching.h"
#include "foreign/dependency_groups.h"

namespace cuprov {
namespace {

bool is_set_aside(const std::string& name) {
  return names_other_platform(name) || names_side_task(name) || has_text(name, "local");
}

bool runs_on(const Inquiry& inquiry, const std::string& name) {
  return is_framework(inquiry.catalog, name) && inquiry.checkout.imports().relies_on(name);
}

// "gpu", "cu128" or the project's own "jax-cuda12", but not "onnx-gpu". The newest CUDA comes first.
Strings those_for_cuda(const Inquiry& inquiry, Strings names) {
  const auto is_plain = [&](const std::string& word) {
    return is_usual_word(word) || runs_on(inquiry, word);
  };
  std::erase_if(names, [&](const std::string& name) {
    return is_set_aside(name) || !is_for_cuda(name) || !std::ranges::all_of(name_words(name), is_plain);
  });
  std::ranges::stable_sort(names, std::greater(), cuda_rank);
  return names;
}

// As "kernels-cuda-12": one word of its name is CUDA, and it brings a GPU package.
Strings cuda_features(Inquiry& inquiry, const PackageList& package) {
  const auto gpu_packages = [&](const PackageList& listing) {
    return std::ranges::count_if(listing.requests, [&](const Ask& ask) {
      return !ask.source && may_hold_gpu_code(inquiry.catalog, ask.requirement);
    });
  };
  Strings names = package.asks.extras;
  std::erase_if(names, [&](const std::string& name) {
    if (is_set_aside(name) || (cuda_rank(name) == 0 && !contains(name_words(name), "cuda"))) return true;
    const auto wider = inquiry.read(package.kind, {package.file(), {name}});
    return !wider || gpu_packages(*wider) == gpu_packages(package);
  });
  std::ranges::stable_sort(names, std::greater(), cuda_rank);
  return names;
}

// Unless one of those is installed by default.
Strings groups_for_cuda(const Inquiry& inquiry, const PackageList& package) {
  if (!package.file().ends_with("pyproject.toml")) return {};
  const Node document = parse_without_marks(inquiry.checkout.text_of(package.file()), package.file());
  if (document["tool"]["pixi"]) return {};
  const Pyproject project =
      restated_pyproject(inquiry.checkout.root() / folder_of(package.file()), "", document);
  const Strings usual = chosen_groups(project, package.inclusion);
  const auto is_rival = [](const std::string& name) {
    return is_for_cuda(name) || names_other_platform(name);
  };
  return std::ranges::any_of(usual, is_rival) ? Strings{} : those_for_cuda(inquiry, group_names(project));
}

Strings packages_behind(Inquiry& inquiry, const PackageList& package, const std::string& extra) {
  const auto wider = inquiry.read(package.kind, {package.file(), {extra}});
  Strings names;
  for (const Ask& ask : wider ? wider->requests : std::vector<Ask>{}) {
    if (std::ranges::count(package.requests, likely_name(ask), likely_name) == 0)
      names.push_back(likely_name(ask));
  }
  return names;
}

bool brings_needed_package(Inquiry& inquiry, const PackageList& package, const std::string& extra) {
  return std::ranges::any_of(packages_behind(inquiry, package, extra),
                             [&](const std::string& name) { return inquiry.needs_extension(name); });
}

bool brings_foundation(Inquiry& inquiry, const PackageList& package, const std::string& extra) {
  return std::ranges::any_of(packages_behind(inquiry, package, extra), [&](const std::string& name) {
    return inquiry.checkout.imports().stands_on(replace_all(name, "-", "_"));
  });
}

// Tests may lie among the code, and import one or two of an extra's tools.
bool brings_imported_packages(Inquiry& inquiry, const PackageList& package, const std::string& extra) {
  return std::ranges::count_if(packages_behind(inquiry, package, extra),
                               [&](const std::string& name) { return inquiry.cannot_do_without(name); }) > 2;
}

void read_again(Inquiry& inquiry, PackageList& listing, const Inclusion& wider, const Strings& choices) {
  auto read = choices.empty() ? std::nullopt : inquiry.read(listing.kind, wider);
  if (!read) return;
  listing = std::move(*read);
  append(inquiry.survey.choices, choices);
}

}  // namespace

void choose_extras(Inquiry& inquiry, PackageList& package) {
  Inclusion wider = package.inclusion;
  Strings choices;
  const auto take = [&](Strings& list, const std::string& name, std::string_view why) {
    list.push_back(name);
    choices.push_back(fmt::format("Took the {} '{}' of {}: {}.", &list == &wider.groups ? "group" : "extra",
                                  name, package.file(), why));
  };
  const bool has_framework = std::ranges::any_of(
      package.requests, [&](const Ask& ask) { return is_framework(inquiry.catalog, ask.requirement.name); });
  Strings for_cuda = those_for_cuda(inquiry, package.asks.extras);
  if (for_cuda.empty()) for_cuda = cuda_features(inquiry, package);
  for (const std::string& extra : package.asks.extras) {
    if (contains(for_cuda, extra)) continue;
    if (is_set_aside(extra)) {
      if (contains(inquiry.instructions.extras, extra) && !names_other_platform(extra) &&
          !has_text(extra, "test") && brings_imported_packages(inquiry, package, extra))
        take(wider.extras, extra, "the instructions name it, and the code imports what it brings");
      continue;
    }
    // Later commands may be further steps, or other choices.
    const Instructions& steps = inquiry.instructions;
    if (contains(steps.extras, extra) ||
        (contains(steps.further_extras, extra) && brings_needed_package(inquiry, package, extra)) ||
        (steps.wants_all_extras && brings_foundation(inquiry, package, extra))) {
      take(wider.extras, extra, "the instructions name it");
    } else if (!has_framework && runs_on(inquiry, extra)) {
      take(wider.extras, extra, "the code imports that framework");
    }
  }
  if (!for_cuda.empty()) {
    take(wider.extras, for_cuda.front(), "it is for CUDA");
  } else if (const Strings groups = groups_for_cuda(inquiry, package); !groups.empty()) {
    take(wider.groups, groups.front(), "it is for CUDA");
  }
  inquiry.survey.cuda_extras = for_cuda;
  read_again(inquiry, package, wider, choices);
}

void choose_environment(Inquiry& inquiry, PackageList& manifest) {
  const Strings names = those_for_cuda(inquiry, manifest.asks.extras);
  if (names.empty()) return;
  read_again(
      inquiry, manifest, {manifest.file(), {names.front()}},
      {fmt::format("Took the environment '{}' of {}: it is for CUDA.", names.front(), manifest.file())});
}

}  // namespace cuprov
