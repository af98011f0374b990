#include "adopt/stray_advice.h"

#include "adopt/guide_pages.h"
#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

std::optional<GuidePage> page_with_commands(const Checkout& checkout, const std::string& file) {
  static const Pattern prose(R"((?i)(\.md|\.rst)$)");
  static const Pattern script(R"((?i)((?:install|setup|env)[^/]*\.sh|dockerfile[^/]*)$)");
  static const Pattern unrelated(R"((?i)(contribut|faq|trouble|change|deploy))");
  const bool is_aside = lies_aside(file) && !lowercase(file).starts_with("doc");
  if (is_aside || is_vendored(file) || checkout.submodule_of(file) != nullptr || names_other_platform(file) ||
      unrelated.capture(file))
    return std::nullopt;
  if (prose.capture(file)) return GuidePage{file, GuidePage::Kind::all_about_installing};
  return script.capture(file) ? std::optional(GuidePage{file, GuidePage::Kind::script}) : std::nullopt;
}

// A command, a page of wheels for one release, or a list of versions that has the Python too.
Strings release_mentions(const Inquiry& inquiry, const std::string& page) {
  static const Pattern wheel_page(R"(/([a-z]+)-?(\d\.\d+)(?:\.\d+)?(?:/|(?:\+|%2B)cu\d+\.html))");
  const auto is_asked_for = [&](const std::string& word) { return inquiry.asks_for(normal_name(word)); };
  Strings mentions;
  for (const std::string& line : split(replace_all(page, "\\\n", " "), '\n')) {
    if (is_for_others(line) || !(is_install_command(line) || python_in_prose(line))) continue;
    mentions.push_back(line);
    for (const auto& match : wheel_page.search_all(line)) {
      if (std::ranges::any_of(words(line, " \"'=<>["), is_asked_for))
        mentions.push_back(fmt::format("{} {}", match[1], match[2]));
    }
  }
  return mentions;
}

}  // namespace

std::optional<AdvisedPackage> stray_command_for(const Inquiry& inquiry, const std::string& package) {
  for (const std::string& file : inquiry.checkout.files()) {
    if (depth_of(file) > 1) break;
    const auto page = page_with_commands(inquiry.checkout, file);
    if (!page) continue;
    for (AdvisedPackage& one : packages_advised_on(inquiry.catalog, inquiry.checkout, *page)) {
      if (one.ask.source) one.ask.requirement.name = package_built_from(inquiry.catalog, one.ask);
      if (one.ask.requirement.name == package) return std::move(one);
    }
  }
  return std::nullopt;
}

std::vector<TriedRelease> stray_releases(const Inquiry& inquiry) {
  const auto is_of_family = [&](const AdvisedPackage& one) {
    return !family_of(inquiry.catalog, one.ask.requirement.name).empty();
  };
  // A package's pages are long, and name releases for many reasons. A step for the framework has had its say.
  if (inquiry.includes_package() || std::ranges::any_of(inquiry.instructions.packages, is_of_family))
    return {};
  Strings pages{readme_of(inquiry.checkout)};
  for (const std::string& page : inquiry.instructions.read) add_once(pages, page);
  Strings all;
  std::string first;  // that names any
  for (const std::string& page : pages) {
    append(all, release_mentions(inquiry, inquiry.checkout.text_of(page)));
    if (first.empty() && !releases_named_in(inquiry.catalog, all, page).empty()) first = page;
  }
  return releases_named_in(inquiry.catalog, all, first);
}

}  // namespace cuprov
