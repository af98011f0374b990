// Small helpers for strings and containers, and the decoding of users' files into UTF-8.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cuprov {

using Strings = std::vector<std::string>;

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_alpha(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
inline bool is_alnum(char c) {
  return is_digit(c) || is_alpha(c);
}
inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
inline char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}
inline bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <typename Value>
void add_once(std::vector<Value>& values, const typename std::vector<Value>::value_type& value) {
  if (!contains(values, value)) values.push_back(value);
}

template <typename Value>
void append(std::vector<Value>& values, const std::vector<Value>& more) {
  values.insert(values.end(), more.begin(), more.end());
}

template <typename Value>
void sort_unique(std::vector<Value>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

// The mapped value of `key`, or null.
template <typename Map, typename Key>
auto* lookup(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string percent_decoded(std::string_view text);
// The last that is not empty.
std::string last_line(const std::string& output);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Links in it become bare host names and paths.
std::string without_url_schemes(std::string_view text);

// Every field, empty ones too.
Strings split(std::string_view text, char separator);
// The non-empty runs between any of `separators`.
Strings words(std::string_view text, std::string_view separators = " \t\r\n");
// What precedes and follows the first `separator`; without one, everything precedes it.
std::pair<std::string, std::string> cut(std::string_view text, std::string_view separator);

std::string join(const Strings& parts, std::string_view separator);
// "a, b and c".
std::string prose_list(const Strings& parts, std::string_view conjunction = "and");
// "a, b and 3 more", with no more than `most` items.
std::string shortened_list(Strings parts, std::size_t most);
// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);
std::string human_size(std::uint64_t bytes);
// Breaks at spaces so that lines stay within `width`; later lines begin with `indent` spaces.
std::string wrap(std::string_view text, std::size_t width, std::size_t indent);

std::optional<std::uint64_t> parse_unsigned(std::string_view text);
// The candidate that `word` most likely misspells, if any is close.
std::optional<std::string> nearest(std::string_view word, const Strings& candidates);
bool glob_match(const std::string& pattern, const std::string& text);

// One word to a POSIX shell, whatever it holds.
std::string shell_quote(std::string_view text);
std::string shell_command(const Strings& arguments);

// A file as editors save it (byte-order mark, UTF-16, CRLF, no-break spaces) as plain UTF-8 with LF.
std::string decode_text(std::string bytes);
void append_utf8(std::string& text, std::uint32_t code_point);
// With U+FFFD in place of whatever is not UTF-8.
std::string valid_utf8(std::string_view bytes);

}  // namespace cuprov
