#include "adopt/offered_releases.h"

#include "adopt/wording.h"

namespace cuprov {
namespace {

// Conda's pins end in ".*".
std::optional<Version> advised_release(const AdvisedPackage& package) {
  const std::string pin = package.ask.requirement.specifier.str();
  const auto release =
      pin.starts_with("==") ? Version::try_parse(replace_all(pin.substr(2), ".*", "")) : std::nullopt;
  return release ? std::optional(release->without_local()) : std::nullopt;
}

}  // namespace

void keep_newest_alternative(const Catalog& catalog, Instructions& instructions, std::size_t first_command) {
  std::vector<std::size_t> outdone;
  for (const AdvisedPackage& one : instructions.packages) {
    const std::string& name = one.ask.requirement.name;
    const auto release = advised_release(one);
    if (one.command < first_command || !release || catalog.role_of(name) != Role::framework) continue;
    const auto is_newer = [&](const AdvisedPackage& other) {
      if (other.command < first_command || other.ask.requirement.name != name) return false;
      if (advised_release(other)) return advised_release(other) > release;
      return one.cuda_rank > 0 && other.cuda_rank > one.cuda_rank;
    };
    if (std::ranges::any_of(instructions.packages, is_newer)) outdone.push_back(one.command);
  }
  for (AdvisedPackage& one : instructions.packages) {
    if (std::ranges::count(outdone, one.command) == 0) continue;
    if (catalog.role_of(one.ask.requirement.name) != Role::ordinary) one.ask.requirement.specifier = {};
  }
}

void open_example(const Catalog& catalog, Instructions& instructions, std::size_t first_command,
                  const std::string& page) {
  const bool is_first = instructions.tried.empty();
  for (AdvisedPackage& one : instructions.packages) {
    Requirement& request = one.ask.requirement;
    if (one.command < first_command || catalog.role_of(request.name) != Role::framework) continue;
    const auto floor = floor_in_prose(page, request.name);
    if (const auto release = advised_release(one)) {
      one.remark = fmt::format("its {} is only an example", release->str());
      if (is_first)
        instructions.tried.push_back(
            {{.name = request.name, .specifier = request.specifier}, "the example in " + one.file});
    }
    request.specifier = floor ? Specifier::parse(">=" + floor->str()) : Specifier();
  }
}

}  // namespace cuprov
