#include "machine/image.h"

#include <gnu/libc-version.h>

#include "binary/loader.h"
#include "spec/wheel.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// A versioned file name saves starting the program.
std::optional<Version> version_in_name(const fs::path& program, const Pattern& name) {
  const auto number = name.capture(real_path(program).filename().string());
  return number ? Version::try_parse(*number) : std::nullopt;
}

}  // namespace

std::optional<Interpreter> examine_python(const fs::path& program) {
  constexpr const char* kScript = "import sys; print(sys.implementation.name + getattr(sys, 'abiflags', ''), "
                                  "'%d.%d.%d' % sys.version_info[:3], "
                                  "getattr(sys, '_base_executable', sys.executable), sep='\\n')";
  const ProcessResult result = run_process({.arguments = {program, "-I", "-S", "-c", kScript}});
  const Strings lines = words(result.output, "\n");
  if (!result.ok() || lines.size() != 3) return std::nullopt;
  const auto version = Version::try_parse(lines[1]);
  if (!version || lines[0] != fmt::format("cpython{}", abi_flags(*version))) return std::nullopt;
  fs::path path = absolute_path(lines[2]);
  if (is_file(path.parent_path().parent_path() / "pyvenv.cfg")) path = real_path(path);
  return Interpreter{path, *version};
}

bool lies_in(const Interpreter& python, const fs::path& folder) {
  return !folder.empty() && is_within(real_path(python.path), real_path(folder));
}

std::optional<Interpreter> find_python(const Environment& environment, const Version& minor,
                                       const fs::path& shunned, const PythonExaminer& examine) {
  const std::string name = "python" + minor.str();
  Paths candidates;
  for (const std::string& program : Strings{name, "python3", "python"})
    append(candidates, environment.find_programs(program));
  const auto folder = [&](const char* variable, const fs::path& usual) {
    return environment.has(variable) ? fs::path(environment.get(variable)) : usual;
  };
  for (const fs::path& root :
       {folder("UV_PYTHON_INSTALL_DIR",
               environment.xdg_directory("XDG_DATA_HOME", ".local/share") / "uv/python"),
        folder("PYENV_ROOT", environment.home() / ".pyenv") / "versions"}) {
    append(candidates, glob_below(root, "*/bin/" + name));
  }
  for (const fs::path& candidate : candidates) {
    auto found = examine(candidate);
    if (found && found->version.truncated(2) == minor && !lies_in(*found, shunned)) return found;
  }
  return std::nullopt;
}

Version host_glibc() {
  return Version::parse(::gnu_get_libc_version()).truncated(2);
}

std::optional<Version> host_python(const Environment& environment) {
  static const Pattern name(R"(^python(3\.\d+)$)");
  for (const char* program : {"python3", "python"}) {
    const auto path = environment.find_program(program);
    if (!path) continue;
    if (auto minor = version_in_name(*path, name)) return minor;
    if (const auto found = examine_python(*path)) return found->version.truncated(2);
  }
  return std::nullopt;
}

std::optional<Version> host_gcc(const Environment& environment) {
  static const Pattern name(R"(g(?:cc|\+\+)-(\d+)$)");
  fs::path chosen = environment.get("NVCC_CCBIN").empty() ? "gcc" : environment.get("NVCC_CCBIN");
  if (chosen.has_parent_path() && is_folder(chosen)) chosen /= "gcc";
  const auto path = environment.find_program(chosen);
  if (!path || has_text(real_path(*path).filename().string(), "clang")) return std::nullopt;
  if (auto major = version_in_name(*path, name)) return major;
  const auto version = Version::try_parse(
      trim(run_process({.arguments = {*path, "-dumpversion"}, .environment = environment}).output));
  return version ? std::optional(version->truncated(1)) : std::nullopt;
}

Image host_image(const Environment& environment) {
  return {.cpu = host_cpu(),
          .glibc = host_glibc(),
          .python = host_python(environment),
          .gcc = host_gcc(environment)};
}

}  // namespace cuprov
