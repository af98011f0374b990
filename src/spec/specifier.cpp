#include "spec/specifier.h"

#include "util/error.h"
#include "util/text.h"

namespace cuprov {
namespace {

// By the epoch and the first `count` release numbers alone.
std::strong_ordering compare_releases(const Version& left, const Version& right, std::size_t count) {
  if (left.epoch() != right.epoch()) return left.epoch() <=> right.epoch();
  for (std::size_t index = 0; index < count; ++index) {
    if (left.part(index) != right.part(index)) return left.part(index) <=> right.part(index);
  }
  return std::strong_ordering::equal;
}

}  // namespace

Specifier::Clause Specifier::Clause::parse(std::string_view text) {
  Clause clause;
  for (const std::string_view comparison : {"===", "==", "!=", "~=", "<=", ">=", "<", ">"}) {
    if (clause.comparison.empty() && text.starts_with(comparison)) clause.comparison = comparison;
  }
  const auto bad = [&](std::string_view why) {
    return input_error("'{}' is not a version specifier: {}", text, why);
  };
  if (clause.comparison.empty()) throw bad("it needs ==, !=, ~=, <, <=, > or >=");
  std::string_view operand = trim(text.substr(clause.comparison.size()));
  clause.operand = operand;
  if (clause.comparison == "===") {
    if (operand.empty() || std::ranges::any_of(operand, is_space)) throw bad("=== needs one word");
    clause.version = Version::try_parse(operand).value_or(Version());
    return clause;
  }
  const bool equality = clause.comparison == "==" || clause.comparison == "!=";
  clause.wildcard = operand.ends_with(".*");
  if (clause.wildcard) operand.remove_suffix(2);
  const auto version = Version::try_parse(operand);
  if (!version || operand != trim(operand)) throw bad(fmt::format("'{}' is not a version", operand));
  clause.version = *version;
  if (clause.wildcard && (!equality || version->str() != version->truncated(version->parts()).str())) {
    throw bad(".* goes only with == or != and a plain release");
  }
  if (!equality && !version->local().empty()) throw bad("a +local part goes only with == or !=");
  if (clause.comparison == "~=" && version->parts() < 2) throw bad("~= needs two numbers");
  return clause;
}

bool Specifier::Clause::equals(const Version& candidate) const {
  if (wildcard) return std::is_eq(compare_releases(candidate, version, version.parts()));
  return version ==
         (version.local().empty() && !candidate.local().empty() ? candidate.without_local() : candidate);
}

bool Specifier::Clause::admits(const Version& candidate) const {
  // The release numbers settle most cases, and take no copy.
  const auto order = compare_releases(
      candidate, version, wildcard ? version.parts() : std::max(candidate.parts(), version.parts()));
  if (const char sign = comparison.front(); std::is_neq(order) && sign != '~')
    return sign == '!' || sign == (std::is_lt(order) ? '<' : '>');
  if (comparison == "==") return equals(candidate);
  if (comparison == "!=") return !equals(candidate);
  if (comparison == "===") return candidate.str() == lowercase(operand);
  if (!candidate.local().empty()) return admits(candidate.without_local());
  if (comparison == ">=") return candidate >= version;
  if (comparison == "<=") return candidate <= version;
  if (comparison == "~=") {
    return candidate >= version &&
           candidate.truncated(version.parts() - 1) == version.truncated(version.parts() - 1);
  }
  // "<2" excludes the pre-releases of 2, and ">2" its post-releases.
  if (comparison == "<") return candidate < (version.is_prerelease() ? version : version.first_dev());
  return candidate > version && (version.is_postrelease() || version.is_devrelease() ||
                                 !candidate.is_postrelease() || candidate.without_post() != version);
}

Specifier Specifier::parse(std::string_view text) {
  Specifier specifier;
  for (const std::string& clause : words(text, ",")) {
    if (!trim(clause).empty()) specifier.clauses_.push_back(Clause::parse(trim(clause)));
  }
  return specifier;
}

Specifier Specifier::parse_loose(std::string_view text) {
  text = trim(text);
  if (text == "*") return {};
  if (text.empty() || !is_digit(text.front())) return parse(text);
  if (text.ends_with(".x")) text.remove_suffix(2);
  return parse(fmt::format("=={}{}", text,
                           text.find_first_not_of("0123456789.") == std::string_view::npos ? ".*" : ""));
}

bool Specifier::contains(const Version& version) const {
  return std::ranges::all_of(clauses_, [&](const Clause& clause) { return clause.admits(version); });
}

bool Specifier::names_patch() const {
  return std::ranges::any_of(clauses_, [](const Clause& clause) { return clause.version.parts() > 2; });
}

bool Specifier::fixes_release() const {
  return std::ranges::any_of(clauses_, [](const Clause& clause) {
    return clause.comparison.starts_with("==") || clause.comparison == "~=";
  });
}

bool Specifier::has_upper_bound() const {
  return std::ranges::any_of(clauses_, &Clause::bounds_above);
}

std::optional<Version> Specifier::ceiling() const {
  std::optional<Version> lowest;
  for (const Clause& clause : clauses_) {
    if (clause.bounds_above() && (!lowest || clause.version < *lowest))
      lowest = clause.version.without_local();
  }
  return lowest;
}

bool Specifier::names_prerelease() const {
  return std::ranges::any_of(clauses_, [](const Clause& clause) {
    return clause.comparison != "!=" && clause.version.is_prerelease();
  });
}

std::optional<Version> Specifier::pinned() const {
  for (const Clause& clause : clauses_) {
    if (clause.comparison.starts_with("==") && !clause.wildcard) return clause.version;
  }
  return std::nullopt;
}

std::string Specifier::str() const {
  Strings parts;
  for (const Clause& clause : clauses_) parts.push_back(clause.comparison + clause.operand);
  return join(parts, ",");
}

bool VersionRange::contains(const Version& version) const {
  return std::ranges::any_of(alternatives,
                             [&](const Specifier& specifier) { return specifier.contains(version); });
}

VersionRange VersionRange::parse(std::string_view text) {
  VersionRange range;
  for (const std::string& part : split(replace_all(text, " or ", "|"), '|'))
    range.alternatives.push_back(Specifier::parse_loose(part));
  return range;
}

std::string VersionRange::str() const {
  Strings parts;
  for (const Specifier& specifier : alternatives) parts.push_back(specifier.empty() ? "*" : specifier.str());
  return join(parts, " or ");
}

bool admits_python(const Specifier& specifier, const Version& minor) {
  if (specifier.empty() || specifier.contains(minor)) return true;
  // A range may begin and end within one minor, as >=3.11.2,<3.11.9 does.
  for (int patch = 99; patch > 0; --patch) {
    if (specifier.contains(Version::parse(fmt::format("{}.{}", minor.str(), patch)))) return true;
    if (!has_text(specifier.str(), minor.str() + ".")) break;
  }
  return false;
}

}  // namespace cuprov
