#include "builder/builder.h"

#include <unistd.h>

#include "binary/loader.h"
#include "builder/build_jobs.h"
#include "builder/cuda_checks.h"
#include "builder/finishing.h"
#include "builder/wheel_checks.h"
#include "util/pattern.h"
#include "util/sha256.h"
#include "util/sharing.h"

namespace cuprov {
namespace {

std::vector<Requirement> requirements_in(const std::string& answer, const Pin& pin) {
  const Node lines = parse_json(answer, "the build requirements of " + label_of(pin));
  std::vector<Requirement> requirements;
  for (const Node* line : lines.items()) requirements.push_back(line->parse(Requirement::parse));
  return requirements;
}

// What the backend asks for beyond its environment. `resolve` does not ask every backend.
Strings lacking_requirements(const Workshop& workshop, const Pin& pin, const Platform& platform) {
  Strings names;
  try {
    const std::vector<Requirement> asked = requirements_in(workshop.call(Workshop::Step::requirements), pin);
    for (const Requirement* one : applicable(asked, marker_values(platform.python, platform.cpu))) {
      if (std::ranges::find(pin.build_requirements, one->name, &Pin::name) == pin.build_requirements.end())
        add_once(names, one->name);
    }
  } catch (const Error&) {
    return {};
  }
  return names;
}

}  // namespace

Builder::Builder(const Catalog& catalog, Project project, Sources& sources, Store store, Transport transport,
                 const Environment& environment, BuildPolicy policy)
    : project_(std::move(project)),
      policy_(std::move(policy)),
      tools_{catalog, project_.root, sources, std::move(store), std::move(transport), environment},
      trees_(tools_),
      inherited_(inherited_by_builds(environment, sources.settings().offline)),
      turns_(python_jobs(environment)),
      askers_(turns_.places()) {
  if (!policy_.cache.empty()) policy_.cache = absolute_path(policy_.cache);
}

std::string Builder::commit_of(const GitSource& source) {
  const std::scoped_lock guard(mutex_);
  return trees_.commit_of(source);
}

SourceFacts Builder::read(const Pin& pin) {
  const std::scoped_lock guard(mutex_);
  const fs::path folder = trees_.package_folder(pin);
  try {
    return {static_metadata(folder, pin.is<Pin::Sdist>()), stated_name(folder), build_system_of(folder),
            folder};
  } catch (const Error& failure) {
    throw failure.within(label_of(pin));
  }
}

BuildTarget Builder::asking_target(const Stack& stack) {
  const Version minor = stack.python.value_or(Version());
  BuildTarget target{stack, {}, {host_cpu(), host_glibc(), minor}};
  if (target.provided("python") != nullptr) return target;
  const std::scoped_lock guard(mutex_);
  const auto [known, is_new] = interpreters_.try_emplace(minor);
  if (is_new) known->second = find_python(tools_.environment, minor);
  if (const auto other = known->second ? std::nullopt : host_python(tools_.environment))
    known->second = find_python(tools_.environment, *other);
  target.python = known->second;
  if (target.python) target.platform.python = target.python->version.truncated(2);
  return target;
}

Platform Builder::asking_platform(const Stack& stack) {
  return asking_target(stack).platform;
}

BuildKey Builder::question_key(const Interview& interview, Workshop::Step step) {
  const std::scoped_lock guard(mutex_);
  Node inputs = build_inputs(tools_.catalog, interview.pin, interview.target, project_, trees_);
  // The answer is the same whether or not these are known yet.
  for (const char* key : {"name", "version", "provided_gcc"}) inputs.take(key);
  inputs.put("source", trees_.identity_for_answers(interview.pin))
      .set("question", step == Workshop::Step::metadata ? "metadata" : "requirements");
  return key_of(inputs, "");
}

std::string Builder::run_backend(Interview& interview, Workshop::Step step, const BuildKey& key) {
  const Pin& pin = interview.pin;
  const char* wanted = step == Workshop::Step::metadata ? "metadata" : "build requirements";
  if (policy_.no_build) {
    throw refusal("only the build backend of {} can tell its {}, and --no-build forbids running it",
                  label_of(pin), wanted);
  }
  tools_.progress().note(
      fmt::format("Running the build backend of {} to learn its {}", label_of(pin), wanted));
  if (interview.workshop) return interview.workshop->call(step);
  std::unique_lock fetching(fetching_);
  BuildEnvironment environment = environment_for(pin, interview.target);
  fetching.unlock();
  if (environment.cuda)
    environment.jobs = jobs_for(*environment.cuda, environment.stated_variables, tools_.environment);
  const BuildCache logs = writable_cache();
  interview.turn.emplace(logs.lock(key, [] {}));
  Workshop& workshop = interview.workshop.emplace(trees_.writable_store(), pin, key.inputs,
                                                  logs.start_log(key), tools_.progress(), abandoned());
  workshop.furnish(tools_.catalog, interview.target.stack, trees_, environment);
  return workshop.call(step);
}

const std::string& Builder::ask(Interview& interview, Workshop::Step step) {
  // An answer with a password in it is stored as an empty one, and so is asked for by each run.
  static const Pattern password(R"((?m)^(?:Requires-Dist:|\[).*(https?://[^/\s]*@))");
  const BuildKey key = question_key(interview, step);
  return answers_.get(key.inputs, [&] {
    std::string fresh;
    std::string kept = tools_.sources.cache().get("backend " + key.inputs, [&] {
      fresh = run_backend(interview, step, key);
      return password.capture(fresh) ? std::string() : fresh;
    });
    if (!kept.empty()) return kept;
    return fresh.empty() ? run_backend(interview, step, key) : fresh;
  });
}

void Builder::ask_both(const Pin& pin, const Stack& stack) {
  Interview interview{pin, asking_target(stack)};
  if (requirements_in(ask(interview, Workshop::Step::requirements), pin).empty())
    ask(interview, Workshop::Step::metadata);
}

void Builder::ask_ahead(const Pin& pin, const Stack& stack) {
  const BuildKey key = question_key({pin, asking_target(stack)}, Workshop::Step::requirements);
  const auto task =
      std::make_shared<std::packaged_task<void()>>([this, pin, stack] { ask_both(pin, stack); });
  const std::scoped_lock guard(mutex_);
  if (may_overlap() && asked_ahead_.try_emplace(key.inputs, task->get_future()).second)
    askers_.post([task] { (*task)(); });
}

std::vector<Requirement> Builder::further_requirements(const Pin& pin, const Stack& stack) {
  Interview interview{pin, asking_target(stack)};
  std::unique_lock guard(mutex_);
  const std::shared_future<void>* ahead =
      lookup(asked_ahead_, question_key(interview, Workshop::Step::requirements).inputs);
  guard.unlock();
  if (ahead != nullptr) ahead->wait();
  return requirements_in(ask(interview, Workshop::Step::requirements), pin);
}

PackageMetadata Builder::backend_metadata(const Pin& pin, const Stack& stack) {
  Interview interview{pin, asking_target(stack)};
  const std::string& text = ask(interview, Workshop::Step::metadata);
  try {
    return PackageMetadata::parse(text);
  } catch (const Error& failure) {
    throw refusal("the build backend of {} gave bad metadata: {}", label_of(pin), failure.what());
  }
}

const Compiler& Builder::compiler_for(const BuildTarget& target) {
  static const Compiler provided{.identity = "provided"};
  if (target.provided("gcc") != nullptr) return provided;
  const std::scoped_lock guard(mutex_);
  const auto [known, is_new] = compilers_.try_emplace(target.gcc());
  if (is_new) known->second = host_compiler_for(inherited_, target.gcc());
  return known->second;
}

// Less those that its build requirements are built from.
std::vector<LockedFile> Builder::environment_files(const Pin& pin, const BuildTarget& target) const {
  std::vector<LockedFile> files;
  for (const char* name : {"python", "gcc"}) {
    if (const Pin* program = target.provided(name)) append(files, files_to_fetch(*program));
  }
  for (const Pin& requirement : pin.build_requirements) {
    if (requirement.is<Pin::Wheel>() && !requirement.files().empty())
      files.push_back(requirement.files().front());
  }
  if (const auto cuda = target.cuda_for(tools_.catalog, pin)) append(files, cuda->files());
  std::ranges::sort(files, {}, &LockedFile::sha256);
  files.erase(std::ranges::unique(files, {}, &LockedFile::sha256).begin(), files.end());
  return files;
}

BuildEnvironment Builder::environment_for(const Pin& pin, const BuildTarget& target) {
  if (std::ranges::find(pin.build_requirements, kHooksPackage, &Pin::name) == pin.build_requirements.end()) {
    throw refusal("the build requirements of {} lack {}", label_of(pin), kHooksPackage)
        .with_hint("Run `cuprov resolve --upgrade`.");
  }
  if (!target.python && target.provided("python") == nullptr) {
    throw refusal("the build backend of {} needs Python {}, and this machine has none", label_of(pin),
                  target.platform.python.str())
        .with_hint("Add `provide: [python]` to cuprov.yaml.");
  }
  BuildEnvironment environment{
      .python = target.python, .compiler = compiler_for(target), .variables = inherited_};
  if (const BuildSettings* settings = lookup(project_.builds, pin.name))
    environment.stated_variables = settings->variables;
  for (const char* name : {"python", "gcc"}) {
    if (const Pin* program = target.provided(name)) environment.provided.push_back(program);
  }
  for (const Pin& requirement : pin.build_requirements) {
    if (requirement.is_built()) {
      const CachedWheel built = find_or_build(requirement, target);
      environment.entries[built.file.sha256] = unpack(built);
      environment.wheels.emplace_back(&requirement, built.file.sha256);
    } else if (requirement.is<Pin::Wheel>() && !requirement.files().empty()) {
      environment.wheels.emplace_back(&requirement, requirement.files().front().sha256);
    }
  }
  environment.cuda = target.cuda_for(tools_.catalog, pin);
  environment.entries.merge(trees_.unpacked(environment_files(pin, target), tools_.transport, abandoned()));
  return environment;
}

BuildKey Builder::key(const Pin& pin, const BuildTarget& target) {
  const std::scoped_lock guard(mutex_);
  return key_of(build_inputs(tools_.catalog, pin, target, project_, trees_), compiler_for(target).identity);
}

std::optional<CachedWheel> Builder::find(const BuildKey& key, Progress& progress) {
  if (const std::scoped_lock guard(mutex_); found_.contains(key.inputs)) return found_.at(key.inputs);
  const BuildCache own(tools_.store.builds());
  if (policy_.cache.empty()) return own.find(key, progress);
  if (auto wheel = BuildCache(policy_.cache).find(key, progress)) return wheel;
  const bool is_read_only = is_folder(policy_.cache) && ::access(policy_.cache.c_str(), W_OK) != 0;
  return is_read_only ? own.find(key, progress) : std::nullopt;
}

// What a read-only --build-cache lacks is kept in the store.
BuildCache Builder::writable_cache() {
  const Store& store = trees_.writable_store();
  if (!policy_.cache.empty()) {
    if (BuildCache(policy_.cache).is_writable()) return BuildCache(policy_.cache);
    if (!is_folder(policy_.cache))
      throw input_error("--build-cache: {} is not a folder, and cannot be made", policy_.cache.string());
  }
  if (!BuildCache(store.builds()).is_writable()) throw file_error("write", store.builds());
  return BuildCache(store.builds());
}

bool Builder::is_cached(const Pin& pin, const BuildTarget& target) {
  const std::scoped_lock guard(mutex_);
  Progress silent;
  const BuildKey wanted = key(pin, target);
  const auto wheel = find(wanted, silent);
  if (wheel) found_[wanted.inputs] = *wheel;
  return wheel.has_value();
}

std::vector<LockedFile> Builder::files_needed(const Pin& pin, const BuildTarget& target) {
  if (policy_.no_build || is_cached(pin, target)) return {};
  std::vector<LockedFile> files = environment_files(pin, target);
  files.insert(files.end(), pin.files().begin(), pin.files().end());
  for (const Pin& requirement : pin.build_requirements) {
    if (requirement.is_built()) append(files, files_needed(requirement, target));
  }
  return files;
}

bool Builder::may_overlap() const {
  if (policy_.cache.empty()) return true;
  const mode_t access = Sharing(policy_.cache).access();
  return access == Sharing(tools_.store.folder()).access();
}

fs::path Builder::run_build(const Workshop& workshop, const Pin& pin, const BuildTarget& target) {
  try {
    return workshop.output() / fs::path(workshop.call(Workshop::Step::build)).filename();
  } catch (const BackendFailure& failure) {
    const Strings lacking = lacking_requirements(workshop, pin, target.platform);
    if (lacking.empty()) throw;
    throw Error(failure).with_hint(fmt::format("Its backend also asks for {0}. Add `build: {{{1}: "
                                               "{{requires: [{0}]}}}}` to cuprov.yaml. The whole log "
                                               "is {2}",
                                               join(lacking, ", "), pin.name, workshop.log().string()));
  }
}

fs::path Builder::finished(const Workshop& workshop, const Pin& pin, const fs::path& built,
                           const BuildEnvironment& environment) {
  fs::path wheel;
  try {
    if (!is_file(built) || !WheelName::parse(built.filename().string()))
      throw input_error("its backend made no wheel");
    wheel = finish_wheel(workshop, built,
                         is_editable(pin) ? &trees_.files_of(std::get<Pin::Path>(pin.content)) : nullptr);
  } catch (const Error& failure) {
    if (failure.kind() == Error::Kind::external) throw;
    throw refusal("the build of {} {} cannot be used: {}", pin.name, pin.version.str(), failure.what())
        .with_hint(failure.hint());
  }
  // Such a build is not kept: its cause may be a swallowed error that the next attempt does not meet.
  try {
    if (environment.cuda && environment.cuda->compiles_now)
      check_uses_cuda(tools_.catalog, pin, workshop.unpacked());
  } catch (const Error& failure) {
    throw Error(failure).with_hint(
        fmt::format("{} The whole log is {}", failure.hint(), workshop.log().string()));
  }
  return wheel;
}

CachedWheel Builder::find_or_build(const Pin& pin, const BuildTarget& target) {
  const BuildKey wanted = key(pin, target);
  return wheels_.get(wanted.inputs, [&] {
    const auto cached = find(wanted, tools_.progress());
    if (!cached) return build(pin, target, wanted);
    tools_.progress().detail(fmt::format("Using the cached build of {} {}", pin.name, pin.version.str()));
    return *cached;
  });
}

CachedWheel Builder::build(const Pin& pin, const BuildTarget& target, const BuildKey& wanted) {
  Progress& progress = tools_.progress();
  const std::string release = fmt::format("{} {}", pin.name, pin.version.str());
  if (policy_.no_build) {
    throw refusal("{} must be built from source, which --no-build forbids", release)
        .with_hint("Leave that flag out, or name a --build-cache that holds this build.");
  }
  BuildEnvironment environment = environment_for(pin, target);
  const BuildCache cache = writable_cache();
  const FileLock claim =
      cache.lock(wanted, [&] { progress.note("Waiting for another cuprov that is building " + release); });
  if (Progress silent; auto cached = cache.find(wanted, silent)) return *cached;
  const fs::path log = cache.start_log(wanted);
  // It may wait for another process, which must not happen during a turn.
  Workshop workshop(trees_.writable_store(), pin, wanted.inputs, log, progress, abandoned());
  const bool is_heavy = environment.cuda || builds_against_gpu_package(pin);
  std::optional<BuildTurns::Turn> turn(std::in_place, turns_, is_heavy, abandoned());
  if (environment.cuda)
    environment.jobs = jobs_for(*environment.cuda, environment.stated_variables, tools_.environment);
  workshop.furnish(tools_.catalog, target.stack, trees_, environment);
  if (!is_heavy && workshop.compiles()) turn.emplace(turns_, true, abandoned());
  const auto began = std::chrono::steady_clock::now();
  const std::string how = environment.cuda && pin.cuda_build
                              ? fmt::format(" {}, in {}", environment.cuda->describe(target.stack),
                                            counted(environment.jobs, "job"))
                              : "";
  progress.note(fmt::format("Building {}{}{}", release, is_editable(pin) ? " (editable)" : "", how));
  progress.detail("Its log is " + log.string());
  const fs::path built = finished(workshop, pin, run_build(workshop, pin, target), environment);
  Node inputs = build_inputs(tools_.catalog, pin, target, project_, trees_);
  CachedWheel kept = cache.keep(wanted, built, inputs.set("compiler", environment.compiler.identity));
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  progress.note(fmt::format("Built {} in {:.1f} s", release, took.count()));
  return kept;
}

StoreEntry Builder::unpack(const CachedWheel& wheel) {
  Progress silent;
  const Transport local{tools_.transport.http,
                        [&](const LockedFile&) { return Url::parse(wheel.path.string()); }, &silent};
  return trees_.unpacked({wheel.file}, local).at(wheel.file.sha256);
}

// Only a recipe vouches for a CUDA source.
void Builder::check_recipe(const Pin& pin) const {
  if (pin.cuda_build && pin.unjudged.empty() && !tools_.catalog.extensions().has(pin.name)) {
    throw input_error("{} was locked with a recipe, which this run lacks", pin.name)
        .with_hint("Give the same --recipes or CUPROV_RECIPES as for `cuprov resolve`.");
  }
}

std::pair<CachedWheel, StoreEntry> Builder::wheel(const Pin& pin, const BuildTarget& target) {
  CachedWheel built = find_or_build(pin, target);
  StoreEntry entry = unpack(built);
  Strings overridden;
  for (const Requirement& requirement : project_.overrides) overridden.push_back(requirement.name);
  check_against_lock(pin, built.file.name, entry, target.stack.pins, overridden, target.platform);
  check_against_targets(pin, entry, target.platform.cpu, target.targets);
  if (const auto cuda = target.cuda_for(tools_.catalog, pin)) {
    if (cuda->compiles_now) check_uses_cuda(tools_.catalog, pin, entry.root);
    check_gpu_code(tools_.catalog, pin, entry, target.stack, target.targets, tools_.progress());
  }
  return {std::move(built), std::move(entry)};
}

std::size_t Builder::save_trees(const Pin& pin, const fs::path& folder) {
  const std::scoped_lock guard(mutex_);
  const auto* git = std::get_if<Pin::Git>(&pin.content);
  std::size_t saved = git != nullptr && trees_.save(*git, folder) ? 1 : 0;
  for (const Pin& requirement : pin.build_requirements) saved += save_trees(requirement, folder);
  return saved;
}

std::vector<LockedFile> files_to_fetch(const Pin& pin) {
  std::vector<LockedFile> files(pin.files().begin(), pin.files().end());
  for (const Pin& requirement : pin.build_requirements) append(files, files_to_fetch(requirement));
  return files;
}

}  // namespace cuprov
