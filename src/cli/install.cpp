#include <future>

#include "cli/finding_report.h"
#include "cli/placement.h"
#include "lock/fit.h"
#include "prefix/installer.h"

namespace cuprov::cli {
namespace {

std::optional<Interpreter> interpreter_for(Session& session, const Prefix& prefix, const Version& minor) {
  if (session.arguments.has("python")) {
    const fs::path given = session.arguments.value("python");
    auto found = examine_python(is_folder(given) ? given / "bin/python" : given);
    if (!found) throw input_error("--python: {} is not a working CPython", given.string());
    return found;
  }
  // The present interpreter is kept, so that a different PATH does not rebuild the prefix.
  const auto present = read_link(prefix.path() / "bin/python");
  auto found = present ? examine_python(*present) : std::nullopt;
  return found && found->version.truncated(2) == minor ? found : find_python(session.environment, minor);
}

Findings python_findings(const std::optional<Interpreter>& python, const Version& minor) {
  if (python && python->version.truncated(2) == minor) return {};
  const std::string found = python ? fmt::format("{} is {}", python->path.string(), python->version.str())
                                   : "none is on PATH or among uv's and pyenv's";
  return {
      {Cause::platform_unsupported, Severity::error,
       fmt::format("The lock is for Python {}, and {}.", minor.str(), found),
       fmt::format("Run `uv python install {0}` or `apt-get install python{0}`, or name one with --python.",
                   minor.str())}};
}

// All that this machine lacks, before a byte is downloaded.
Findings examine_machine(Session& session, const Installation& wanted) {
  const Stack& stack = wanted.stack();
  const Detection& host = session.host();
  const bool compiles = contains(stack.needs, "nvcc") && !wanted.selection.runtime_only;
  Target image{.name = "this machine", .image = host.target.image};
  if (compiles) image.image.gcc = host_gcc(session.environment);
  Stack selected = stack;
  std::erase_if(selected.pins, [&](const Pin& pin) { return !wanted.selection.takes(pin); });
  if (!compiles) std::erase(selected.needs, "nvcc");
  Findings findings = fit_of(session.catalog(), wanted.lock, selected, image).findings;
  std::erase_if(findings, [](const Finding& finding) { return finding.severity != Severity::error; });
  if (compiles && !session.environment.find_program("gcc") && !session.environment.has("NVCC_CCBIN")) {
    findings.push_back({Cause::host_compiler, Severity::warning,
                        "nvcc needs gcc and g++, and there is no gcc on PATH.",
                        "Run `apt-get install g++`."});
  }
  if (selected.find("triton") != nullptr && !session.environment.has("CC") &&
      !session.environment.find_program("gcc") && !session.environment.find_program("clang")) {
    findings.push_back({Cause::host_compiler, Severity::warning,
                        "Triton, and so torch.compile, needs a C compiler and Python's headers as it runs, "
                        "and there is no gcc on PATH.",
                        "Run `apt-get install gcc libc6-dev python3-dev`."});
  }
  if (!host.has_gpu()) return findings;

  // With --target, the prefix may well be meant for another machine.
  const bool insists = session.arguments.has("target") || session.arguments.has("force");
  const Fit fit = fit_of(session.catalog(), wanted.lock, selected, host.target);
  if (!covers(wanted.lock, host.target) || !fit.runs()) {
    findings.push_back(
        {Cause::platform_unsupported, fit.runs() || insists ? Severity::warning : Severity::error,
         fmt::format("The lock does not cover this host ({}){}.", host.target.describe(),
                     fit.runs() ? ", though the stack can run here: " + name_of(fit.grade) : ""),
         fmt::format("Run `cuprov resolve --add` here{}.",
                     fit.runs() || insists ? ""
                                           : ", or pass --target " + shell_quote(stack.name()) +
                                                 " to install for that machine")});
  }
  for (Finding finding : fit.findings) {
    if (finding.severity != Severity::error || contains(findings, finding)) continue;
    if (insists) finding.severity = Severity::warning;
    findings.push_back(std::move(finding));
  }
  return findings;
}

// A damaged record is the installer's to report, or to repair.
std::optional<Installation> present_in(Session& session, const Prefix& prefix) {
  try {
    return prefix.installation(session.catalog().hardware());
  } catch (const Error&) {
    return std::nullopt;
  }
}

// A repair is of the part that was installed.
Selection selection_for(Session& session, const Prefix& prefix) {
  const Selection asked{session.arguments.has("only"), session.arguments.has("runtime")};
  const auto present =
      session.arguments.has("repair") && asked == Selection{} ? present_in(session, prefix) : std::nullopt;
  return present ? present->selection : asked;
}

// A prefix that was named by hand may be shared by hosts that need different stacks.
void refuse_to_flip(Session& session, const Lock& lock, const Prefix& prefix, const Stack& stack) {
  if (lock.stacks.size() == 1 || session.arguments.has("force") || session.arguments.has("target")) return;
  const auto present = present_in(session, prefix);
  if (!present) return;
  const Strings held = present->stack().targets;
  if (std::ranges::any_of(held,
                          [&](const std::string& target) { return lock.stack_for(target) == &stack; }) ||
      lock.stack_for(held.front()) == nullptr)
    return;
  throw refusal("{} holds the stack of {}, and this host needs that of {}", prefix.path().string(),
                prose_list(held), prose_list(stack.targets))
      .with_hint("Give each its own --prefix, or none. --force replaces it.");
}

Exit dry_run(Session& session, const Installation& wanted) {
  Table rows;
  Node files = Node::list();
  std::uint64_t total = 0;
  std::uint64_t download = 0;
  for (const LockedFile& file : files_of(wanted)) {
    const bool stored = session.store().has(file.sha256);
    rows.push_back({{fmt::format("{:>8}", human_size(file.size))},
                    {stored ? "stored" : "fetch", stored ? Colour::dim : Colour::none},
                    {file.name}});
    files.add(Node::map().set("name", file.name).set("size", file.size).set("stored", stored));
    total += file.size;
    download += stored ? 0 : file.size;
  }
  if (session.json()) {
    session.console.print_json(Node::map()
                                   .set("ok", true)
                                   .set("prefix", wanted.prefix.string())
                                   .set("download", download)
                                   .set("files", files));
    return Exit::yes;
  }
  session.console.table(rows, 0);
  session.console.paragraph({}, fmt::format("{} to download, of {} in {}.", human_size(download),
                                            human_size(total), counted(rows.size(), "archive")));
  return Exit::yes;
}

Exit install_prefix(Session& session) {
  const auto began = std::chrono::steady_clock::now();
  const Arguments& arguments = session.arguments;
  const Lock& lock = session.fresh_lock();
  const Stack& stack = chosen_stack(session, lock);
  const Prefix prefix = prefix_for(session, lock, stack);
  const Installation wanted{prefix.path(), lock.narrowed_to(stack), selection_for(session, prefix)};
  prefix.check_claimable();
  if (arguments.has("dry-run")) return dry_run(session, wanted);
  refuse_to_flip(session, lock, prefix, stack);

  const Version minor = stack.python.value_or(Version());
  auto search = std::async(std::launch::async, [&] {
    return wanted.has_python() ? interpreter_for(session, prefix, minor) : std::nullopt;
  });
  Findings findings = examine_machine(session, wanted);
  const Transport transport = session.transport();
  InstallOptions options{
      .python = search.get(), .repair = arguments.has("repair"), .force = arguments.has("force")};
  if (arguments.has("link-mode"))
    options.link_mode = static_cast<LinkMode>(Node(arguments.value("link-mode")).choice(link_mode_names()));
  if (wanted.has_python()) append(findings, python_findings(options.python, minor));
  findings = in_report_order(findings);
  print_findings(session.console, findings, Stream::notes);
  if (has_error(findings)) {
    if (session.json()) session.console.print_json(findings_json(findings));
    session.console.print("Nothing was downloaded or changed.\n", Stream::notes);
    return Exit::no;
  }

  const InstallResult result = install(session.catalog(), wanted, options, session.store(), transport);
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  const std::string where = shown_path(prefix.path());
  const std::string fetched =
      result.fetched > 0 ? fmt::format(", fetching {}", human_size(result.fetched_bytes)) : "";
  session.console.note(result.changed ? fmt::format("Installed {} into {} in {:.1f} s{}.",
                                                    counted(wanted.pins().size(), "package"), where,
                                                    took.count(), fetched)
                                      : where + " is up to date.");
  if (session.json()) {
    session.console.print_json(findings_json(findings)
                                   .set("prefix", prefix.path().string())
                                   .set("targets", stack.targets)
                                   .set("changed", result.changed)
                                   .set("download", result.fetched_bytes));
  }
  return Exit::yes;
}

}  // namespace

Subcommand install_command() {
  return {
      .name = "install",
      .summary = "Make the prefix match the lock",
      .example = "cuprov install\ncuprov install --offline --find-links archives",
      .options = with_common(
          {{{"frozen", "", "Use the lock even if cuprov.yaml has changed"},
            {"python", "EXE", "The interpreter to build on"},
            {"only", "PART", "Install one part, for a project with its own environment", false, {"toolkit"}},
            {"runtime", "", "Leave out what only builds need"},
            {"link-mode", "MODE", "How files get from the store", false, link_mode_names()},
            {"dry-run", "", "List the archives and their sizes"},
            {"repair", "", "Hash every file and restore what differs, saving edited Python files"},
            {"force", "", "Install though the prefix is in use, or is for other GPUs"}},
           prefix_options(),
           source_options()}),
      .report = Subcommand::Report::findings,
      .run = install_prefix};
}

}  // namespace cuprov::cli
