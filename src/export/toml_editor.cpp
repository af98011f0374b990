#include "export/toml_editor.h"

#include "util/node.h"

namespace cuprov {
namespace {

bool parses(const std::string& text) {
  try {
    parse_toml(text, "");
    return true;
  } catch (const Error&) {
    return false;
  }
}

// Without spaces, quotes or a comment.
std::string bare(const std::string& text) {
  return join(words(cut(text, "#").first, " \t\"'"), "");
}

}  // namespace

TomlEditor::TomlEditor(const std::string& text, std::string file, const std::string& mark)
    : file_(std::move(file)), mark_("  # " + mark), lines_(split(text, '\n')) {
  parse_toml(text, file_);
  std::erase_if(lines_, [&](const std::string& line) { return trim(line).ends_with(mark_.substr(1)); });
  while (!lines_.empty() && trim(lines_.back()).empty()) lines_.pop_back();
}

std::size_t TomlEditor::header_of(const std::string& table) {
  const auto found = std::ranges::find(lines_, "[" + table + "]", bare);
  if (found != lines_.end()) return static_cast<std::size_t>(found - lines_.begin());
  if (!lines_.empty()) lines_.emplace_back();
  lines_.push_back("[" + table + "]");
  return lines_.size() - 1;
}

std::optional<std::size_t> TomlEditor::find_key(std::size_t header, const std::string& key) const {
  for (std::size_t at = header + 1; at < lines_.size() && !trim(lines_[at]).starts_with('['); ++at) {
    if (bare(lines_[at]).starts_with(key + "=") && !bare(lines_[at]).starts_with(key + "==")) return at;
  }
  return std::nullopt;
}

void TomlEditor::insert(std::size_t at, const Strings& lines) {
  lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(at), lines.begin(), lines.end());
}

void TomlEditor::unset(const std::string& table, const std::string& key) {
  if (std::ranges::find(lines_, "[" + table + "]", bare) == lines_.end()) return;
  const std::size_t header = header_of(table);
  std::string statement;
  for (std::size_t at = find_key(header, key).value_or(lines_.size());
       at < lines_.size() && (statement.empty() || !parses(statement)); ++at) {
    statement += lines_[at] + "\n";
    lines_[at] = "# " + lines_[at];
  }
}

void TomlEditor::set(const std::string& table, const std::string& key, const std::string& value) {
  unset(table, key);
  insert(header_of(table) + 1, {fmt::format("{} = {}{}", key, value, mark_)});
}

void TomlEditor::extend(const std::string& table, const std::string& key, const Strings& items) {
  if (items.empty()) return;
  const std::size_t header = header_of(table);
  if (!find_key(header, key)) insert(header + 1, {key + " = [", "]"});
  const std::size_t at = find_key(header, key).value_or(header);
  const auto [opening, rest] = cut(lines_[at], "[");
  Strings added;
  for (const std::string& item : items) added.push_back(fmt::format("    {},{}", item, mark_));
  if (!trim(rest).empty() && !trim(rest).starts_with('#')) {
    lines_[at] = opening + "[";
    added.push_back("    " + rest);
  }
  insert(at + 1, added);
}

void TomlEditor::append(const Strings& lines) {
  lines_.emplace_back();
  for (const std::string& line : lines) lines_.push_back(line + mark_);
}

std::string TomlEditor::finish() const {
  std::string text = join(lines_, "\n") + "\n";
  if (parses(text)) return text;
  throw input_error("{} defines uv's tables inline or by dotted keys, which cuprov cannot edit safely", file_)
      .with_hint("Run the export without --write, and merge its output by hand.");
}

}  // namespace cuprov
