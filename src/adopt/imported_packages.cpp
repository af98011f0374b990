// The GPU packages that a project's code imports, and that nothing asks for.
#include "adopt/inquiry.h"
#include "adopt/stray_advice.h"
#include "foreign/uv_settings.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool is_in_included_file(const Inquiry& inquiry, const std::string& name) {
  return std::ranges::any_of(inquiry.included, [&](const PackageList& listing) {
    return std::ranges::count(listing.requests, name, likely_name) > 0;
  });
}

// By any name, as spconv-cu120 is spconv, or by its repository.
bool is_somehow_asked_for(const Inquiry& inquiry, const std::string& name) {
  const Extension* recipe = inquiry.catalog.extensions().find(name);
  Strings names{name};
  if (recipe != nullptr && !recipe->repository.empty())
    names.push_back(likely_name(parse_ask(recipe->repository)));
  // pytorch-scatter is torch-scatter, but isaacgymenvs is not isaacgym.
  const auto holds = [](const std::string& text, const std::string& one) {
    return has_text(join(words(lowercase(text), "/-_.@#=&"), "-") + "-", one + "-");
  };
  return std::ranges::any_of(names, [&](const std::string& one) {
    return inquiry.asks_for(one) || std::ranges::any_of(inquiry.requests, [&](const Ask& ask) {
             return holds(likely_name(ask), one) || (ask.source && holds(describe(*ask.source), one));
           });
  });
}

bool is_in_instructions(const Inquiry& inquiry, const std::string& name) {
  return std::ranges::any_of(inquiry.instructions.read, [&](const std::string& page) {
    return has_text(inquiry.checkout.text_of(page), name);
  });
}

bool is_in_image(const Inquiry& inquiry, const std::vector<PackageList>& lists, const std::string& name) {
  return std::ranges::any_of(lists, [&](const PackageList& other) {
    return other.kind == PackageList::Kind::dockerfile &&
           has_text(inquiry.checkout.text_of(other.file()), name);
  });
}

// An extra, or a list that was left out, shows that the authors hold it optional.
bool is_offered_as_option(const Checkout& checkout, const std::string& name) {
  static const Pattern list(R"((?i)(requirement.*\.(?:txt|in)|^pyproject\.toml|^setup\.(?:py|cfg))$)");
  return std::ranges::any_of(checkout.files(), [&](const std::string& file) {
    return depth_of(file) < 2 && list.capture(file) &&
           has_text(replace_all(checkout.text_of(file), "_", "-"), name);
  });
}

// The packages of a module that has one for each CUDA, as spconv has.
Strings cuda_editions_of(const Catalog& catalog, const std::string& name) {
  Strings editions = catalog.extensions().names();
  std::erase_if(editions, [&](const std::string& one) { return !one.starts_with(name + "-cu1"); });
  return editions;
}

// The authors keep it for a side task, such as preparing data, and run on another framework.
bool is_second_framework(const Inquiry& inquiry, const std::string& name) {
  const auto lists_it = [&](const PackageList& other) {
    return other.kind != PackageList::Kind::dockerfile && other.kind != PackageList::Kind::package &&
           std::ranges::count(other.requests, name, likely_name) > 0 &&
           std::ranges::none_of(other.requests, [&](const Ask& ask) {
             return is_framework(inquiry.catalog, ask.requirement.name) &&
                    inquiry.asks_for(ask.requirement.name);
           });
  };
  const auto is_first = [&](const Ask& ask) {
    return is_framework(inquiry.catalog, ask.requirement.name) &&
           inquiry.cannot_do_without(ask.requirement.name);
  };
  return std::ranges::any_of(inquiry.passed_over, lists_it) &&
         std::ranges::any_of(inquiry.requests, is_first);
}

bool is_in_left_out_package(const Inquiry& inquiry, const std::string& name) {
  return std::ranges::any_of(inquiry.passed_over, [&](const PackageList& other) {
    return other.kind == PackageList::Kind::package &&
           std::ranges::count(other.requests, name, likely_name) > 0;
  });
}

// Every file that imports it lies in a package of its own, which is not installed.
bool is_of_other_packages(const Inquiry& inquiry, const std::string& name) {
  const auto lies_in_one = [&](const std::string& file) {
    for (std::string folder = folder_of(file); folder != "."; folder = folder_of(folder)) {
      if (inquiry.checkout.is_package(folder)) return !inquiry.asks_for_folder(folder);
    }
    return false;
  };
  return std::ranges::all_of(inquiry.checkout.imports().modules().at(name).files, lies_in_one);
}

// As a project on torch has a back end for vLLM.
bool is_outdone(const Inquiry& inquiry, const std::string& name) {
  return std::ranges::any_of(inquiry.requests, [&](const Ask& ask) {
    const std::string& asked = ask.requirement.name;
    return is_framework(inquiry.catalog, asked) &&
           inquiry.importers_of(asked) > 2 * inquiry.importers_of(name);
  });
}

// "flash-attn" for flash_attn_2_cuda.
std::string package_of_module(const Inquiry& inquiry, const std::string& module) {
  const Catalog& catalog = inquiry.catalog;
  for (const ImportName& known : inquiry.import_names) {
    if (known.module.starts_with(module + ".") && inquiry.checkout.imports().loads(known.module) &&
        !inquiry.asks_for(normal_name(module)))
      return known.package;
  }
  std::string name = normal_name(module);
  if (catalog.role_of(name) != Role::extension || catalog.extensions().has(name)) return name;
  for (const std::string& known : catalog.extensions().names()) {
    if (contains(catalog.extensions().find(known)->modules, module)) return known;
  }
  return name.ends_with("-cuda") ? cut(name, "-cuda").first : name;
}

// Or one that the project's build makes, as flash_attn's makes flash_attn_config.
bool is_own_module(const Inquiry& inquiry, const std::string& module) {
  for (std::size_t end = module.find('_', 1); end != std::string::npos; end = module.find('_', end + 1)) {
    const std::string stem = module.substr(0, end);
    if (inquiry.catalog.role_of(normal_name(stem)) == Role::extension && inquiry.checkout.has_module(stem))
      return true;
  }
  // Deep in the code, a file that is named like a well-known extension only wraps that.
  const auto is_it = [&](const std::string& file) {
    return file.ends_with("/" + module + ".py") || file.ends_with("/" + module + "/__init__.py");
  };
  return inquiry.checkout.has_module(module) ||
         (has_text(module, "_") && !inquiry.catalog.extensions().has(normal_name(module)) &&
          std::ranges::any_of(inquiry.checkout.files(), is_it));
}

bool is_downloaded_by_hand(const Catalog& catalog, const std::string& name) {
  const Extension* recipe = catalog.extensions().find(name);
  return recipe != nullptr && recipe->form == Extension::Form::none && recipe->repository.empty() &&
         recipe->prebuilt.empty();
}

// A fork has a name of its own, and its module that of the original.
bool may_be_in_empty_submodule(const Inquiry& inquiry, const std::string& name) {
  const Extension* recipe = inquiry.catalog.extensions().find(name);
  const bool is_published = recipe != nullptr && recipe->form != Extension::Form::none;
  return !is_published && !is_framework(inquiry.catalog, name) &&
         std::ranges::any_of(inquiry.checkout.submodules(), &Submodule::is_empty);
}

// By its repository, if nobody publishes wheels of it.
std::string request_for_import(const Catalog& catalog, const std::string& name) {
  const Extension* recipe = catalog.extensions().find(name);
  return recipe == nullptr || recipe->repository.empty() || !recipe->prebuilt.empty()
             ? name
             : fmt::format("{} @ {}", name, recipe->repository);
}

std::string request_to_add(const Catalog& catalog, const std::string& name) {
  if (is_downloaded_by_hand(catalog, name)) return "./FOLDER_OF_ITS_DOWNLOAD";
  const std::string request = request_for_import(catalog, name);
  return request == name ? name : "'" + request + "'";
}

// The less that the authors say of it, the more of the code must need it.
void add_if_needed(Inquiry& inquiry, const std::string& name, const std::string& module) {
  const bool is_needed = inquiry.checkout.imports().stands_on(module) ||
                         (inquiry.cannot_do_without(name) && is_in_left_out_package(inquiry, name));
  const bool is_built_by_image = is_in_image(inquiry, inquiry.included, name);
  const bool may_look = family_of(inquiry.catalog, name).empty() && (is_needed || is_built_by_image);
  const Ask usual = parse_ask(request_for_import(inquiry.catalog, name));
  const auto step = std::ranges::find(inquiry.instructions.linked_steps, name, &LinkedStep::package);
  if (auto advice = may_look ? stray_command_for(inquiry, name) : std::nullopt) {
    advice->is_add_on = false;
    advice->remark = is_needed ? "the project's scripts do not load without it" : "the code imports it";
    add_once(inquiry.survey.read, advice->file);
    take_advice(inquiry, *advice);
  } else if (is_needed) {
    inquiry.add_package(usual, "the project's scripts do not load without it");
  } else if (step != inquiry.instructions.linked_steps.end()) {
    inquiry.add_package(usual, step->file + " says to install it, and the code imports it");
  }
}

// Code may ask another package for one by a string, as for attn_implementation="flash_attention_2".
void name_offered_extensions(Inquiry& inquiry) {
  static const Pattern command(R"(pip[\d.]* install ([^\n#`]+))");
  for (const std::string& page : inquiry.instructions.read) {
    const std::string text = inquiry.checkout.text_of(page);
    Strings offered;
    for (const auto& match : command.search_all(text)) {
      for (const std::string& word : words(match[1], " \"'=<>[")) {
        const std::string name = normal_name(word);
        if (inquiry.catalog.extensions().has(name) && inquiry.importers_of(name) == 0 &&
            !is_somehow_asked_for(inquiry, name) && !inquiry.survey.doubts(name))
          add_once(offered, name);
      }
    }
    if (!offered.empty())
      inquiry.survey.choices.push_back(
          fmt::format("Left out {}, which {} installs outside its main steps.", prose_list(offered), page));
  }
}

}  // namespace

void add_imported_frameworks(Inquiry& inquiry) {
  const Catalog& catalog = inquiry.catalog;
  const Checkout& checkout = inquiry.checkout;
  Strings frameworks = catalog.frameworks().packages();
  for (const auto& [name, framework] : catalog.frameworks().all()) frameworks.push_back(name);
  std::erase_if(frameworks, [&](const std::string& name) {
    return !is_framework(catalog, name) || !checkout.imports().modules().contains(name);
  });
  std::ranges::stable_sort(frameworks, std::greater(),
                           [&](const std::string& name) { return checkout.imports().importers_of(name); });
  const bool is_packaged = inquiry.includes_package();
  for (const std::string& name : frameworks) {
    const std::size_t outright = checkout.imports().modules().at(name).outright.size();
    const bool is_sole = !inquiry.asks_for_framework() && checkout.imports().leans_on(name);
    // Who leaves a framework to be installed by hand leaves its family too. A plain list may forget one.
    const std::string leader = family_of(catalog, name);
    const bool is_family = !leader.empty() && inquiry.asks_for(leader) &&
                           (!is_in_included_file(inquiry, leader) || (outright > 0 && !is_packaged));
    const bool is_main =
        checkout.imports().relies_on(name) && !is_second_framework(inquiry, name) &&
        (!leader.empty() || !is_outdone(inquiry, name)) &&
        ((outright > 0 && !is_of_other_packages(inquiry, name)) || !inquiry.asks_for_framework());
    if (!inquiry.asks_for(name) && (is_main || is_sole || is_family))
      inquiry.add_package({{.name = name}}, "the code imports it");
  }
}

void add_foundations(Inquiry& inquiry) {
  const Catalog& catalog = inquiry.catalog;
  for (const auto& [module, count] : inquiry.checkout.imports().modules()) {
    const std::string name = package_of_module(inquiry, module);
    const std::string leader = family_of(catalog, name);
    const bool is_candidate =
        catalog.role_of(name) == Role::extension || (!leader.empty() && inquiry.asks_for(leader));
    if (!is_candidate || is_somehow_asked_for(inquiry, name) || is_own_module(inquiry, module) ||
        is_downloaded_by_hand(catalog, name) || !cuda_editions_of(catalog, name).empty() ||
        may_be_in_empty_submodule(inquiry, name))
      continue;
    add_if_needed(inquiry, name, module);
    if (!inquiry.asks_for(name)) continue;
    inquiry.survey.drop_doubt(name);
    inquiry.survey.draft.packages.back().dispensable = name;
  }
}

void replace_cpu_edition(Inquiry& inquiry) {
  if (inquiry.asks_for_framework()) return;
  for (const Ask& ask : std::vector(inquiry.requests)) {
    const Requirement& plain = ask.requirement;
    if (ask.source || !is_framework(inquiry.catalog, plain.name + "-gpu") ||
        !inquiry.cannot_do_without(plain.name))
      continue;
    inquiry.add_package({{.name = plain.name + "-gpu", .specifier = plain.specifier}},
                        fmt::format("plain {} would not use the GPU", plain.name));
    inquiry.survey.draft.overrides.push_back({exclusion_of(plain.name).str(), "the two hold the same files"});
    return;
  }
}

void note_cpu_editions(Inquiry& inquiry) {
  for (const ImportName& known : inquiry.import_names) {
    const ImportCount* uses =
        known.hides_gpus ? lookup(inquiry.checkout.imports().modules(), known.module) : nullptr;
    const auto hides_them = [&](const std::string& file) {
      return !known.hides_gpus->search(inquiry.checkout.text_of(file)).empty();
    };
    if (uses != nullptr && std::ranges::any_of(uses->files, hides_them))
      inquiry.survey.cpu_editions[known.package] = known.cpu_edition;
  }
}

void name_imported_extensions(Inquiry& inquiry) {
  const Checkout& checkout = inquiry.checkout;
  Strings optional;
  for (const auto& [module, count] : checkout.imports().modules()) {
    const std::string name = package_of_module(inquiry, module);
    const Strings editions = cuda_editions_of(inquiry.catalog, name);
    const bool is_gpu_import = inquiry.catalog.role_of(name) == Role::extension || !editions.empty() ||
                               (!count.outright.empty() && is_framework(inquiry.catalog, name));
    if (!is_gpu_import || is_somehow_asked_for(inquiry, name) || is_own_module(inquiry, module) ||
        inquiry.survey.doubts(name))
      continue;
    const auto is_an_edition = [&](const std::string& text) { return text.starts_with(name + "-"); };
    // No file can ask for such a package without choosing a CUDA, so one that names it makes it no option.
    if (!editions.empty() && (!count.outright.empty() ||
                              std::ranges::any_of(inquiry.instructions.unread_operands, is_an_edition))) {
      if (inquiry.catalog.role_of(name) == Role::ordinary &&
          (checkout.imports().stands_on(module) || is_in_instructions(inquiry, name)))
        inquiry.survey.editions[name] = editions;
      inquiry.doubt(name,
                    fmt::format("the code imports it and no included file asks for it; `cuprov add` the one "
                                "of {} that suits the plan's CUDA",
                                prose_list(editions)));
    } else if ((!count.outright.empty() || is_in_image(inquiry, inquiry.passed_over, name)) &&
               !is_offered_as_option(checkout, name)) {
      inquiry.doubt(name,
                    fmt::format("the code imports it and no included file asks for it; if it is missing, "
                                "run `cuprov add {}`",
                                request_to_add(inquiry.catalog, name)));
    } else {
      add_once(optional, name);
    }
  }
  name_offered_extensions(inquiry);
  if (!optional.empty())
    inquiry.survey.choices.push_back(fmt::format(
        "Left out {}, which the code imports and no included file asks for.", prose_list(optional)));
}

}  // namespace cuprov
