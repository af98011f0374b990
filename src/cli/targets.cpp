#include "cli/targets.h"

#include "machine/machine_file.h"

namespace cuprov::cli {
namespace {

const std::map<std::string, std::string>& machine_flags() {
  static const std::map<std::string, std::string> keys{
      {"os", "os"}, {"arch", "arch"}, {"glibc", "glibc"}, {"gcc", "gcc"}, {"python-version", "python"}};
  return keys;
}

Target flag_target(Session& session, const std::string& gpu, const std::string& driver) {
  Node mapping = Node::map();
  const auto put = [&](const std::string& flag, const std::string& key, const std::string& value) {
    Node node(value);
    node.locate(std::make_shared<const std::string>("--" + flag), 0);
    if (!value.empty()) mapping.set(key, node);
  };
  put("gpu", "gpu", gpu);
  put("driver", "driver", driver);
  for (const auto& [flag, key] : machine_flags()) put(flag, key, session.arguments.value(flag));
  return parse_target(session.catalog().hardware(), mapping);
}

}  // namespace

void amend_targets(Session& session, Targets& targets, bool with_driver) {
  const Target flags = flag_target(session, "", with_driver ? session.arguments.value("driver") : "");
  for (Target& target : targets) {
    if (flags.driver) {
      target.driver = flags.driver;
      target.driver_cuda.reset();
      complete_target(session.catalog().hardware(), target);
    }
    if (session.arguments.has("os")) {
      target.wsl = flags.wsl;
      target.managed_access.reset();
    }
    target.image.fill_from(std::exchange(target.image, flags.image));
  }
}

Targets flag_targets(Session& session) {
  const Strings gpus = session.arguments.values("gpu");
  const Strings drivers = session.arguments.values("driver");
  const bool one_gpu = gpus.size() == 1 && drivers.size() > 1;
  if (drivers.size() > 1 && drivers.size() != gpus.size() && !one_gpu) {
    throw input_error("{} do not pair with {}", counted(drivers.size(), "--driver flag"),
                      counted(gpus.size(), "--gpu flag"));
  }
  Targets machines;
  for (std::size_t index = 0; index < (one_gpu ? drivers.size() : gpus.size()); ++index) {
    machines.push_back(flag_target(session, gpus[one_gpu ? 0 : index],
                                   drivers.empty() ? "" : drivers[std::min(index, drivers.size() - 1)]));
    if (machines.back().gpus.empty())
      throw input_error("--gpu: '{}' names no GPU", gpus[one_gpu ? 0 : index]);
  }
  for (const std::string& path : session.arguments.values("machine")) {
    Targets listed = read_machines(session.catalog().hardware(), path);
    amend_targets(session, listed, gpus.empty());
    append(machines, listed);
  }
  return collapse_targets(machines);
}

Targets project_targets(Session& session) {
  if (!session.project().targets.empty()) return session.project().targets;
  return session.lock() != nullptr ? session.lock()->targets : Targets{};
}

Targets detected_targets(Session& session) {
  Detection detection = detect_machine(session.catalog().hardware(), session.environment);
  if (!detection.has_gpu()) return {};
  for (const std::string& note : detection.notes) session.console.note(note);
  detection.target.name.clear();
  return collapse_targets({detection.target});
}

Targets any_targets(Session& session) {
  Targets targets = flag_targets(session);
  if (!targets.empty()) return targets;
  targets = project_targets(session);
  if (targets.empty()) targets = detected_targets(session);
  amend_targets(session, targets, true);
  return targets;
}

bool has_amending_flags(const Session& session) {
  return session.arguments.has("driver") || std::ranges::any_of(machine_flags(), [&](const auto& flag) {
           return session.arguments.has(flag.first);
         });
}

Project project_with_flags(Session& session) {
  Project project = session.project();
  if (const auto python = flag_target(session, "", "").image.python) project.python = python;
  return project;
}

Error no_target_error() {
  return input_error("this machine has no GPU to detect, and no target is declared")
      .with_hint("Name the machine that will run this, in cuprov.yaml:\n"
                 "         targets:\n"
                 "           desk: {gpu: RTX 5090, driver: \"575.57.08\"}\n"
                 "       or with --gpu 5090 --driver 575.57.08, or with --machine FILE,\n"
                 "       where FILE is what `cuprov detect` prints there.");
}

Targets joined(Targets targets, const Targets& more) {
  for (Target target : more) {
    if (std::ranges::any_of(targets, [&](const Target& other) { return other.same_machine(target); }))
      continue;
    const std::string stem = target.name;
    for (int copy = 2; contains(target_names(targets), target.name); ++copy)
      target.name = fmt::format("{}-{}", stem, copy);
    targets.push_back(std::move(target));
  }
  std::ranges::sort(targets, {}, &Target::name);
  return targets;
}

}  // namespace cuprov::cli
