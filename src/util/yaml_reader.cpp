#include <yaml.h>

#include <map>
#include <set>

#include "util/limits.h"
#include "util/node.h"

namespace cuprov {
namespace {

std::string_view view(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

class YamlReader {
 public:
  YamlReader(std::string_view text, const std::string& file)
      : text_(text), file_(std::make_shared<const std::string>(file)) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(
        &parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()), text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  std::vector<Node> documents() {
    std::vector<Node> result;
    while (advance() != YAML_STREAM_END_EVENT) {
      if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
      advance();
      if (Node document = read(0)) result.push_back(std::move(document));
    }
    return result;
  }

 private:
  struct Anchor {
    Node node;
    std::size_t weight = 0;
    std::size_t height = 0;
  };

  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) throw syntax_error();
    return event_.type;
  }

  Error syntax_error() const {
    std::size_t line = parser_.problem_mark.line;
    if (parser_.error == YAML_READER_ERROR) {
      line = static_cast<std::size_t>(std::ranges::count(text_.substr(0, parser_.problem_offset), '\n'));
    }
    const Strings lines = split(text_, '\n');
    const std::string culprit = line < lines.size() ? lines[line] : "";
    Error failure = input_error("{}:{}: not valid YAML: {}", *file_, line + 1,
                                parser_.problem == nullptr ? "out of memory" : parser_.problem);
    if (has_text(culprit, "\t"))
      return std::move(failure).with_hint("YAML is indented with spaces, not tabs.");
    if (culprit.find_first_of("<>![") != std::string::npos) {
      return std::move(failure).with_hint(R"(Put quotes around values such as ">=12.4" and "jax[cuda12]".)");
    }
    return failure;
  }

  Error error(std::string_view message) const {
    return input_error("{}:{}: {}", *file_, event_.start_mark.line + 1, message);
  }

  // Aliases count in full, so that a small file cannot expand without bound.
  void count_nodes(std::size_t weight) {
    nodes_ += weight;
    if (nodes_ > limits::kYamlNodes) throw error(fmt::format("more than {} values", limits::kYamlNodes));
  }

  void reach(std::size_t depth) {
    if (depth > limits::kNesting) throw error(fmt::format("nested deeper than {} levels", limits::kNesting));
    deepest_ = std::max(deepest_, depth);
  }

  Node read(std::size_t depth) {
    reach(depth);
    if (event_.type == YAML_ALIAS_EVENT) {
      const Anchor* anchor = lookup(anchors_, std::string(view(event_.data.alias.anchor)));
      if (anchor == nullptr) throw error("an alias names no anchor");
      count_nodes(anchor->weight);
      reach(depth + anchor->height);
      return anchor->node;
    }
    const std::size_t line = event_.start_mark.line + 1;
    const std::size_t nodes_before = nodes_;
    const std::size_t deepest_before = std::exchange(deepest_, depth);
    // Scalars, sequences and mappings all keep their anchor first in the event's union.
    const std::string anchor(view(event_.data.scalar.anchor));
    count_nodes(1);
    Node node;
    if (event_.type == YAML_SCALAR_EVENT) {
      node = read_scalar();
    } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
      node = Node::list();
      while (advance() != YAML_SEQUENCE_END_EVENT) node.add(read(depth + 1));
    } else {
      node = read_mapping(depth);
    }
    node.locate(file_, line);
    if (!anchor.empty()) {
      anchors_[anchor] = {node, nodes_ - nodes_before, deepest_ - depth};
      count_nodes(nodes_ - nodes_before);
    }
    reach(deepest_before);
    return node;
  }

  Node read_scalar() {
    const auto& scalar = event_.data.scalar;
    std::string value(reinterpret_cast<const char*>(scalar.value), scalar.length);
    count_nodes(value.size() / 64);
    if (view(scalar.tag).starts_with('!')) throw error("a value that starts with '!' needs quotes");
    const bool plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (plain && (value.empty() || value == "~" || value == "null")) return {};
    return value;
  }

  Node read_mapping(std::size_t depth) {
    Node map = Node::map();
    std::set<std::string> keys;
    Node merged;
    while (advance() != YAML_MAPPING_END_EVENT) {
      if (event_.type != YAML_SCALAR_EVENT) throw error("a key must be plain text");
      std::string key(view(event_.data.scalar.value));
      const std::size_t line = event_.start_mark.line + 1;
      if (!keys.insert(key).second) throw error(fmt::format("'{}' appears twice", key));
      advance();
      Node value = read(depth + 1);
      value.locate(file_, line);
      if (key == "<<") {
        merged = std::move(value);
      } else {
        map.set(std::move(key), std::move(value));
      }
    }
    for (const Node* base : merged.items()) {
      for (const Node& entry : base->entries()) {
        if (keys.insert(entry.key()).second) map.set(entry.key(), entry);
      }
    }
    return map;
  }

  std::string_view text_;
  std::shared_ptr<const std::string> file_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, Anchor> anchors_;
  std::size_t deepest_ = 0;
  std::size_t nodes_ = 0;
};

}  // namespace

std::vector<Node> parse_yaml_documents(std::string_view text, const std::string& file) {
  if (text.size() > limits::kYamlBytes) {
    throw input_error("{}: larger than the limit of {}", file, human_size(limits::kYamlBytes));
  }
  return YamlReader(text, file).documents();
}

Node parse_yaml(std::string_view text, const std::string& file) {
  std::vector<Node> documents = parse_yaml_documents(text, file);
  if (documents.size() > 1)
    throw documents[1].error("a second YAML document begins here; only one is allowed");
  if (!documents.empty()) return std::move(documents[0]);
  Node empty;
  empty.locate(std::make_shared<const std::string>(file), 1);
  return empty;
}

}  // namespace cuprov
