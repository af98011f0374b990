#include "adopt/left_out_lists.h"

#include "util/pattern.h"

namespace cuprov {
namespace {

// A package's file reads a list in ways of its own. It then names it, and asks for all that it holds.
bool takes_all_of(const Inquiry& inquiry, const PackageList& taken, const std::string& file) {
  const auto listing = std::ranges::find(inquiry.passed_over, file, &PackageList::file);
  const auto is_asked = [&](const Ask& ask) {
    return std::ranges::any_of(
        taken.requests, [&](const Ask& known) { return known.requirement.str() == ask.requirement.str(); });
  };
  return listing != inquiry.passed_over.end() && !listing->requests.empty() &&
         std::ranges::all_of(listing->requests, is_asked) &&
         has_text(inquiry.checkout.text_of(taken.file()), fs::path(file).filename().string());
}

// Many folders have a requirements.txt, so that name alone does not tell.
bool may_read(const Checkout& checkout, const PackageList& taken, const std::string& file) {
  const std::string name = fs::path(file).filename();
  return taken.kind == PackageList::Kind::package && lies_below(file, folder_of(taken.file())) &&
         has_text(checkout.text_of(taken.file()), name == "requirements.txt" ? file : name);
}

}  // namespace

Strings files_reached_from(const Checkout& checkout, const std::string& start) {
  static const Pattern reference(R"((?m)^[ \t]*(?:- +)?(?:-r|--requirement)[ =]*(?:file:)?(\S+))");
  Strings files{start};
  for (std::size_t at = 0; at < files.size(); ++at) {
    const std::string text = checkout.text_of(files[at]);
    const std::string folder = folder_of(files[at]);
    for (const auto& match : reference.search_all(text))
      add_once(files, file_in(folder, std::string(match[1])));
  }
  return files;
}

void report_left_out(Inquiry& inquiry, const std::vector<LeftOutList>& lists) {
  constexpr std::size_t kMostShown = 4;
  std::map<std::string, Strings> reached;
  for (const PackageList& taken : inquiry.included) {
    Strings& files = reached[taken.file()] = files_reached_from(inquiry.checkout, taken.file());
    for (const LeftOutList& list : lists) {
      if (takes_all_of(inquiry, taken, list.file))
        append(files, files_reached_from(inquiry.checkout, list.file));
    }
  }
  // One that the main list reads shares that one's fate.
  const auto main_list = std::ranges::find(lists, "requirements.txt", &LeftOutList::file);
  const Strings parts =
      main_list == lists.end() ? Strings{} : files_reached_from(inquiry.checkout, main_list->file);
  std::map<std::string, Strings> by_reason;
  std::map<std::string, Strings> by_package;  // that may read them, for an extra or by default
  for (const LeftOutList& list : lists) {
    const auto reader = std::ranges::find_if(inquiry.included, [&](const PackageList& taken) {
      return contains(reached.at(taken.file()), list.file);
    });
    if (reader != inquiry.included.end()) {
      inquiry.survey.choices.push_back(fmt::format("{} applies through {}.", list.file, reader->file()));
      continue;
    }
    const auto namer = std::ranges::find_if(inquiry.included, [&](const PackageList& taken) {
      return may_read(inquiry.checkout, taken, list.file);
    });
    if (namer != inquiry.included.end()) {
      by_package[namer->file()].push_back(list.file);
    } else {
      by_reason[contains(parts, list.file) ? main_list->why : list.why].push_back(list.file);
    }
  }
  for (const auto& [package, files] : by_package)
    inquiry.survey.choices.push_back(
        fmt::format("It is up to {} to read {}.", package, shortened_list(files, kMostShown)));
  for (const auto& [why, files] : by_reason) {
    inquiry.survey.choices.push_back(
        fmt::format("Left out {}: {}.", shortened_list(files, kMostShown),
                    files.size() > 1 && why.starts_with("it ") ? "each" + why.substr(2) : why));
  }
}

}  // namespace cuprov
