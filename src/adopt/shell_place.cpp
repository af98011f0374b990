#include "adopt/shell_place.h"

#include "adopt/script_words.h"
#include "adopt/source_names.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

std::string letters_of(std::string_view text) {
  std::string letters = lowercase(text);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

}  // namespace

ShellPlace::ShellPlace(const Catalog& catalog, const Checkout& checkout, const std::string& own_name)
    : catalog_(catalog), checkout_(checkout) {
  static const Pattern remote(R"(\burl\s*=\s*(\S+))");
  for (const std::string& name : {own_name, checkout.root().filename().string(),
                                  last_part(remote.capture(checkout.text_of(".git/config")).value_or(""))})
    own_names_.push_back(letters_of(name));
}

void ShellPlace::learn_names_from(const std::string& page) {
  static const Pattern title(R"((?m)^(?:# |<h1[^>]*>)(.*))");
  static const Pattern clone(R"(git clone .*?((?:\w+://|git@)[^\s`]+))");
  const Strings title_words = words(title.capture(page).value_or(""), " :");
  for (const auto& match : clone.search_all(page)) {
    const std::string name = last_part(std::string(match[1]));
    if (!title_words.empty() && letters_of(title_words.front()) == letters_of(name))
      own_names_.push_back(letters_of(name));
    clones_itself_ = clones_itself_ || is_own(name);
  }
  static const Pattern release(R"(\bcd (\S+)\s+(?:&& )?git checkout (?:tags/)?v?\d)");
  for (const auto& match : release.search_all(page)) held_clones_.push_back(last_part(std::string(match[1])));
}

bool ShellPlace::is_own(const std::string& name) const {
  return !letters_of(name).empty() && contains(own_names_, letters_of(name));
}

// A project often has a folder of code that is named like itself.
void ShellPlace::change_folder(const std::string& written) {
  const std::string name = tidy_path(written);
  const bool enters_checkout = std::exchange(fresh_clone_, "") == name ||
                               (here_.path == "." && is_own(name) && checkout_.has(name + "/__init__.py"));
  here_ = enters_checkout ? ShellFolder{} : find(written);
}

bool ShellPlace::follow_git(const Strings& command, bool is_in_script) {
  static const Pattern like_scp(R"(^git@([\w.-]+):/?)");
  const Strings operands = operands_of(command, 2, words("-b --branch --depth -j --jobs"));
  if (operands.empty()) return false;
  if (command[1] == "checkout" && !here_.clone.empty()) clones_[here_.clone].ref = operands.front();
  // A page gives the address that its authors push to, and a reader may have no key for it.
  const std::string url = like_scp.replace_all(operands.front(), "https://\\1/");
  if (command[1] != "clone" || !is_address(url)) return false;
  const std::string name = last_part(url);
  // A repository may have been renamed, so the first clone is its own unless something speaks against that.
  static const Pattern release(R"(^v?(\d))");
  const Strings branches = option_values(command, {"-b", "--branch"});
  const bool is_dependency =
      (!branches.empty() && release.capture(branches.back())) ||
      !package_built_from(catalog_, {{}, GitSource{url}}).empty() || contains(held_clones_, name) ||
      (checkout_.imports().importers_of(name) > 0 && !is_folder(checkout_.root() / name));
  const bool is_itself = is_own(name) || (!clones_itself_ && clones_.empty() && !is_in_script &&
                                          operands.size() == 1 && !is_dependency);
  if (is_itself) {
    own_names_.push_back(letters_of(name));
    fresh_clone_ = last_part(operands.back());
  }
  clones_[last_part(operands.back())] = {is_itself ? "" : url, branches.empty() ? "" : branches.back()};
  return is_itself;
}

// Pages seldom say when to go back up, so a path that is not here is tried from the root.
ShellFolder ShellPlace::find(const std::string& written) const {
  static const Pattern variable(R"(^\$(?:\w+|\{\w+\}))");
  const std::string path = tidy_path(variable.replace_all(written, "."));
  const ShellFolder start = written.starts_with('$') ? ShellFolder{} : here_;
  const std::string below = file_in(start.path, path);
  if (start.clone.empty() && !below.starts_with("..") && !below.starts_with('/') &&
      path_exists(checkout_.root() / below))
    return {below};
  Strings parts = words(path, "/");
  while (!parts.empty()) {
    const std::string name = parts.front();
    parts.erase(parts.begin());
    if (const GitSource* clone = lookup(clones_, name))
      return {tidy_path(join(parts, "/")), clone->url.empty() ? "" : name};
  }
  // As in ROOT_DIR/ops, where the reader is to put in the checkout's place.
  if (const std::string rest = cut(path, "/").second;
      start.clone.empty() && !rest.empty() && checkout_.is_package(rest))
    return {rest};
  if (below.starts_with("..")) return {};
  if (!start.clone.empty()) return {below, start.clone};
  return {is_own(path) ? "." : path};
}

GitSource ShellPlace::source_of(const ShellFolder& folder) const {
  GitSource source = clones_.at(folder.clone);
  source.subdirectory = folder.path == "." ? "" : folder.path;
  return source;
}

}  // namespace cuprov
