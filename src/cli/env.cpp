#include "cli/placement.h"
#include "prefix/shell_script.h"

namespace cuprov::cli {
namespace {

Exit print_environment(Session& session) {
  const Prefix prefix = chosen_prefix(session);
  const Installation installation = prefix.installation(session.catalog().hardware());
  if (const std::string lag = lag_behind_lock(session, installation); !lag.empty())
    session.console.warning(lag + " Run `cuprov install`.");
  const auto [activation, compat_refusal] = activation_here(installation, prefix.path(), session.environment);
  if (compat_refusal) session.console.warning(compat_refusal->evidence + " " + compat_refusal->fix);
  const std::string format = session.json() ? "json" : session.arguments.value("format");
  if (format == "json") {
    const Environment result = activated(session.environment, activation);
    Node variables = Node::map();
    for (const std::string& name : variable_names(activation)) variables.set(name, result.get(name));
    session.console.print_json(variables);
  } else if (format == "fish") {
    session.console.print(fish_exports(activation, session.environment));
  } else {
    session.console.print(format == "github" ? github_exports(activation, session.environment)
                                             : sh_exports(activation, session.environment));
  }
  return Exit::yes;
}

}  // namespace

Subcommand env_command() {
  return {.name = "env",
          .summary = "Print the variables that activate the prefix",
          .example = "eval \"$(cuprov env)\"\ncuprov env --format fish | source\ncuprov env --format github "
                     ">> \"$GITHUB_ENV\"",
          .options = with_common(
              {{{"format", "FORMAT", "For whom", false, {"sh", "bash", "zsh", "fish", "json", "github"}}},
               prefix_options()}),
          .run = print_environment};
}

}  // namespace cuprov::cli
