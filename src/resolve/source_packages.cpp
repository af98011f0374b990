#include "resolve/source_packages.h"

#include "compat/vouching.h"
#include "lock/fit.h"
#include "resolve/build_problem.h"
#include "resolve/provided.h"

namespace cuprov {
namespace {

std::string key_of(const Pin& pin) {
  if (const auto* sdist = std::get_if<Pin::Sdist>(&pin.content))
    return sdist->file.sha256 + " " + sdist->subdirectory;
  if (const auto* git = std::get_if<Pin::Git>(&pin.content))
    return git->commit + " " + git->source.subdirectory;
  return (is_editable(pin) ? "editable " : "path ") + std::get<Pin::Path>(pin.content).source.path;
}

std::string place_of(const Pin& pin) {
  const auto source = pin.direct_source();
  return source ? describe(*source) : pin.files().front().name;
}

// Before 70.1, setuptools left `bdist_wheel` to another package.
bool lacks_bdist_wheel(const Pin& pin) {
  const auto setuptools = std::ranges::find(pin.build_requirements, "setuptools", &Pin::name);
  return setuptools != pin.build_requirements.end() && setuptools->version < Version(70, 1) &&
         std::ranges::find(pin.build_requirements, "wheel", &Pin::name) == pin.build_requirements.end();
}

// Only for a release that the recipe was read from.
std::optional<PackageMetadata> metadata_by_recipe(const Catalog& catalog, const Pin& sdist) {
  const Extension* recipe = catalog.extensions().find(sdist.name, sdist.version);
  if (recipe == nullptr || !recipe->metadata || !contains(recipe->known, sdist.version)) return std::nullopt;
  PackageMetadata metadata{.name = sdist.name,
                           .version = sdist.version,
                           .requires_python = recipe->metadata->python,
                           .requirements = recipe->metadata->requirements};
  for (const Requirement& requirement : metadata.requirements)
    append(metadata.extras, requirement.marker.extras());
  return metadata;
}

// `marked` is the kind whose mark its files have, if any.
std::optional<Pin::CudaBuild> cuda_build_by(const BuildSettings* settings, const Extension* recipe,
                                            const Extension* marked) {
  const bool has_word = settings != nullptr && settings->cuda;
  if (has_word && !*settings->cuda) return std::nullopt;
  if (recipe != nullptr && recipe->compiles_cuda) return Pin::CudaBuild{recipe->framework};
  // A recipe for a package that is published as wheels may know nothing of its source.
  if (!has_word && recipe != nullptr && recipe->form != Extension::Form::wheel) return std::nullopt;
  if (marked != nullptr) return Pin::CudaBuild{marked->framework};
  return has_word ? std::optional(Pin::CudaBuild{recipe != nullptr ? recipe->framework : ""}) : std::nullopt;
}

}  // namespace

SourcePackages::SourcePackages(Supply& supply, const SourceKnowledge& knowledge, const Project& project,
                               Builder& builder, bool no_build, Progress& progress)
    : supply_(supply),
      knowledge_(knowledge),
      settings_(project.builds),
      builder_(builder),
      no_build_(no_build),
      progress_(progress) {}

SourcePackages::Source& SourcePackages::open(const Pin& pin) {
  const std::string key = key_of(pin);
  if (Source* known = lookup(sources_, key)) return *known;
  // Read first: gcc 12 destroys a nested aggregate twice if a later initialiser throws.
  SourceFacts facts = builder_.read(pin);
  Source source{.pin = {.name = pin.name, .version = pin.version, .content = pin.content},
                .facts = std::move(facts)};
  source.hints = read_build_hints(supply_.catalog(), knowledge_, source.facts.folder,
                                  source.facts.build_system, is_editable(pin));
  if (!source.facts.metadata && !pin.direct_source()) {
    source.facts.metadata = metadata_by_recipe(supply_.catalog(), pin);
    source.has_recipes_metadata = source.facts.metadata.has_value();
  }
  if (source.facts.metadata) source.facts.metadata = checked(source, *source.facts.metadata);
  source.release = source.facts.metadata ? source.facts.metadata->version : pin.version;
  if (source.pin.name.empty())
    source.pin.name = source.facts.name.empty() ? source.hints.name : source.facts.name;
  return sources_.emplace(key, std::move(source)).first->second;
}

std::optional<Pin::CudaBuild> SourcePackages::cuda_build_of(const Source& source) const {
  const Catalog& catalog = supply_.catalog();
  auto build = cuda_build_by(lookup(settings_, source.pin.name),
                             catalog.extensions().find(source.pin.name, source.release), source.hints.kind);
  if (!build || !build->framework.empty()) return build;
  // CMake may compile against torch too, which then shows in what the build asks for.
  for (const ExtensionKind& kind : catalog.extensions().kinds()) {
    const std::string& framework = kind.usual.framework;
    const std::vector<Requirement>& declared = source.facts.build_system.requirements;
    if (!framework.empty() && framework != source.pin.name &&
        (contains(source.hints.imports, framework) ||
         std::ranges::find(declared, framework, &Requirement::name) != declared.end()))
      return Pin::CudaBuild{framework};
  }
  return build;
}

std::optional<Pin::CudaBuild> SourcePackages::cuda_build(const std::string& name, const Version& release,
                                                         const Pin* source) {
  if (source != nullptr) return cuda_build_of(open(*source));
  return cuda_build_by(lookup(settings_, name), supply_.catalog().extensions().find(name, release), nullptr);
}

const Extension* SourcePackages::extension_of(const Source& source) const {
  return built_member(supply_.catalog(), source.pin.name, source.release, "", cuda_build_of(source))
      .extension;
}

// Its paths become the project's, so that a lock holds none that is this machine's alone.
PackageMetadata SourcePackages::checked(const Source& source, PackageMetadata metadata) const {
  const Pin& pin = source.pin;
  metadata.name = normal_name(metadata.name);
  if (!pin.direct_source() &&
      (metadata.name != pin.name || metadata.version.without_local() != pin.version.without_local())) {
    throw external_error("{} holds {} {}", place_of(pin), metadata.name, metadata.version.str())
        .with_hint(fmt::format("`constraints: [{}!={}]` passes it over.", pin.name, pin.version.str()));
  }
  for (Requirement& requirement : metadata.requirements) {
    DirectSource place = requirement.url.empty() ? GitSource{} : parse_direct_source(requirement.url);
    auto* archive = std::get_if<ArchiveSource>(&place);
    auto* folder = std::get_if<PathSource>(&place);
    if (folder == nullptr && (archive == nullptr || has_text(archive->location, "://"))) continue;
    std::string& path = folder != nullptr ? folder->path : archive->location;
    const auto* own = std::get_if<Pin::Path>(&pin.content);
    if (own == nullptr && fs::path(path).is_relative()) {
      metadata.bad_requirement = requirement.str();
    } else if (own != nullptr) {
      const fs::path& root = builder_.project_root();
      const fs::path whole = (root / own->source.path / path).lexically_normal();
      const bool is_near = fs::path(path).is_relative() || is_within(whole, root);
      requirement.url =
          "file:" + percent_encoded((is_near ? whole.lexically_relative(root) : whole).string());
    }
  }
  return metadata;
}

const PackageMetadata* SourcePackages::metadata(const Pin& pin, const Platform& platform) {
  const Source& source = open(pin);
  if (source.facts.metadata) return &*source.facts.metadata;
  const Answer* known = lookup(source.answers, Audience(platform.cpu, platform.python));
  return known != nullptr ? &known->metadata : nullptr;
}

const PackageMetadata* SourcePackages::metadata_or_ask_later(const Pin& pin, const Platform& platform) {
  const PackageMetadata* known = metadata(pin, platform);
  if (known == nullptr) add_once(waiting_, {&open(pin), platform});
  return known;
}

void SourcePackages::expect_extras(const Requirement& requirement) {
  for (const std::string& extra : requirement.extras) extras_[requirement.name].insert(extra);
}

void SourcePackages::set_recipes_aside() {
  for (auto& [key, source] : sources_) {
    const std::set<std::string>* wanted =
        source.has_recipes_metadata ? lookup(extras_, source.pin.name) : nullptr;
    const Strings known = wanted != nullptr ? source.facts.metadata->extras : Strings{};
    if (wanted == nullptr ||
        std::ranges::all_of(*wanted, [&](const std::string& extra) { return contains(known, extra); }))
      continue;
    source.facts.metadata.reset();
    source.has_recipes_metadata = false;
  }
}

bool SourcePackages::ask_backends(const Problem& problem, const std::vector<Stack>& stacks) {
  if (!is_solving_a_build()) set_recipes_aside();
  const auto waiting = std::exchange(waiting_, {});
  bool learnt = false;
  for (const Stack& stack : stacks) {
    std::vector<Source*> unplaced;
    for (const auto& [source, platform] : waiting) {
      if (platform.cpu == stack.cpu && platform.python == stack.python) add_once(unplaced, source);
    }
    if (!problem.is_trial && !is_solving_a_build()) ask_ahead(problem, stack, unplaced);
    for (Source* source : unplaced) learnt = answer(*source, problem, stack) || learnt;
    for (const Pin& pin : stack.pins) {
      try {
        if (pin.is_built()) learnt = answer(open(pin), problem, stack) || learnt;
      } catch (const BackendFailure& failure) {
        if (pin.needed_by.empty()) throw;
        throw failure.within(fmt::format("{} is needed by {}", pin.name, prose_list(pin.dependents())));
      }
    }
  }
  for (const auto& [source, platform] : waiting) {
    if (stacks.empty()) learnt = answer_without_stack(*source, problem, platform) || learnt;
  }
  return learnt;
}

// Those that need a framework or a toolkit take too much memory to run side by side. A failure is met again
// when its source has its turn.
void SourcePackages::ask_ahead(const Problem& problem, const Stack& stack, std::vector<Source*> sources) {
  for (const Pin& pin : stack.pins) {
    if (pin.is_built()) add_once(sources, &open(pin));
  }
  for (Source* source : sources) {
    if (source->facts.metadata || !source->answers.empty() || cuda_build_of(*source)) continue;
    const Job job = job_for(*source, problem, stack);
    try {
      if (frameworks_of(job).empty())
        builder_.ask_ahead(with_environment(job, {}, asking_platform(job)), job.stack);
    } catch (const Error&) {
      return;
    }
  }
}

// A refusal may be for want of a package that such a source is, or names the place of.
bool SourcePackages::answer_without_stack(Source& source, const Problem& problem, const Platform& platform) {
  if (problem.is_trial) return false;
  Stack bare{.cpu = platform.cpu, .python = platform.python, .cuda = supply_.toolkit_minors().front()};
  for (const Target& target : problem.targets) {
    if (target.image.cpu == platform.cpu && target.image.python == platform.python)
      bare.targets.push_back(target.name);
  }
  const auto is_framework = [&](const Requirement& one) {
    return is_gpu_package(supply_.catalog(), one.name);
  };
  if (bare.targets.empty() || cuda_build_of(source) ||
      std::ranges::any_of(source.facts.build_system.requirements, is_framework))
    return false;
  try {
    return !add_provided(supply_.catalog(), problem, bare, supply_.sources()) &&
           answer(source, problem, bare);
  } catch (const Error& failure) {
    progress_.detail(failure.what());
    return false;
  }
}

SourcePackages::Job SourcePackages::job_for(Source& source, const Problem& problem,
                                            const Stack& stack) const {
  return {source, problem, under_way_.empty() ? stack : under_way_.front()->stack,
          platform_of(supply_.catalog(), stack.served_among(problem.targets))};
}

std::string SourcePackages::frameworks_of(const Job& job) const {
  Strings frameworks;
  for (const Requirement& requirement : declared_requirements(job)) {
    if (!is_gpu_package(supply_.catalog(), requirement.name)) continue;
    const Pin* pin = job.stack.find(requirement.name);
    frameworks.push_back(requirement.name + (pin != nullptr ? " " + pin->version.str() : ""));
  }
  return join(frameworks, " ");
}

// A setup.py may import torch through a module of its own, which only running it shows.
template <typename Ask>
auto SourcePackages::with_undeclared_imports(const Job& job, const Ask& ask) {
  while (true) {
    try {
      return ask();
    } catch (const BackendFailure& failure) {
      const Pin* pin = job.stack.find(normal_name(cut(failure.missing_module, ".").first));
      if (pin == nullptr || !pin->is_shared_with_builds() || contains(job.source.hints.imports, pin->name))
        throw;
      job.source.hints.imports.push_back(pin->name);
    }
  }
}

bool SourcePackages::answer(Source& source, const Problem& problem, const Stack& stack) {
  if (source.facts.metadata) return false;
  const Job job = job_for(source, problem, stack);
  const Audience audience(job.platform.cpu, job.platform.python);
  const Answer* known = lookup(source.answers, audience);
  // What was answered beside one torch may pin that torch.
  if (known != nullptr && (problem.is_trial || known->frameworks.contains(frameworks_of(job)))) return false;
  if (problem.is_trial && !source.answers.empty()) {
    source.answers.emplace(audience, source.answers.begin()->second);
    return true;
  }
  // No framework is downloaded just to try a remedy.
  if (problem.is_trial && (!frameworks_of(job).empty() || cuda_build_of(source))) return false;

  const Platform here = asking_platform(job);
  PackageMetadata metadata = ask_metadata(job, here);
  Answer& kept = source.answers[audience];
  kept.metadata = checked(source, std::move(metadata));
  kept.frameworks.insert(frameworks_of(job));
  if (Audience(here.cpu, here.python) != audience) kept.asked_elsewhere = here;
  source.pin.name = kept.metadata.name;
  source.release = kept.metadata.version;
  return true;
}

// A source that only its backend can name is in no solution yet, so the stack lacks what it compiles with.
std::variant<Stack, Refusal> SourcePackages::with_toolkit(const Job& job) {
  const Extension* extension = extension_of(job.source);
  if (extension == nullptr || !extension->compiles_cuda) return job.stack;
  under_way_.push_back(&job);
  try {
    auto stack = stack_with_toolkit(job.problem, job.stack, *extension, job.platform, supply_);
    under_way_.pop_back();
    return stack;
  } catch (...) {
    under_way_.pop_back();
    throw;
  }
}

PackageMetadata SourcePackages::ask_metadata(const Job& job, const Platform& platform) {
  const std::variant<Stack, Refusal> equipped = with_toolkit(job);
  const Refusal* lack = std::get_if<Refusal>(&equipped);
  const Job asking{job.source, job.problem, lack != nullptr ? job.stack : std::get<Stack>(equipped),
                   job.platform};
  try {
    return with_undeclared_imports(asking, [&] {
      return builder_.backend_metadata(with_environment(asking, further_requirements(asking), platform),
                                       asking.stack);
    });
  } catch (const BackendFailure&) {
    // Without a toolkit it is asked all the same, since the solve can then offer remedies.
    if (lack == nullptr) throw;
    throw refusal("{} compiles CUDA, and no toolkit fits. {}", label_of(job.source.pin),
                  join(lack->sentences, " "));
  }
}

Platform SourcePackages::asking_platform(const Job& job) {
  Platform here = builder_.asking_platform(job.stack);
  if (here.cpu == job.platform.cpu && here.python == job.platform.python)
    here.glibc = std::min(here.glibc, job.platform.glibc);
  return here;
}

std::vector<Requirement> SourcePackages::declared_requirements(const Job& job) const {
  std::vector<Requirement> requirements = job.source.facts.build_system.requirements;
  requirements.push_back({.name = kHooksPackage});
  std::ranges::copy_if(job.source.hints.needs, std::back_inserter(requirements),
                       [&](const Requirement& need) { return need.name != job.source.pin.name; });
  if (const BuildSettings* settings = lookup(job.problem.project.builds, job.source.pin.name))
    append(requirements, settings->requirements);
  if (const Extension* extension = extension_of(job.source)) {
    append(requirements, extension->build.packages);
    if (!extension->framework.empty()) requirements.push_back({.name = extension->framework});
  }
  for (const std::string& name : job.source.hints.imports) {
    const Pin* pin = job.stack.find(name);
    if (pin != nullptr && pin->is_shared_with_builds() && name != job.source.pin.name)
      requirements.push_back({.name = name});
  }
  return requirements;
}

std::vector<Requirement> SourcePackages::further_requirements(const Job& job) {
  const Source& source = job.source;
  // The recipe also names what the backend would ask for.
  if (source.has_recipes_metadata) return {};
  if (source.facts.metadata && source.hints.further_requirements) return *source.hints.further_requirements;
  return with_undeclared_imports(job, [&]() -> std::vector<Requirement> {
    const Pin pin = with_environment(job, {}, asking_platform(job));
    try {
      return builder_.further_requirements(pin, job.stack);
    } catch (const Error& failure) {
      if (!no_build_ || !source.facts.metadata || failure.kind() != Error::Kind::refusal) throw;
      progress_.note(
          fmt::format("The backend of {0} was not asked for further build requirements. If its build "
                      "lacks one, run `cuprov resolve -P {0}` without --no-build.",
                      pin.name));
      return {};
    }
  });
}

Pin SourcePackages::with_environment(const Job& job, const std::vector<Requirement>& further,
                                     const Platform& platform) {
  Pin pin = job.source.pin;
  pin.cuda_build = cuda_build_of(job.source);
  const std::string name = pin.name.empty() ? place_of(pin) : pin.name;
  if (std::ranges::any_of(under_way_, [&](const Job* other) { return &other->source == &job.source; })) {
    throw refusal("{} is needed to build itself, by way of {}", name, under_way_.back()->source.pin.name)
        .with_hint("The sources must have a wheel of one of them.");
  }
  std::vector<Requirement> requirements = declared_requirements(job);
  append(requirements, further);
  const Problem problem = build_problem(job.problem, job.stack, name, requirements, platform);
  under_way_.push_back(&job);
  try {
    Stack tools = solve_build_problem(problem, name, supply_);
    add_build_requirements(problem, tools);
    pin.build_requirements = std::move(tools.pins);
  } catch (...) {
    under_way_.pop_back();
    throw;
  }
  under_way_.pop_back();
  return pin;
}

std::string SourcePackages::doubt_about(const Job& job) const {
  const Source& source = job.source;
  const BuildSettings* settings = lookup(settings_, source.pin.name);
  const Extension* extension = extension_of(source);
  if (extension != nullptr && !extension->has_recipe)
    return "it has no recipe, so its GPU code is not known before it is built with nvcc and the usual "
           "variables";
  if (extension != nullptr && !extension->known.empty() &&
      !contains(extension->known, source.release.without_local()))
    return fmt::format("it is built by the recipe of other releases than {}", source.release.str());
  if (extension == nullptr && (settings == nullptr || settings->cuda != false) &&
      (source.hints.mentions_cuda || may_hold_gpu_code(supply_.catalog(), {.name = source.pin.name})))
    return "it is built from source and may hold GPU code, which is not known before it is built";
  const Answer* known = lookup(source.answers, Audience(job.platform.cpu, job.platform.python));
  if (known == nullptr || !known->asked_elsewhere) return "";
  return fmt::format(
      "its backend was asked with Python {} on {}, and may name other requirements on the target",
      known->asked_elsewhere->python.str(), known->asked_elsewhere->cpu);
}

void SourcePackages::add_build_requirements(const Problem& problem, Stack& stack) {
  for (Pin& pin : stack.pins) {
    if (!pin.is_built()) continue;
    const Job job = job_for(open(pin), problem, stack);
    std::vector<Requirement> further = further_requirements(job);
    pin.build_requirements = with_environment(job, further, job.platform).build_requirements;
    if (lacks_bdist_wheel(pin) && job.source.hints.further_requirements) {
      further.push_back({.name = "wheel"});
      pin.build_requirements = with_environment(job, further, job.platform).build_requirements;
    }
    pin.cuda_build = cuda_build_of(job.source);
    pin.unjudged = doubt_about(job);
  }
}

}  // namespace cuprov
