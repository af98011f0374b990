#include "doctor/pip_script.h"

#include <array>

#include "util/limits.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// The words of each simple command, without quotes and comments.
std::vector<Strings> shell_commands(const std::string& script) {
  static const Pattern token(R"re(#[^\n]*|([&;|\n()])|((?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s&;|()"'])+))re");
  static const Pattern quoted(R"re("((?:[^"\\]|\\.)*)"|'([^']*)')re");
  std::vector<Strings> commands(1);
  for (const auto& match : token.search_all(script)) {
    if (!match[1].empty()) commands.emplace_back();
    if (match[2].empty()) continue;
    const std::string word = replace_all(quoted.replace_all(std::string(match[2]), "\\1\\2"), "\\\"", "\"");
    if (has_text(word, " install ") && word.size() < match[2].size()) {
      // As in bash -c "...".
      append(commands, shell_commands(word));
      commands.emplace_back();
    } else {
      commands.back().push_back(word);
    }
  }
  return commands;
}

// A path inside the image, as the longest end of it that exists beside the script or one folder up.
std::optional<fs::path> file_in_context(const std::string& name, const fs::path& folder) {
  Strings parts = words(name, "/");
  for (; !parts.empty() && parts.size() <= limits::kNesting; parts.erase(parts.begin())) {
    for (const fs::path& relative : {fs::path(join(parts, "/")), fs::path("..") / join(parts, "/")}) {
      if (is_file(folder / relative)) return relative;
    }
  }
  return std::nullopt;
}

// A command's arguments, as the lines of a requirements file.
class Arguments {
 public:
  Arguments(const ShellVariables& variables, fs::path folder) : folder_(std::move(folder)) {
    for (const auto& [name, value] : variables) {
      if (name.starts_with("PIP_") || name.starts_with("UV_")) add_setting(name, value);
    }
  }

  void add_setting(const std::string& name, const std::string& value) {
    if (name == "--torch-backend" || name == "UV_TORCH_BACKEND") {
      if (value == "auto")
        unread.emplace_back("uv's torch backend `auto` depends on the machine that builds");
      lines.push_back("--index-url /" + value);
    } else if (contains(std::array{"-r", "--requirement", "--requirements", "-c", "--constraint",
                                   "PIP_CONSTRAINT", "UV_CONSTRAINT"},
                        name)) {
      add_file(name.starts_with("-r") || name.starts_with("--r") ? "-r" : "-c", value);
    } else if (has_text(value, "://")) {
      for (const std::string& url : words(value)) lines.push_back("--index-url " + url);
    }
  }

  // Whatever else a shell may make of a word is left out.
  void add_operand(const std::string& word) {
    static const Pattern requirement(R"(^([A-Za-z][\w.-]*)(?:\[[\w, -]+\])?\s*(?:$|[<>=~!]=?\s*[\d$]|@|;))");
    const auto name = requirement.capture(word);
    if (name && has_text(word, "$")) {
      lines.push_back(*name + " @ file:///unknown");
    } else if (name || (has_text(word, ".whl") && !has_text(word, "$"))) {
      lines.push_back(replace_all(word, "\n", " "));
    }
  }

  Strings lines;
  Strings unread;

 private:
  void add_file(const std::string& option, const std::string& name) {
    if (const auto file = file_in_context(name, folder_)) {
      lines.push_back(option + " " + file->string());
    } else {
      unread.push_back(fmt::format("{} is not beside the Dockerfile", name));
    }
  }

  fs::path folder_;
};

bool takes_value(const std::string& option) {
  static const Strings options =
      words("-r --requirement --requirements -c --constraint -i --index-url --extra-index-url --index "
            "--default-index -f --find-links --torch-backend -e --editable -t --target --python --no-binary "
            "--only-binary");
  return contains(options, option);
}

// pip leaves alone what meets the request already.
bool is_satisfied(const ForeignPackage& present, const ForeignPackage& request, bool upgrades) {
  const Specifier& wanted = request.requirement.specifier;
  if (!request.requirement.url.empty() || (upgrades && (!wanted.pinned() || !request.variant.empty())))
    return false;
  // What has no pin was the newest release.
  const Version version = present.requirement.specifier.pinned().value_or(Version(9999, 0));
  return wanted.contains(version.local().empty() ? version.with_local(present.variant) : version);
}

void install_into(ForeignSet& set, ForeignSet installed, const Strings& command) {
  const auto has_any = [&](const Strings& flags) {
    return std::ranges::find_first_of(command, flags) != command.end();
  };
  const bool forces = has_any({"--force-reinstall", "--reinstall", "--ignore-installed", "-I"});
  for (ForeignPackage& request : installed.packages) {
    const auto present = std::ranges::find_if(set.packages, [&](const ForeignPackage& other) {
      return other.requirement.name == request.requirement.name;
    });
    if (present == set.packages.end()) {
      set.packages.push_back(std::move(request));
      continue;
    }
    for (const std::string& extra : present->requirement.extras) add_once(request.requirement.extras, extra);
    present->requirement.extras = request.requirement.extras;
    if (forces || !is_satisfied(*present, request, has_any({"-U", "--upgrade"})))
      *present = std::move(request);
  }
  append(set.constraints, installed.constraints);
  append(set.unread, installed.unread);
}

}  // namespace

void run_pip_commands(const std::string& script, const ShellVariables& variables, const fs::path& script_file,
                      const Platform& platform, ForeignSet& set) {
  static const Pattern pip(R"((?:^|/)(pip[\d.]*)$)");
  for (const Strings& command : shell_commands(script)) {
    const auto program =
        std::ranges::find_if(command, [](const std::string& word) { return pip.capture(word).has_value(); });
    const auto verb = std::find_if(program, command.end(), [](const std::string& word) {
      return word == "install" || word == "uninstall";
    });
    if (verb == command.end()) continue;
    if (*verb == "uninstall") {
      for (auto word = verb + 1; word != command.end(); ++word)
        std::erase_if(set.packages, [&](const ForeignPackage& package) {
          return package.requirement.name == normal_name(*word);
        });
      continue;
    }
    Arguments arguments(variables, script_file.parent_path());
    for (auto word = command.begin(); word != command.end(); ++word) {
      const auto [name, value] = cut(*word, "=");
      if (word > verb && takes_value(*word) && word + 1 != command.end()) {
        arguments.add_setting(name, *++word);
      } else if (word < program || word->starts_with('-')) {
        if (!value.empty()) arguments.add_setting(name, value);
      } else if (word > verb) {
        arguments.add_operand(*word);
      }
    }
    append(set.unread, arguments.unread);
    try {
      install_into(set,
                   parse_requirements_file(join(arguments.lines, "\n"), script_file, platform).sets.front(),
                   command);
    } catch (const Error& failure) {
      // The place that leads the message is a line of the text made here.
      set.unread.push_back(cut(failure.what(), ": ").second);
    }
  }
}

}  // namespace cuprov
