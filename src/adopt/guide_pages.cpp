#include "adopt/guide_pages.h"

#include "adopt/naming.h"
#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kMostLinks = 6;

// Of translations the English one, since its words for "optional" are known best.
std::string first_file(const Checkout& checkout, const Pattern& pattern) {
  static const Pattern language(R"((?i)/([a-z]{2})(?:[_-][a-z]{2})?/)");
  std::string translation;
  for (const std::string& file : checkout.files()) {
    if (!pattern.capture(file) || names_other_platform(file)) continue;
    if (lowercase(language.capture(file).value_or("en")) == "en") return file;
    if (translation.empty()) translation = file;
  }
  return translation;
}

// A page in a folder of code is about that part alone, unless the link says that it is about installing.
Strings linked_pages(const Checkout& checkout) {
  // A leading slash stands for the repository's root.
  static const Pattern link(R"((?i)\[([^\]\n]*)\]\(/?([\w.-][\w./-]*\.(?:md|rst))(?:#[^)]*)?\))");
  static const Pattern central(R"((?i)^(docs?/|[^/]*$))");
  static const Pattern unrelated(
      R"((?i)(readme[._-]\w+[._-]|contribut|eval|data|faq|trouble|change|docker|deploy))");
  const std::string readme = checkout.text_of(readme_of(checkout));
  Strings pages;
  for (const auto& match : link.search_all(readme)) {
    const std::string file = file_in(".", std::string(match[2]));
    if (checkout.has(file) && (central.capture(file) || is_about_installing(match[1])) &&
        !unrelated.capture(file) && !names_other_platform(file) && pages.size() < kMostLinks)
      add_once(pages, file);
  }
  return pages;
}

}  // namespace

std::string readme_of(const Checkout& checkout) {
  static const Pattern readme(R"((?i)^(readme)(?:\.md|\.rst|\.txt)?$)");
  return first_file(checkout, readme);
}

std::vector<GuidePage> guide_pages(const Checkout& checkout) {
  using Kind = GuidePage::Kind;
  static const Pattern guide(R"((?i)^(?:(?:docs?|assets)/(?:\w+/){0,3})?(install)(?:ation)?\.(?:md|rst)$)");
  static const Pattern primer(
      R"((?i)^(?:docs?/(?:en/|source/){0,2})?(get(?:ting)?[_-]started|setup)\.(?:md|rst)$)");
  static const Pattern script(
      R"((?i)^(?:scripts/|_)?(install|setup)(?:[_/-]?(?:env|conda|deps)\w*|_\w+)?\.sh$)");
  std::vector<GuidePage> pages{{readme_of(checkout)},
                               {first_file(checkout, guide), Kind::all_about_installing},
                               {first_file(checkout, primer)},
                               {first_file(checkout, script), Kind::script}};
  for (const std::string& file : linked_pages(checkout))
    pages.push_back({file, has_text(lowercase(file), "install") ? Kind::all_about_installing : Kind::linked});
  std::erase_if(pages, [](const GuidePage& page) { return page.file.empty(); });
  return pages;
}

}  // namespace cuprov
