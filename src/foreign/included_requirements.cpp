// A requirements file that cuprov.yaml includes, as `pip install -r` takes it.
#include <set>

#include "foreign/included_readers.h"
#include "foreign/python_version.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

std::string unquoted(std::string_view text) {
  const bool is_quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

// A line's requirement, if it has one, and then each option with its value.
struct SplitLine {
  std::string requirement;
  std::vector<std::pair<std::string, std::string>> options;
};

SplitLine split_line(const std::string& line) {
  static const Pattern option(R"(^(--[\w-]+|-\w)[=\s]*(.*)$)");
  Strings parts{""};
  for (const std::string& word : words(line)) {
    if (word.starts_with('-')) parts.emplace_back();
    parts.back() += word + " ";
  }
  SplitLine result{std::string(trim(parts.front()))};
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const auto match = option.search(parts[at]);
    if (match.empty()) throw input_error("'{}' is not an option", trim(parts[at]));
    result.options.emplace_back(match[1], unquoted(trim(match[2])));
  }
  return result;
}

class IncludedRequirements {
 public:
  IncludedRequirements(fs::path root, fs::path working_folder)
      : root_(std::move(root)), working_folder_(std::move(working_folder)) {}

  // A file, and how it was reached: through how many others, and whether by -c.
  struct Route {
    fs::path file;
    std::size_t depth = 0;
    bool constrains = false;
  };

  void read(const Route& route, const std::vector<RequirementLine>& lines) {
    if (!seen_.emplace(real_path(root_ / route.file), route.constrains).second) return;
    if (route.depth > limits::kNesting)
      throw input_error("-r is nested deeper than {} levels", limits::kNesting);
    const fs::path shown = shown_path(root_ / route.file);
    for (const auto& [number, line] : lines) {
      try {
        read_line(split_line(line), route);
      } catch (const Error& failure) {
        throw scrubbed(failure).within(fmt::format("{}:{}", shown.string(), number));
      }
    }
  }

  Asks finish() && {
    if (main_index_) asks_.add_index(*main_index_, {});
    return std::move(asks_);
  }

 private:
  void read_line(const SplitLine& line, const Route& route) {
    std::optional<Ask> ask;
    if (!line.requirement.empty()) ask = located(parse_ask(mended_requirement(line.requirement)), route);
    Strings hashes;
    for (const auto& [name, value] : line.options) {
      if (name == "-e" || name == "--editable") {
        ask = editable(value, route);
      } else if (name == "--hash") {
        hashes.push_back(sha256_in(value));
      } else if (!line.requirement.empty() && (name == "-i" || name == "--index-url")) {
        // pip ignores it there, and its author meant it for this package alone.
        read_option("--extra-index-url", value, route);
      } else {
        read_option(name, value, route);
      }
    }
    if (!ask && !hashes.empty())
      throw input_error("--hash follows no requirement")
          .with_hint("End the line before it with a backslash.");
    if (!ask || (!ask->source && takes_pseudo_package(ask->requirement))) return;
    add_hashes(*ask, hashes, route);
    route.constrains ? asks_.add_constraint(*ask) : asks_.add_package(*ask);
  }

  // People list their Python among the packages, and Debian's pip freezes a package that does not exist.
  bool takes_pseudo_package(const Requirement& requirement) {
    if (requirement.name == "python") asks_.python_choice = as_python_choice(requirement.specifier);
    return requirement.name == "python" || requirement.without_marker() == "pkg-resources==0.0.0";
  }

  void read_option(const std::string& name, const std::string& value, const Route& route) {
    const auto is = [&](std::string_view names) { return contains(words(names), name); };
    if (is("-r --requirement -c --constraint -i --index-url --extra-index-url -f --find-links") &&
        value.empty())
      throw input_error("{} needs a value", name);
    if (is("-r --requirement -c --constraint")) {
      if (has_text(value, "://") || has_text(value, "${"))
        throw input_error("{} {} is not a file of the project, so no lock could tell when it changes", name,
                          value)
            .with_hint("Save it beside this file, and name the copy.");
      const fs::path other = tidy_path(route.file.parent_path() / value);
      read({other, route.depth + 1, is("-c --constraint")},
           requirement_lines(read_user_file(shown_path(root_ / other))));
    } else if (is("-i --index-url")) {
      main_index_ = {.url = value, .is_default = true};
    } else if (is("--extra-index-url")) {
      asks_.add_index({.url = value}, {});
    } else if (is("-f --find-links")) {
      const fs::path beside = route.file.parent_path();
      asks_.add_index({.url = value, .is_flat = true}, path_exists(root_ / beside / value) ? beside : "");
    } else if (is("--no-index --pre --no-binary --only-binary --trusted-host --config-settings -C "
                  "--global-option --install-option --no-deps --no-build-isolation --all-releases "
                  "--only-final")) {
      note(route, name, "cuprov does not follow this option");
    } else if (!is("--require-hashes --prefer-binary --use-feature")) {
      throw input_error("{} is not an option of a requirements file", name);
    }
  }

  Ask editable(const std::string& location, const Route& route) {
    static const Pattern bare_folder(R"(^([\w][\w.-]*(?:\[[^\]]*\])?)$)");
    Ask ask = located(parse_ask(bare_folder.capture(location) ? "./" + location : location), route);
    if (!ask.source || std::holds_alternative<ArchiveSource>(*ask.source))
      throw input_error("-e takes a folder or a git address, and '{}' is neither", location);
    if (auto* folder = std::get_if<PathSource>(&*ask.source)) {
      folder->editable = true;
    } else {
      note(route, "-e " + describe(*ask.source), "it is installed from its commit, and not as editable");
    }
    return ask;
  }

  // pip takes a path from where it is run. If the path is no package from there, it is tried from the file's
  // own folder, and from the root.
  Ask located(Ask ask, const Route& route) const {
    if (!ask.source) return ask;
    const auto exists = [&](const DirectSource& source) {
      if (const auto* archive = std::get_if<ArchiveSource>(&source))
        return is_file(root_ / archive->location);
      const auto* folder = std::get_if<PathSource>(&source);
      return folder != nullptr &&
             (is_file(root_ / folder->path / "pyproject.toml") || is_file(root_ / folder->path / "setup.py"));
    };
    const DirectSource written = *ask.source;
    ask.source = source_below(working_folder_, written);
    for (const fs::path& folder : {route.file.parent_path(), fs::path()}) {
      const DirectSource other = source_below(folder, written);
      if (!exists(*ask.source) && exists(other)) ask.source = other;
    }
    return ask;
  }

  static std::string sha256_in(const std::string& value) {
    static const Pattern sha256(R"(^sha256:([0-9a-fA-F]{64})$)");
    if (const auto digest = sha256.capture(value)) return lowercase(*digest);
    throw input_error("--hash={} is not sha256: and 64 hexadecimal digits", value);
  }

  void add_hashes(Ask& ask, const Strings& hashes, const Route& route) {
    if (hashes.empty()) return;
    auto* archive = ask.source ? std::get_if<ArchiveSource>(&*ask.source) : nullptr;
    if (archive != nullptr && hashes.size() == 1) {
      archive->sha256 = hashes.front();
    } else if (ask.source) {
      note(route, describe(*ask.source), "its hashes are not checked");
    } else {
      append(asks_.hashes[ask.requirement.name], hashes);
    }
  }

  void note(const Route& route, const std::string& what, const std::string& why) {
    add_once(asks_.unfollowed, {fmt::format("{}: {}", route.file.string(), what), why});
  }

  fs::path root_;
  fs::path working_folder_;  // from the root
  std::set<std::pair<fs::path, bool>> seen_;
  std::optional<ProjectIndex> main_index_;
  Asks asks_;
};

}  // namespace

Asks read_included_lines(const fs::path& root, const std::string& file,
                         const std::vector<RequirementLine>& lines, RunsIn runs_in) {
  IncludedRequirements reader(root, runs_in == RunsIn::root ? fs::path() : fs::path(file).parent_path());
  reader.read({file}, lines);
  return std::move(reader).finish();
}

}  // namespace cuprov
