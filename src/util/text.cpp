#include "util/text.h"

#include <fmt/core.h>
#include <fnmatch.h>
#include <utf8.h>

#include <charconv>
#include <numeric>

#include "util/error.h"

namespace cuprov {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = diagonal + (to_lower(c) == to_lower(to[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
    }
  }
  return row.back();
}

// `bytes` begin with the byte-order mark.
std::string utf16_text(std::string_view bytes) {
  const std::size_t high = bytes.front() == '\xFE' ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw input_error("the text is marked as UTF-16, but is not valid UTF-16");
  }
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string without_url_schemes(std::string_view text) {
  return replace_all(replace_all(text, "https://", ""), "http://", "");
}

Strings split(std::string_view text, char separator) {
  Strings fields;
  for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    fields.emplace_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  fields.emplace_back(text);
  return fields;
}

Strings words(std::string_view text, std::string_view separators) {
  Strings result;
  for (std::size_t begin = 0;
       (begin = text.find_first_not_of(separators, begin)) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
    result.emplace_back(text.substr(begin, end - begin));
    begin = end;
  }
  return result;
}

std::pair<std::string, std::string> cut(std::string_view text, std::string_view separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) return {std::string(text), ""};
  return {std::string(text.substr(0, at)), std::string(text.substr(at + separator.size()))};
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) result.append(i == 0 ? "" : separator).append(parts[i]);
  return result;
}

std::string prose_list(const Strings& parts, std::string_view conjunction) {
  if (parts.size() < 2) return join(parts, "");
  return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), conjunction, parts.back());
}

std::string shortened_list(Strings parts, std::size_t most) {
  if (parts.size() > most) {
    parts[most - 1] = fmt::format("{} more", parts.size() - most + 1);
    parts.resize(most);
  }
  return prose_list(parts);
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string human_size(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size >= 1e9) return fmt::format("{:.2f} GB", size / 1e9);
  if (size >= 1e6) return fmt::format("{:.1f} MB", size / 1e6);
  if (size >= 1e3) return fmt::format("{:.0f} kB", size / 1e3);
  return fmt::format("{} B", bytes);
}

std::string wrap(std::string_view text, std::size_t width, std::size_t indent) {
  std::string result;
  const Strings paragraphs = split(text, '\n');
  for (std::size_t i = 0; i < paragraphs.size(); ++i) {
    if (i > 0) result.append("\n").append(indent, ' ');
    // An indented line is a command or a snippet, and has to stay pasteable.
    if (paragraphs[i].starts_with(' ')) {
      result += paragraphs[i];
      continue;
    }
    std::size_t column = indent;
    for (const std::string& word : words(paragraphs[i], " ")) {
      if (column > indent && column + 1 + word.size() > width) {
        result.append("\n").append(indent, ' ');
        column = indent;
      } else if (column > indent) {
        result += ' ';
        ++column;
      }
      result += word;
      column += word.size();
    }
  }
  return result;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

std::optional<std::string> nearest(std::string_view word, const Strings& candidates) {
  std::optional<std::string> best;
  std::size_t best_distance = std::max<std::size_t>(2, word.size() / 2) + 1;
  for (const std::string& candidate : candidates) {
    // Swapped letters are the commonest slip, and would otherwise count twice.
    const bool is_shuffle = std::ranges::is_permutation(word, candidate);
    if (const std::size_t distance = edit_distance(word, candidate) / (is_shuffle ? 2 : 1);
        distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

bool glob_match(const std::string& pattern, const std::string& text) {
  return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::string shell_quote(std::string_view text) {
  const auto plain = [](char c) { return is_alnum(c) || has_text("_-+=./:,@", {&c, 1}); };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string shell_command(const Strings& arguments) {
  Strings quoted;
  for (const std::string& argument : arguments) quoted.push_back(shell_quote(argument));
  return join(quoted, " ");
}

std::string decode_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = utf16_text(bytes);
  }
  if (has_text(bytes, "\xEF\xBB\xBF")) bytes = replace_all(bytes, "\xEF\xBB\xBF", "");
  if (has_text(bytes, "\xC2\xA0")) bytes = replace_all(bytes, "\xC2\xA0", " ");
  if (has_text(bytes, "\r")) {
    bytes = replace_all(bytes, "\r\n", "\n");
    std::ranges::replace(bytes, '\r', '\n');
  }
  return bytes;
}

void append_utf8(std::string& text, std::uint32_t code_point) {
  utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

std::string percent_decoded(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    const bool escape = text[at] == '%' && at + 2 < text.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    result += escape ? static_cast<char>(byte) : text[at];
    if (escape) at += 2;
  }
  return result;
}

std::string last_line(const std::string& output) {
  const Strings lines = words(output, "\n");
  return lines.empty() ? "" : lines.back();
}

}  // namespace cuprov
