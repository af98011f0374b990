#include "cli/matrix.h"

#include <array>

#include "cli/stack_report.h"
#include "cli/targets.h"
#include "machine/machine_file.h"

namespace cuprov::cli {
namespace {

constexpr std::array kMarks{"", " m", " j", " f"};  // by grade
constexpr const char* kLegend = "m: minor-compatible, j: ptx-jit, f: forward-compatible, no: nothing fits";

std::vector<Gpu> rows_of(Session& session) {
  Strings names = session.arguments.values("gpu");
  if (names.empty())
    names = {"GTX 1080", "V100", "T4", "A100", "RTX 3090", "RTX 4090", "H100", "B200", "RTX 5090"};
  std::vector<Gpu> gpus;
  for (const std::string& name : names) add_once(gpus, session.catalog().hardware().parse_gpu(name));
  for (const Target& target : session.arguments.has("gpu") ? Targets{} : project_targets(session)) {
    for (const Gpu& gpu : target.gpus) add_once(gpus, gpu);
  }
  std::ranges::stable_sort(gpus, {}, &Gpu::capability);
  return gpus;
}

std::vector<Driver> columns_of(Session& session) {
  Strings versions = session.arguments.values("driver");
  if (versions.empty())
    versions = {"535", "550", "570", "580", session.catalog().hardware().branches().back().driver().str()};
  std::vector<Driver> drivers;
  for (const std::string& version : versions) add_once(drivers, Driver::parse(version));
  for (const Target& target : session.arguments.has("driver") ? Targets{} : project_targets(session)) {
    if (target.driver) add_once(drivers, Driver::parse(std::to_string(target.driver->branch())));
  }
  std::ranges::sort(drivers, {}, &Driver::version);
  return drivers;
}

std::string markdown(const Table& table) {
  std::string text;
  for (const auto& row : table) {
    for (const Cell& cell : row) text += "| " + replace_all(cell.text, "|", "\\|") + " ";
    text += "|\n";
    for (std::size_t column = 0; &row == table.data() && column <= row.size(); ++column)
      text += column < row.size() ? "|---" : "|\n";
  }
  return text;
}

}  // namespace

Exit print_matrix(Session& session, Problem problem, const Image& here, Supply& supply) {
  if (session.arguments.has("machine"))
    throw input_error("--matrix takes its rows from --gpu and its columns from --driver, not from --machine");
  const std::vector<Driver> drivers = columns_of(session);
  Table table{{{"GPU", Colour::bold}}};
  for (const Driver& driver : drivers) table[0].push_back({driver.str(), Colour::bold});
  Node cells = Node::list();
  for (const Gpu& gpu : rows_of(session)) {
    table.push_back({{gpu.describe()}});
    for (const Driver& driver : drivers) {
      Targets targets{{.name = gpu.name, .gpus = {gpu}, .driver = driver}};
      complete_target(session.catalog().hardware(), targets.front());
      amend_targets(session, targets, false);
      problem.targets = with_images(targets, problem.project, session.lock(), here);
      const Outcome outcome = solve_fleet(problem, supply);
      cells.add(outcome_json(outcome, {}).set("gpu", gpu.name).set("driver", driver.str()));
      Cell cell{"no", Colour::red};
      for (const Stack& stack : outcome.stacks)
        cell = {stack.cuda.str() + kMarks.at(static_cast<std::size_t>(stack.grade)),
                grade_cell(stack.grade).colour};
      table.back().push_back(cell);
    }
  }
  if (session.json()) {
    session.console.print_json(outcome_json({}, {}).set("matrix", cells));
  } else if (session.arguments.value("format") == "markdown") {
    session.console.print(
        fmt::format("{}\nEach cell is the stack's CUDA on that driver. {}.\n", markdown(table), kLegend));
  } else {
    session.console.table(table, 0);
    session.console.paragraph({}, fmt::format("Each cell is the stack's CUDA on that driver. {}.", kLegend));
  }
  return Exit::yes;
}

}  // namespace cuprov::cli
