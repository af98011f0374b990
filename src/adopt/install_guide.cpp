#include "adopt/install_guide.h"

#include <fmt/format.h>

#include "adopt/code_block.h"
#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kLongestTopic = 4;  // words, as in "# Install with Docker"
constexpr std::size_t kFoldLevel = 7;     // <details> lies below any heading

bool is_list_item(std::string_view line) {
  static const Pattern item(R"(^([-*+]|\d+[.)])\s)");
  return item.capture(line).has_value();
}

bool starts_server(std::string_view script) {
  static const Pattern command(R"((\b\w+ serve\b|\.(?:launch|api)_server\b))");
  return command.capture(script).has_value();
}

bool sets_up_project(std::string_view script) {
  static const Pattern command(
      R"(((?:conda|mamba) env create|uv sync|poetry install|setup\.py (?:install|develop)|pip[\d.]* install (?:.* )?(?:-r |-e |\.(?:\s|$))))");
  return command.capture(script).has_value();
}

// Where a page sends Linux users to its steps for Windows, those headings are for everyone.
Strings lines_for_linux(const std::string& page, GuideScope scope) {
  static const Pattern referral(
      R"((?i)\b(linux)\b[^.\n]*\b(?:same as|identical to|similar to)[^.\n]*\bwindows\b)");
  static const Pattern windows(R"((?i)\bwindows\b)");
  static const Pattern hindrance(R"((?im)^ *> ?|\bwindows\b|\bdevelop(?:ers?|ment|ing)\b)");
  if (scope == GuideScope::any_section) return split(hindrance.replace_all(page, ""), '\n');
  Strings lines = split(page, '\n');
  if (!referral.capture(page)) return lines;
  for (std::string& line : lines) {
    if (line.starts_with('#')) line = windows.replace_all(line, "Linux");
  }
  return lines;
}

class GuideReader {
 public:
  explicit GuideReader(GuideScope scope) : scope_(scope) {}

  std::vector<GuidePassage> read(const Strings& lines) && {
    for (std::size_t at = 0; at < lines.size() && !is_done_; ++at) {
      const std::string_view line = trim(lines[at]);
      const std::size_t indent = lines[at].find_first_not_of(" \t");
      const auto level = at + 1 < lines.size() ? level_of_underline(line, lines[at + 1]) : std::nullopt;
      if (line.starts_with("```") && !has_text(line.substr(3), "```")) {
        end_block();
        is_fenced_ = !is_fenced_;
      } else if (is_fenced_ || is_indented_command(lines[at])) {
        add_code(line);
      } else if (const auto command = listed_command(line)) {
        if (item_indent_ && indent <= *item_indent_) paragraph_.clear();
        add_code(*command);
      } else if (level) {
        enter(*level, line);
        ++at;
      } else {
        add_prose(line);
        if (!line.empty()) item_indent_ = is_list_item(line) ? std::optional(indent) : std::nullopt;
      }
    }
    end_block();
    if (reserve_ && !has_set_up_)
      passages_.insert(passages_.begin() + static_cast<std::ptrdiff_t>(reserve_->first), reserve_->second);
    return std::move(passages_);
  }

 private:
  struct Section {
    std::size_t level = 0;
    bool is_wanted = false;
    bool is_shunned = false;
  };

  // reStructuredText takes any sign, and this is their usual order.
  static std::optional<std::size_t> level_of_underline(std::string_view title, std::string_view next) {
    constexpr std::string_view kSigns = "=-~^:*+";
    const std::string_view rule = trim(next);
    const std::size_t rank = rule.size() < 3 ? std::string_view::npos : kSigns.find(rule.front());
    if (title.empty() || rank == std::string_view::npos ||
        rule.find_first_not_of(rule.front()) != std::string_view::npos ||
        (rank > 1 && rule.size() < title.size()))
      return std::nullopt;
    return std::min<std::size_t>(rank + 1, 3);
  }

  // An item of a list that holds nothing else is as good as a block.
  static std::optional<std::string> listed_command(std::string_view line) {
    static const Pattern item(R"(^(?:[-*+]|\d+[.)])\s+`+([^`]+)`+$)");
    const auto command = item.capture(line);
    return command && (is_install_command(*command) || command->starts_with("git clone")) ? command
                                                                                          : std::nullopt;
  }

  // An indented `#` begins a comment, and no heading.
  bool is_indented_command(const std::string& line) const {
    static const Pattern program(R"(^(pip[\d.]*|python[\d.]*|conda|mamba|uv|git|cd|bash|sh|#|\w+=\S+) )");
    return (line.starts_with("   ") || line.starts_with('\t')) &&
           (block_.script().ends_with("\\\n") || program.capture(trim(without_prompt(line))));
  }

  bool is_shunned() const {
    return std::ranges::any_of(sections_, &Section::is_shunned) ||
           std::ranges::any_of(folds_, &Section::is_shunned);
  }

  bool is_wanted() const {
    return (scope_ == GuideScope::whole_page || std::ranges::any_of(sections_, &Section::is_wanted)) &&
           !is_shunned();
  }

  // What the authors tested with may stand anywhere.
  void offer_prose(std::string_view line) {
    for (std::string& sentence : sentences_of(line)) {
      if ((is_wanted() || (tells_of_testing(sentence) && !is_shunned())) && !is_for_others(sentence))
        passages_.push_back({.prose = std::move(sentence)});
    }
  }

  void leave(std::size_t level) {
    end_block();
    std::erase_if(sections_, [&](const Section& open) { return open.level >= level; });
    paragraph_.clear();
    is_played_down_ = false;
  }

  void enter(std::size_t level, std::string_view title) {
    static const Pattern usage(R"((?i)^[\W\d]*(run|running|usage|inference)\b)");
    static const Pattern building(R"((?i)(build|compil))");
    // A quick start goes on from installing to ways of running, each with packages of its own.
    const bool is_usage =
        has_installed_ && usage.capture(title) && !is_about_installing(title) && !building.capture(title);
    leave(level);
    is_afterthought_ = calls_dispensable(title) ? has_installed_ : has_set_up_ && !is_a_step(title);
    // The page's own title tells what the project does, in any words.
    const bool is_pages =
        !std::exchange(has_title_, true) && level == 1 && words(title).size() > kLongestTopic;
    const bool is_aside = is_for_others(title) || is_about_side_matter(title) || is_usage ||
                          (has_set_up_ && is_another_way(title));
    sections_.push_back({level, !is_pages && is_about_installing(title), !is_pages && is_aside});
    is_done_ = has_installed_ && scope_ != GuideScope::whole_page && level < kFoldLevel &&
               std::ranges::none_of(sections_, &Section::is_wanted);
  }

  void add_prose(std::string_view line) {
    static const Pattern heading(R"(^(?:(#{1,6})\s|<h([1-6])))");
    static const Pattern bold(R"(^\*\*([^*]{1,60})\*\*:?$)");
    static const Pattern summary(R"(<summary>(.+))");
    end_block();
    if (has_text(line, "<details")) folds_.emplace_back();
    if (const auto match = heading.search(line); !match.empty()) {
      enter(match[1].empty() ? parse_unsigned(match[2]).value_or(1) : match[1].size(), line);
      offer_prose(line);
    } else if (const auto topic = bold.capture(line);
               topic && ((is_about_installing(*topic) && !is_wanted()) || is_another_way(*topic))) {
      enter(kFoldLevel - 1, *topic);
    } else if (const auto title = summary.capture(line)) {
      enter(kFoldLevel, *title);
      if (!folds_.empty()) folds_.back() = sections_.back();
    } else if (has_text(line, "</details>")) {
      leave(kFoldLevel);
    } else if (line.empty()) {
      is_in_paragraph_ = false;
    } else if (!line.starts_with(".. code")) {
      remember_lead(line);
      is_played_down_ = is_played_down_ || (has_set_up_ && leaves_a_choice(line));
      offer_prose(line);
      if (is_wanted() && !is_for_others(line)) add_sentence(line);
    }
    if (has_text(line, "</details>") && !folds_.empty()) folds_.pop_back();
  }

  void add_sentence(std::string_view line) {
    static const Pattern span("`+([^`]+)`+");
    static const Pattern order(R"((?i)^(\d+)[.)]\W+(?:then,? )?install\b)");
    static const Pattern choice(R"((?i)\b(or|if|e\.g|for)\b)");
    // A numbered step that only gives orders is as good as a block.
    const bool is_step = order.capture(line) && !leaves_a_choice(line) &&
                         !choice.capture(span.replace_all(std::string(line), ""));
    for (const auto& code : span.search_all(line)) {
      if (is_install_command(code[1])) passages_.push_back({without_prompt(code[1]), !is_step});
    }
  }

  // The line that leads up to a block, from the start of its sentence, says what the block is for. A
  // paragraph that opens with "Optional" does so to its end.
  void remember_lead(std::string_view line) {
    static const Pattern marked(R"((?i)^[\W\d]*(optional)(?:ly)?\b)");
    if (is_in_paragraph_ && !is_list_item(line) && !paragraph_.empty() && is_alnum(paragraph_.back())) {
      paragraph_ = fmt::format("{} {}", sentences_of(paragraph_).back(), line);
    } else if (!is_in_paragraph_ || is_list_item(line) || !marked.capture(paragraph_)) {
      paragraph_ = line;
    }
    is_in_paragraph_ = true;
  }

  void add_code(std::string_view line) {
    if (!block_.add(line)) offer_prose(line);
  }

  void end_block() {
    const CodeBlock block = std::exchange(block_, {});
    const std::string& script = block.script();
    const std::string& aids = block.aids();
    if (script.empty()) return;
    const bool was_played_down = std::exchange(is_played_down_, false);
    // Whatever its title, a section that clones a repository and installs is about installing.
    if (!has_installed_ && !sections_.empty() && has_text(script, "git clone") && is_install_command(script))
      sections_.back().is_wanted = true;
    static const Pattern remark(R"(.\((?:otherwise|or else|e\.g|see|note)\b[^)]*\))");
    const std::string lead = lowercase(std::exchange(paragraph_, ""));
    // What comes after "or" is as optional as what came before.
    was_for_others_ =
        is_for_others(remark.replace_all(lead, "")) || (was_for_others_ && lead.starts_with("or "));
    const bool is_last_resort = scope_ == GuideScope::any_section && !has_set_up_ && !is_shunned() &&
                                (sets_up_project(script) || has_text(script, "conda create"));
    if (!is_wanted() && !is_last_resort) return;
    // Whoever makes no environment still needs its Python and its packages.
    const bool is_first_environment =
        !has_installed_ && has_text(script, "conda create") && !is_for_other_platform(lead);
    if (was_for_others_ && !is_first_environment) {
      if (!reserve_ && sets_up_project(script) && !is_for_other_platform(lead) && !calls_optional(lead))
        reserve_ = {passages_.size(), {.script = script, .aids = aids}};
      return;
    }
    // "We recommend conda" before the main steps makes no aid of them.
    const bool builds_another =
        has_set_up_ && has_text(script, "git clone") && !has_text(script, "conda create");
    const bool is_main = sets_up_project(script) && !builds_another;
    const bool is_aid = !is_main && (is_afterthought_ || was_played_down || starts_server(script));
    has_installed_ = has_installed_ || is_install_command(script);
    has_set_up_ = has_set_up_ || sets_up_project(script);
    passages_.push_back({.script = script,
                         .is_example = gives_example(lead),
                         .is_needed = calls_needed(lead),
                         .aids = is_aid ? script : aids});
  }

  GuideScope scope_;
  std::vector<Section> sections_;
  std::vector<Section> folds_;  // the open <details>, which no heading within them ends
  std::string paragraph_;
  std::optional<std::size_t>
      item_indent_;  // if that is an item of a list, which leads up only to deeper ones
  CodeBlock block_;
  bool is_in_paragraph_ = false;
  bool was_for_others_ = false;  // the last block
  bool has_title_ = false;
  bool is_fenced_ = false;
  bool is_afterthought_ = false;  // this section, since the project is installed by then
  bool is_played_down_ = false;   // the next block, by any of the text since the last
  bool has_installed_ = false;
  bool has_set_up_ = false;
  bool is_done_ = false;
  std::vector<GuidePassage> passages_;
  // A block that sets the project up after an "if you want", and its place. It counts if no other does that.
  std::optional<std::pair<std::size_t, GuidePassage>> reserve_;
};

}  // namespace

std::vector<GuidePassage> install_passages(const std::string& page, GuideScope scope) {
  return GuideReader(scope).read(lines_for_linux(page, scope));
}

}  // namespace cuprov
