#include "foreign/foreign_file.h"

#include "catalog/catalog.h"
#include "foreign/environment_report.h"
#include "foreign/file_kind.h"
#include "net/url.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Of two pins the first stays: such a file installs nothing, or they are in extras that nobody combines.
void narrow(ForeignPackage& package, const ForeignPackage& mention) {
  Requirement& wish = package.requirement;
  const Specifier& other = mention.requirement.specifier;
  const auto own = wish.specifier.pinned();
  if (own && other.pinned() && !other.contains(*own) && !wish.specifier.contains(*other.pinned()))
    package.rival_pin = other.pinned();
  if (!own && !other.empty()) {
    const bool replaces = wish.specifier.empty() || other.pinned();
    wish.specifier = replaces ? other : Specifier::parse(wish.specifier.str() + "," + other.str());
  }
  for (const std::string& extra : mention.requirement.extras) add_once(wish.extras, extra);
  if (wish.url.empty()) wish.url = mention.requirement.url;
  if (package.variant.empty()) package.variant = mention.variant;
}

}  // namespace

Version nearest_admitted(const Specifier& range, const Version& wanted) {
  for (std::uint64_t distance = 0; distance <= 8; ++distance) {
    for (const std::uint64_t minor :
         {wanted.minor() - std::min(distance, wanted.minor()), wanted.minor() + distance}) {
      if (admits_python(range, Version(3, minor))) return distance == 0 ? wanted : Version(3, minor);
    }
  }
  return wanted;
}

void ForeignSet::merge_mentions() {
  std::map<std::string, std::size_t> places;
  for (ForeignPackage& mention : std::exchange(packages, {})) {
    const auto [place, is_new] = places.try_emplace(mention.requirement.name, packages.size());
    if (is_new) {
      packages.push_back(std::move(mention));
    } else {
      narrow(packages[place->second], mention);
    }
  }
  for (const ForeignPackage& constraint : constraints) {
    if (const std::size_t* place = lookup(places, constraint.requirement.name))
      narrow(packages[*place], constraint);
  }
}

UnjudgedList ForeignSet::doubts(const Catalog& catalog) const {
  UnjudgedList all = unread;
  for (const auto& [name, place] : removed) {
    if (name.find_first_of("$`") != std::string::npos || catalog.role_of(normal_name(name)) == Role::library)
      add_once(all, {place, fmt::format("what still needs {} is not followed", name)});
  }
  return all;
}

std::string without_credentials(const std::string& location) {
  static const Pattern secrets(R"((://)[^/\s]*@|\?\S*)");
  return secrets.replace_all(location, "\\1");
}

std::string variant_in_url(const std::string& url) {
  static const Pattern folder(R"(/(cu\d{3}|cpu|rocm[\d.]+|xpu)(?:/|$))");
  // As in cu118/torch2.4/, which holds extensions for that torch, and not torch.
  static const Pattern extensions(R"(/(torch\d))");
  return extensions.capture(url) ? "" : folder.capture(url).value_or("");
}

std::string IndexChoice::variant_of_index(const std::string& url) {
  // These pages list every variant at once, ROCm's too.
  static const Pattern mixed_page(R"(/(torch_\w+\.html)$)");
  const std::string variant = variant_in_url(url);
  return variant.empty() && mixed_page.capture(url) ? std::string(kUnknownVariant) : variant;
}

void IndexChoice::add_extra(const std::string& url) {
  const std::string variant = variant_of_index(url);
  if (extra_ != kUnknownVariant) extra_ = variant == kUnknownVariant ? variant : std::max(extra_, variant);
}

std::string IndexChoice::variant() const {
  if (main_ == kUnknownVariant || extra_ == kUnknownVariant) return std::string(kUnknownVariant);
  return std::max(main_, extra_);
}

ForeignPackage package_at(Requirement requirement, const std::string& location) {
  const auto wheel = WheelName::at(location);
  if (wheel) requirement.name = wheel->project;
  requirement.specifier = wheel ? Specifier::parse("==" + wheel->version.str()) : Specifier();
  requirement.url = wheel ? "" : location;
  return {std::move(requirement), variant_in_url(location)};
}

ForeignPackage package_for(const Requirement& requirement) {
  return requirement.url.empty() ? ForeignPackage{requirement} : package_at(requirement, requirement.url);
}

ForeignFile parse_foreign_file(const std::string& text, const fs::path& path, const Platform& platform) {
  const FileKind kind = kind_of_file(path, text);
  if (kind == FileKind::dockerfile) return parse_dockerfile(text, path, platform);
  if (kind == FileKind::report) return parse_environment_report(text, path, platform);
  if (trim(text).empty()) return {.sets = {{.unread = {{path.string(), "it is empty"}}}}};
  if (kind == FileKind::lock) return parse_toml_file(text, path, platform);
  if (kind != FileKind::requirements) throw input_error("{} is no lock, freeze or Dockerfile", path.string());
  return parse_requirements_file(text, path, platform);
}

ForeignFile parse_for_admitted_python(const std::string& text, const fs::path& path, Platform& platform) {
  ForeignFile file = parse_foreign_file(text, path, platform);
  const Version python = nearest_admitted(file.python, platform.python);
  if (python == platform.python) return file;
  platform.python = python;
  return parse_foreign_file(text, path, platform);
}

}  // namespace cuprov
