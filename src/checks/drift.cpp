#include "checks/drift.h"

namespace cuprov {

PackageVersions versions_in(const PythonEnvironment& python) {
  PackageVersions versions;
  for (const Distribution& package : python.distributions) versions.emplace(package.name, package.version);
  return versions;
}

std::optional<Finding> drift_from_lock(const Catalog& catalog, const Stack& stack,
                                       const PackageVersions& found, const std::string& where,
                                       bool is_incidental) {
  Strings differences;
  for (const Pin& pin : stack.pins) {
    const Version* other =
        pin.is_package() && pin.is_gpu && !pin.is<Pin::Path>() ? lookup(found, pin.name) : nullptr;
    if (other == nullptr || *other == pin.wheel_version()) continue;
    const Version shown = wheel_member(catalog, pin.name, *other, stack.cpu).version;
    if (shown == pin.version) continue;
    differences.insert(catalog.role_of(pin.name) == Role::library ? differences.end() : differences.begin(),
                       fmt::format("{} {} in place of {}", pin.name, shown.str(), pin.version.str()));
  }
  if (differences.empty()) return std::nullopt;
  constexpr std::size_t kMostShown = 4;
  const auto is_project = [](const Pin& pin) {
    const auto* path = std::get_if<Pin::Path>(&pin.content);
    return path != nullptr && path->source.path == ".";
  };
  // Such a prefix is all that the project needs, and the other environment may be a left-over.
  if (is_incidental && std::ranges::any_of(stack.pins, is_project)) {
    return Finding{Cause::toolkit_framework_mismatch, Severity::warning,
                   fmt::format("{} differs from cuprov.lock: it has {}.", where,
                               shortened_list(differences, kMostShown)),
                   "Use `cuprov run` without uv, or run `cuprov export uv --write && uv sync`."};
  }
  return Finding{
      Cause::toolkit_framework_mismatch, Severity::error,
      fmt::format("{} differs from cuprov.lock: it has {}.", where, shortened_list(differences, kMostShown)),
      "Run `cuprov export uv --write && uv sync`, or for pip, install with the file from `cuprov "
      "export constraints`."};
}

std::optional<PythonEnvironment> uv_environment(const fs::path& root, const Environment& environment) {
  const std::string chosen = environment.get("UV_PROJECT_ENVIRONMENT");
  const fs::path prefix = root / (chosen.empty() ? ".venv" : chosen);
  const Paths sites = glob_below(prefix, "lib/python3*/site-packages");
  if (sites.empty()) return std::nullopt;
  PythonEnvironment found = environment_in(sites);
  found.prefix = prefix;
  return found;
}

}  // namespace cuprov
