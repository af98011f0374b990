#include <array>

#include "cli/finding_report.h"
#include "cli/placement.h"
#include "prefix/activation.h"
#include "verify/verification.h"

namespace cuprov::cli {
namespace {

void choose_subject(Session& session, Verification& verification) {
  verification.foreign_python = session.arguments.has("python");
  if (const Prefix prefix = chosen_prefix(session); prefix.is_installed() || !verification.foreign_python) {
    verification.installation = prefix.installation(session.catalog().hardware());
    verification.prefix = prefix;
    const auto [activation, compat_refusal] =
        activation_here(verification.installation, prefix.path(), session.environment);
    verification.environment = activated(session.environment, activation);
    if (compat_refusal) verification.conclude("link", "cuda-compat", {*compat_refusal}, "");
    if (const std::string lag = lag_behind_lock(session, verification.installation); !lag.empty()) {
      verification.conclude("files", "lock",
                            {{Cause::file_damaged, Severity::error, lag, "Run `cuprov install`."}}, "");
    }
  } else {
    const Lock& lock = session.existing_lock();
    verification.installation.lock = lock.narrowed_to(chosen_stack(session, lock));
    verification.environment = session.environment;
  }
  const fs::path own = verification.prefix ? verification.prefix->path() : fs::path();
  if (verification.foreign_python) {
    verification.python = examine_environment(session.arguments.value("python"), verification.environment);
  } else if (session.arguments.has("quick")) {
    return;
  } else if (verification.installation.has_python() && is_program(own / "bin/python")) {
    verification.python = examine_environment(own / "bin/python", verification.environment);
  } else {
    verification.python = environment_in({own / verification.installation.site()});
  }
}

void add_project_checks(Session& session, Verification& verification) {
  // A runtime image has the prefix but no cuprov.yaml, and the prefix remembers its shipped manifests.
  const Project& project = session.project();
  const std::vector<Manifest> manifests =
      project.has_file
          ? project.manifests
          : session.catalog().manifests(verification.installation.lock.inputs["use"].texts(), {});
  for (const Manifest& manifest : manifests) append(verification.project_checks, manifest.checks);
  append(verification.project_checks, project.checks);
  if (!project.has_file) return;
  verification.root = project.root;
  const Lock* lock = session.lock();
  if (const Strings changed =
          lock != nullptr ? stale_keys(*lock, stated_inputs(session.catalog(), project)) : Strings{};
      !changed.empty()) {
    verification.findings.push_back(
        {Cause::project_rule, Severity::warning,
         fmt::format("cuprov.lock is stale: {} changed in {}.", prose_list(changed), kProjectFile),
         "Run `cuprov resolve && cuprov install`."});
  }
}

void print_check(Console& console, const Check& check) {
  constexpr std::array kColours{Colour::green, Colour::red, Colour::yellow};
  const auto status = static_cast<std::size_t>(check.status);
  const bool explained = !check.detail.empty() && check.status != Check::Status::fail;
  console.paragraph({fmt::format("{:<8}{:<10}", status_names().at(status), check.stage), kColours.at(status)},
                    explained ? check.name + ": " + check.detail : check.name);
}

Exit verify_prefix(Session& session) {
  if (session.arguments.has("quick") && session.arguments.has("stage"))
    throw input_error("--quick runs no stages, so it cannot go with --stage");
  Verification verification{.catalog = &session.catalog(),
                            .require_gpu = session.arguments.has("require-gpu")};
  if (!session.json() && !session.arguments.has("quiet"))
    verification.on_check = [&](const Check& check) { print_check(session.console, check); };
  choose_subject(session, verification);
  const std::optional<FileLock> in_use =
      verification.prefix ? std::optional(verification.prefix->use()) : std::nullopt;
  add_project_checks(session, verification);
  verification.host = detect_host(session.catalog().hardware(), verification.environment);
  if (session.arguments.has("quick")) {
    verify_quickly(verification);
  } else {
    verify(verification, session.arguments.values("stage"));
  }

  const auto count = [&](Check::Status status) {
    return std::ranges::count(verification.checks, status, &Check::status);
  };
  if (session.json()) {
    Node checks = Node::list();
    for (const Check& check : verification.checks) {
      checks.add(Node::map()
                     .set("stage", check.stage)
                     .set("name", check.name)
                     .set("status", status_names().at(static_cast<std::size_t>(check.status)))
                     .set("detail", check.detail));
    }
    session.console.print_json(Node::map()
                                   .set("ok", verification.ok())
                                   .set("findings", findings_json(verification.findings)["findings"])
                                   .set("checks", checks));
  } else {
    print_findings(session.console, verification.findings);
    session.console.paragraph({},
                              fmt::format("{} passed, {} failed, {} skipped.{}", count(Check::Status::pass),
                                          count(Check::Status::fail), count(Check::Status::skipped),
                                          verification.has_gpu() ? "" : " Nothing was run on a GPU."));
  }
  return verification.ok() ? Exit::yes : Exit::no;
}

}  // namespace

Subcommand verify_command() {
  return {.name = "verify",
          .summary = "Prove that the prefix works",
          .example = "cuprov verify --require-gpu\ncuprov verify --python .venv/bin/python",
          .options =
              with_common({{{"require-gpu", "", "Fail what would be skipped for want of a GPU"},
                            {"quick", "", "Only the files' sizes and times, and the stack against this host"},
                            {"stage", "STAGE", "Only this stage", true, stage_names()},
                            {"python", "EXE", "Hold this environment against the lock"}},
                           prefix_options()}),
          .report = Subcommand::Report::findings,
          .run = verify_prefix};
}

}  // namespace cuprov::cli
