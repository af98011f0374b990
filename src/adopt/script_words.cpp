#include "adopt/script_words.h"

#include <fmt/format.h>

#include <span>

#include "adopt/naming.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Settles each comparison of a variable with the name of a platform.
std::string on_our_platform(const std::string& script) {
  static const Pattern comparison(R"re("?\$\{?\w+\}?"? (==?|!=) ["']?([A-Za-z]+)["']?)re");
  std::string settled = script;
  for (const auto& match : comparison.search_all(script)) {
    const std::string word = lowercase(match[2]);
    const bool is_ours = contains(words("cuda nvidia gpu linux"), word);
    if (is_ours || names_other_platform(word))
      settled = replace_all(settled, match[0], fmt::format("ours {} {}", match[1], is_ours ? "ours" : word));
  }
  return settled;
}

}  // namespace

Strings option_values(const Strings& command, const Strings& names) {
  Strings values;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const auto [name, value] = cut(command[at], "=");
    if (!contains(names, name)) continue;
    if (!value.empty() || at + 1 < command.size()) values.push_back(value.empty() ? command[at + 1] : value);
  }
  return values;
}

Strings operands_of(const Strings& command, std::size_t first, const Strings& valued) {
  Strings operands;
  for (std::size_t at = first; at < command.size(); ++at) {
    if (!command[at].starts_with('-') && !contains(valued, command[at - 1])) operands.push_back(command[at]);
  }
  return operands;
}

Strings switches_before(const Strings& command, std::size_t length) {
  static const Pattern setting(R"((?i)^(\w+)=(?:1|on|true)$)");
  static const Pattern cuprovs_own(R"(^(FORCE_CUDA|\w*JOBS|(?:PIP|UV|GIT)_\w+)$)");
  Strings switches;
  for (const std::string& word : std::span(command).first(command.size() - length)) {
    if (const auto name = setting.capture(word); name && !cuprovs_own.capture(*name))
      switches.push_back(word);
  }
  return switches;
}

bool is_a_program(const std::string& script) {
  constexpr std::size_t kMostFunctions = 20;
  static const Pattern function(R"(\n(?:function )?\w+ ?\(\) ?\{)");
  return function.search_all(script).size() > kMostFunctions;
}

std::string with_settings(std::string script, const Strings& arguments) {
  static const Pattern plain(R"re(\n(?:export )?(\w+)=["']?([\w.+/:-]{1,200})["']?[ \t]*(?:#.*)?(?m:$))re");
  static const Pattern flag(R"((--[\w-]+)\)\s*(\w+)=(\w+))");
  std::map<std::string, std::string> values;
  const std::string text = "\n" + script;
  for (const auto& match : plain.search_all(text)) values.emplace(match[1], match[2]);
  for (const auto& match : flag.search_all(text)) {
    if (contains(arguments, match[1])) values[std::string(match[2])] = match[3];
  }
  for (const auto& [name, value] : values)
    script = Pattern(fmt::format(R"(\$(?:{0}\b|\{{{0}\}}))", name)).replace_all(std::move(script), value);
  return on_our_platform(script);
}

}  // namespace cuprov
