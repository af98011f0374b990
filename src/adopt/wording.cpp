#include "adopt/wording.h"

#include "util/pattern.h"

namespace cuprov {
namespace {

// Chinese has no spaces between words, so a term may stand anywhere.
bool has_any_of(std::string_view text, std::string_view terms) {
  return std::ranges::any_of(words(terms), [&](const std::string& term) { return has_text(text, term); });
}

std::string without_link_targets(std::string_view text) {
  static const Pattern link(R"(\]\([^)\s]*\))");
  return link.replace_all(std::string(text), "");
}

}  // namespace

Strings sentences_of(std::string_view line) {
  static const Pattern end(R"((\w\w|[`)*])\. +([A-Z]))");
  return split(end.replace_all(std::string(line), "\\1.\n\\2"), '\n');
}

bool is_install_command(std::string_view text) {
  static const Pattern command(
      R"((pip[\d.]* install|(?:conda|mamba) (?:env |create|install)|uv sync|poetry install|setup\.py|(?:install|setup)\S*\.sh))");
  return command.capture(text).has_value();
}

bool is_about_installing(std::string_view title) {
  static const Pattern topic(
      R"((?i)(install|set(?:ting)?[- ]?up|get(?:ting)? started|quick[- ]?start|environment|\benvs?\b|requirement|dependenc|pre-?requisite))");
  return topic.capture(title) || has_any_of(title, "安装 安裝 环境 環境 依赖 依賴 快速开始 快速上手");
}

bool is_about_side_matter(std::string_view title) {
  static const Pattern matter(R"((?i)\b(docker|data(?:sets?)?|develop\w*|cpu|evaluation|demo)\b)");
  static const Pattern denied(R"((?i)\b(?:without|w/o|no|non|not|outside)(?: (?:using|use|of|an?))?[ -]\w+)");
  static const Pattern both(
      R"((?i)(install\w*|set ?up|environments?|requirements|dependencies|conda|pip|training|inference),? (?:and|or|&) )");
  return matter.capture(denied.replace_all(std::string(title), "")) && !both.capture(title);
}

bool is_for_other_platform(std::string_view text) {
  static const Pattern ours(R"((?i)(linux|ubuntu|nvidia))");
  static const Pattern platform(
      R"((?i)\b(windows|wsl2?|mac(?:os)?|apple|rocm|amd|intel|ascend|[tnx]pus?|cpu[- ]only|for cpu|jetson|colab|blackwell)\b)");
  return platform.capture(text) && !ours.capture(text);
}

bool calls_optional(std::string_view text) {
  static const Pattern optional(R"((?i)(\boptional|可选|可選))");
  return optional.capture(text).has_value();
}

bool is_for_others(std::string_view text) {
  static const Pattern aside(
      R"((?i)\b(if (?:necessary|needed|desired)|if (?:\w+ ){1,4}is (?:needed|desired)|not recommended|in case|alternativ|troubleshoot|errors?\b|faq|contribut|for develop|nightly|)"
      R"(only (?:required|needed|necessary|used) (?:for|if|when)|)"
      R"((?:additional|extra) (?:packages|dependencies|requirements) for (?:train|fine-?tun|eval|test)|)"
      R"(if you(?: \w+)? (?:want|wish|need|plan|intend|like|encounter|run into|meet|face|see|get|prefer)))");
  return aside.capture(text) || has_any_of(text, "如果 如需 报错 常见问题") || calls_optional(text) ||
         is_for_other_platform(text);
}

bool is_marked_optional(std::string_view command) {
  static const Pattern remark(R"(\s[#(](.*))");
  static const Pattern limit(R"((?i)\b(only (?:for|if|when|needed|required))\b)");
  static const Pattern ours(R"((?i)(linux|ubuntu|nvidia|cuda|gpu))");
  const std::string text = remark.capture(command).value_or("");
  return is_for_others(text) || (limit.capture(text) && !ours.capture(text));
}

bool gives_example(std::string_view lead) {
  static const Pattern example(R"((?i)\b(for example|for instance|as an example|e\.g\b|if your cuda))");
  return example.capture(lead).has_value();
}

bool calls_needed(std::string_view lead) {
  static const Pattern need(
      R"((?i)\b(you(?:'ll| will)?(?: also)? (?:need|must|have to)|(?:is|are)(?: also)? (?:required|needed|necessary|mandatory)|\(required\)))");
  static const Pattern condition(R"((?i)\b(if|only|unless|to enable|for (?:train|fine-?tun|eval)\w*)\b)");
  return need.capture(lead) && !condition.capture(lead);
}

bool calls_dispensable(std::string_view text) {
  static const Pattern aid(
      R"((?i)\b(recommend(?:ed|s)?|faster|speed|accelerat(?:ion|e (?:the|train|infer))\w*|(?:better|best|improve\w*) (?:\w+ ){0,2}performance|)"
      R"(not (?:strictly )?(?:necessary|required|needed)|(?:runs|works) (?:even |fine )?without)\b)");
  return aid.capture(text) || has_any_of(text, "加速 推荐 推薦");
}

bool leaves_a_choice(std::string_view text) {
  static const Pattern choice(R"((?i)\b(you (?:can|may)|to enable)\b)");
  return choice.capture(text) || calls_dispensable(text) || is_for_others(text);
}

bool is_another_way(std::string_view title) {
  static const Pattern numbered(
      R"((?i)^\W*((?:option|method|way|approach|choice)\W*(?:[2-9b-d]|two)\b|方[式法]\s*[二三2-9]))");
  return numbered.capture(title).has_value();
}

bool is_a_step(std::string_view title) {
  static const Pattern step(R"((?i)(^\W*(?:step|\d|dependenc|requirement)|install|安装|安裝))");
  return step.capture(title).has_value();
}

bool tells_of_testing(std::string_view sentence) {
  static const Pattern tested(
      R"((?i)\b(tested|developed|we (?:test|run|ran|train)\w*(?: \w+){1,4}) (?:on|with|under|using)\b|\b(we use) (?:py)?t(?:orch|hon)\b)");
  return !tested.search(sentence).empty();
}

std::optional<Version> python_in_prose(std::string_view sentence) {
  static const Pattern aside(R"((?i)\((?:for|if|when|only|unless)\b[^)]*\)|\bif\b.*)");
  static const Pattern advised(R"((?i)\bpython\b.*[^.\d](3\.\d+)[`* (]*(?:is )?recommended)");
  static const Pattern exact(R"((?i)\bpython[ `*]*(?:==? ?|version )?[`*]*(3\.\d+)(?:\.\d+)?(.*))");
  static const Pattern open(
      R"((?i)(^[ `*)]*(?:[+~/<>-]|(?:or|to|through|and (?:above|later|newer|higher|greater|beyond|up\w*))\b)|[^.\d]3\.\d))");
  static const Pattern bound(R"((?i)(at least|minimum|\bnot\b|newer than|higher than))");
  const std::string line = aside.replace_all(std::string(sentence), "");
  if (const auto minor = advised.capture(line); minor && !has_text(line, ">"))
    return Version::try_parse(*minor);
  const auto match = exact.search(line);
  if (match.empty() || open.capture(match[2]) || bound.capture(line)) return std::nullopt;
  return Version::try_parse(match[1]);
}

std::optional<Version> only_python_on(const std::string& page) {
  static const Pattern badge(R"((?i)badge/python-(3\.\d+)(?:\.\d+)?-\w)");
  Versions named;
  for (const std::string& line : split(page, '\n')) {
    if (!has_text(lowercase(line), "python") || is_for_others(line)) continue;
    const auto shown = badge.capture(line);
    if (const auto minor = shown ? Version::try_parse(*shown) : python_in_prose(without_link_targets(line)))
      add_once(named, *minor);
  }
  return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

std::vector<Version> releases_in_prose(std::string_view sentence, const std::string& package) {
  static const Pattern bound(
      R"((?i)\b(at least|minimum|not|than|up to|before|since|if|for example|compatible|bugs?|fix|issues?)\b)");
  static const Pattern release(
      R"((?i)(?:^|[^\w./-])(?:py)?([a-z]+?)[ `*:=(]*(?:version |v)?(\d\.\d+(?:\.\d+)?)(?:\+cu\d+)?)"
      R"(([ `*(]*(?:\+(?:\W|$)|[~<>/]|- ?\d|or v?\d|(?:to|(?:or|and) (?:an? )?(?:above|later|newer|higher|greater|up))\b))?)");
  const std::string text = without_link_targets(sentence);
  std::vector<Version> releases;
  if (bound.capture(text)) return releases;
  for (const auto& match : release.search_all(text)) {
    // A spaced plus only leads on to the next thing, as in "torch 2.1 + CUDA 11.8".
    const bool is_open = !match[3].empty() && !match[3].starts_with(" +");
    if (lowercase(match[1]) == package && !is_open) releases.push_back(Version::parse(match[2]));
  }
  return releases;
}

std::optional<Version> floor_in_prose(std::string_view page, const std::string& package) {
  static const Pattern floor(
      R"((?i)\b([a-z]+)[ `*:]*(?:(?:>=|≥) ?(\d+(?:\.\d+)+)|(\d+(?:\.\d+)+)(?:\+(?:\W|$)| or (?:later|newer|higher|above))))");
  const std::string text = without_link_targets(page);
  Versions floors;
  for (const auto& match : floor.search_all(text)) {
    const std::string name = lowercase(match[1]);
    const auto version = Version::try_parse(match[2].empty() ? match[3] : match[2]);
    if (version && (name == package || name == "py" + package)) floors.push_back(*version);
  }
  return floors.empty() ? std::nullopt : std::optional(std::ranges::min(floors));
}

}  // namespace cuprov
