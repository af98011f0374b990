#include <fcntl.h>

#include "adopt/fitting.h"
#include "cli/targets.h"
#include "cli/unjudged_report.h"
#include "compat/vouching.h"
#include "machine/image.h"

namespace cuprov::cli {
namespace {

struct InitOptions {
  Strings files;
  std::string python;
  Strings uses;
  TargetOptions targets;

  void declare(Binder& bind) {
    bind.operand_list("FILE...", files, 0, "Read these, in place of the project's usual files");
    bind.value("python", "EXE", python, "Read this environment");
    bind.list("use", "MANIFEST", uses, "Use a manifest");
    targets.declare(bind);
  }
};

// `packages` is a list of text that has every GPU package, whichever file names it.
Node project_json(const Catalog& catalog, const std::string& text, const Project& project) {
  Node document = parse_yaml(text, kProjectFile);
  Strings packages;
  for (const Requirement& package : project.own.packages) packages.push_back(package.str());
  for (const DirectPackage& package : project.own.direct_packages)
    packages.push_back(describe(package.source));
  for (const Requirement& package : project.packages) {
    if (may_hold_gpu_code(catalog, package)) add_once(packages, package.str());
  }
  return document.put("packages", packages);
}

void print_survey(Console& console, const Survey& survey) {
  if (!survey.read.empty()) console.note(fmt::format("Read {}.", prose_list(survey.read)));
  for (const std::string& choice : survey.choices) console.note(choice);
  constexpr std::size_t kMostExtras = 10;
  if (!survey.other_extras.empty())
    console.note(
        fmt::format("Extras that were not taken: {}.", shortened_list(survey.other_extras, kMostExtras)));
  for (const auto& [name, why] : survey.unjudged)
    console.warning(fmt::format("Not judged: {}: {}.", name, why));
}

Node survey_json(Node answer, const Survey& survey, const Strings& notes) {
  answer.set("notes", notes).set("read", survey.read).set("choices", survey.choices);
  return with_unjudged(answer, survey.unjudged, false);
}

Exit report_nothing_found(Session& session, const Survey& survey) {
  const std::string note =
      "Nothing here says what the project needs, so no file was written. Name its file, as "
      "in `cuprov init FILE`, or an environment with --python.";
  if (session.json()) session.console.print_json(survey_json(Node::map().set("ok", false), survey, {note}));
  print_survey(session.console, survey);
  session.console.warning(note);
  return Exit::no;
}

Exit init(Session& session, const InitOptions& options) {
  const fs::path root = session.start();
  const fs::path file = root / kProjectFile;
  if (link_status(file))
    throw input_error("{} exists already, and init never overwrites a file", shown_path(file).string());
  const Catalog& catalog = session.catalog();
  const SurveyRequest request{.root = root,
                              .files = Paths(options.files.begin(), options.files.end()),
                              .python = options.python,
                              .uses = options.uses,
                              .targets = flag_targets(session, options.targets),
                              .here = host_image(session.environment)};
  Survey survey = survey_folder(catalog, request, session.environment, session.console);
  if (survey.found_nothing()) return report_nothing_found(session, survey);
  const Targets targets = request.targets.empty() ? detected_targets(session) : request.targets;
  const Strings notes =
      fit_to_machines(catalog, request, targets, session.environment, session.console, survey);
  const std::string text = draft_text(catalog.hardware(), survey.draft, survey.unjudged);
  File::open(file, O_WRONLY | O_CREAT | O_EXCL).write(text);

  if (session.json()) {
    Node answer = Node::map().set("ok", true).set("file", file.string()).set("text", text);
    answer.set("project", project_json(catalog, text, project_of(catalog, survey.draft, root)));
    session.console.print_json(survey_json(answer, survey, notes));
  } else {
    session.console.print(text);
  }
  print_survey(session.console, survey);
  session.console.warnings(notes);
  session.console.note(fmt::format("Wrote {}. Next: `cuprov sync`.\nTo keep uv's or pip's environment, run "
                                   "`cuprov resolve` and `cuprov export` instead.",
                                   shown_path(file).string()));
  return Exit::yes;
}

}  // namespace

Subcommand init_command() {
  return with_options(
      init, {.name = "init",
             .summary = "Write cuprov.yaml from the project's existing files",
             .example = "cuprov init --gpu 5090 --driver 575.57.08\ncuprov init --python .venv/bin/python"});
}

}  // namespace cuprov::cli
