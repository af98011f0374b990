#include "util/limits.h"
#include "util/node.h"
#include "util/pattern.h"
#include "util/toml_library.h"

namespace cuprov {
namespace {

Error too_deep(const std::string& file, std::size_t line) {
  return input_error("{}:{}: nested deeper than {} levels", file, line, limits::kNesting);
}

// toml++ limits the nesting of brackets but not that of dotted keys, and recurses through both.
void check_dotted_keys(std::string_view text, const std::string& file) {
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (static_cast<std::size_t>(std::ranges::count(row, '.')) < limits::kNesting) continue;
    static const Pattern long_key(
        fmt::format(R"((?:(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')\s*\.\s*){{{}}})", limits::kNesting));
    if (!long_key.search(row).empty()) throw too_deep(file, line);
  }
}

Node convert(const toml::node& value, const std::shared_ptr<const std::string>& file, std::size_t depth) {
  if (depth > limits::kNesting) throw too_deep(*file, value.source().begin.line);
  Node node;
  if (const auto* table = value.as_table()) {
    node = Node::map();
    for (const auto& [key, entry] : *table) node.set(std::string(key.str()), convert(entry, file, depth + 1));
  } else if (const auto* array = value.as_array()) {
    node = Node::list();
    for (const auto& item : *array) node.add(convert(item, file, depth + 1));
  } else if (const auto* text = value.as_string()) {
    node = text->get();
  } else if (const auto* flag = value.as_boolean()) {
    node = flag->get();
  } else if (const auto* number = value.as_integer()) {
    node = number->get();
  }
  node.locate(file, value.source().begin.line);
  return node;
}

}  // namespace

Node parse_toml(std::string_view text, const std::string& file) {
  check_dotted_keys(text, file);
  try {
    return convert(toml::parse(text), std::make_shared<const std::string>(file), 0);
  } catch (const toml::parse_error& failure) {
    throw input_error("{}:{}: not valid TOML: {}", file, failure.source().begin.line, failure.description());
  }
}

}  // namespace cuprov
