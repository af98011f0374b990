// A Dockerfile's base images, and what its RUN lines give to pip.
#include "doctor/foreign_file.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

using Variables = std::map<std::string, std::string>;

// Replaces $NAME, ${NAME} and ${NAME:-FALLBACK}. What has no known value stays as it is.
std::string expanded(std::string_view line, const Variables& variables) {
  static const Pattern reference(R"(\$(?:(\w+)|\{(\w+)(:?-([^}]*))?\}))");
  std::string text;
  for (auto match = reference.search(line); !match.empty(); match = reference.search(line)) {
    const auto start = static_cast<std::size_t>(match[0].data() - line.data());
    const std::string* value = lookup(variables, std::string(match[1].empty() ? match[2] : match[1]));
    text += line.substr(0, start);
    if (value != nullptr && !(value->empty() && match[3].starts_with(':'))) {
      text += *value;
    } else {
      text += match[3].empty() ? match[0] : match[4];
    }
    line.remove_prefix(start + match[0].size());
  }
  return text.append(line);
}

// A value too long to be a version, an image or an address is dropped, so that none can double without end.
void add_variables(const std::string& line, Variables& variables) {
  constexpr std::size_t kLongestValue = 1024;
  static const Pattern spaced(R"((?i)^\s*ENV\s+(\w+)\s+)");
  static const Pattern assignment(R"re(\s(\w+)=(?:"([^"]*)"|'([^']*)'|(\S*)))re");
  const std::string text = spaced.replace_all(line, "ENV \\1=");
  std::string_view rest = text;
  for (auto match = assignment.search(rest); !match.empty(); match = assignment.search(rest)) {
    const std::string value = fmt::format("{}{}{}", match[2], match[3], match[4]);
    variables.erase(std::string(match[1]));
    if (value.size() <= kLongestValue) variables.emplace(match[1], value);
    rest.remove_prefix(static_cast<std::size_t>(match[0].data() - rest.data()) + match[0].size());
  }
}

// As a requirements file. Whatever else a shell may make of a word is left out.
std::string pip_arguments(const std::string& command, const fs::path& folder) {
  static const Pattern install(R"(\bpip[\d.]*\s+(?:\S+\s+)*?install\s+(.*))");
  static const Pattern requirement(
      R"(^([A-Za-z][\w.-]*(?:\[[\w,-]+\])?(?:,?(?:==|[<>]=?|[~!]=)\d[\w.*+]*)*)$)");
  std::string text;
  std::string previous;
  for (const std::string& word : words(install.capture(command).value_or(""), " \t\"'")) {
    if (has_text(word, "://") && !variant_in_url(word).empty() && !word.ends_with(".whl")) {
      text += "--index-url " + word + "\n";
    } else if (previous == "-r" || previous == "--requirement") {
      if (is_file(folder / fs::path(word).filename()))
        text += "-r " + fs::path(word).filename().string() + "\n";
    } else if (requirement.capture(word) || (word.ends_with(".whl") && !has_text(word, "$"))) {
      text += word + "\n";
    }
    previous = word;
  }
  return text;
}

void add_installs(const std::string& line, const fs::path& path, const Platform& platform, ForeignSet& set) {
  for (const std::string& command : words(line, "&;|")) {
    const std::string text = pip_arguments(command, path.parent_path());
    if (text.empty()) continue;
    ForeignFile installed;
    try {
      installed = parse_requirements_file(text, path, platform);
    } catch (const Error&) {
      continue;
    }
    for (ForeignPackage& package : installed.sets.front().packages) {
      const auto earlier = std::ranges::find_if(set.packages, [&](const ForeignPackage& other) {
        return other.requirement.name == package.requirement.name;
      });
      if (earlier == set.packages.end()) {
        set.packages.push_back(std::move(package));
      } else if (!package.requirement.specifier.empty()) {
        *earlier = std::move(package);
      }
    }
  }
}

}  // namespace

ForeignFile parse_dockerfile(const std::string& text, const fs::path& path, const Platform& platform) {
  static const Pattern instruction(R"(^\s*(\w+)\s)");
  static const Pattern from(R"((?i)^\s*FROM\s+(?:--\S+\s+)*["']?([^\s"']+))");
  static const Pattern cuda(R"(nvidia/cuda(?:gl)?:(\d+\.\d+)[^@]*)");
  static const Pattern torch(R"(pytorch/pytorch:(\d+\.\d+\.\d+)-cuda(\d+)\.(\d+))");
  ForeignFile file{.sets = {{}}, .is_dockerfile = true};
  Variables variables;
  // FROM sees only what was set before the first stage.
  std::optional<Variables> global;
  std::size_t number = 0;
  for (const std::string& raw : split(replace_all(text, "\\\n", " "), '\n')) {
    ++number;
    const std::string verb = lowercase(instruction.capture(raw).value_or(""));
    if (verb == "from" && !global) global = variables;
    const std::string line = expanded(raw, verb == "from" ? *global : variables);
    if (verb == "arg" || verb == "env") add_variables(line, variables);
    if (verb == "run") add_installs(line, path, platform, file.sets[0]);
    const std::string image = from.capture(line).value_or("");
    if (const auto minor = cuda.capture(image)) {
      file.images.push_back({image, Version::parse(*minor), has_text(image, "devel")});
    } else if (has_text(image, "nvidia/cuda")) {
      throw input_error("{}:{}: the image {} names no CUDA version", path.string(), number, image)
          .with_hint("Give its ARG a default.");
    } else if (const auto match = torch.search(image); !match.empty()) {
      file.sets[0].packages = {{Requirement::parse(fmt::format("torch=={}", match[1])),
                                fmt::format("cu{}{}", match[2], match[3])}};
      if (has_text(image, "devel"))
        file.images.push_back({image, Version::parse(fmt::format("{}.{}", match[2], match[3])), true});
    }
  }
  return file;
}

}  // namespace cuprov
