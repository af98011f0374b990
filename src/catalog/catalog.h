#pragma once

#include <memory>
#include <string>
#include <vector>

#include "catalog/frameworks.h"
#include "catalog/hardware.h"
#include "catalog/manifest.h"
#include "catalog/searches.h"
#include "catalog/toolkits.h"
#include "util/files.h"

namespace cuprov {

// Everything that cuprov knows about CUDA: the shipped recipes, with the user's laid over them.
class Catalog {
 public:
  // `additions` are recipe files, or folders of them.
  explicit Catalog(const Paths& additions = {}, bool with_shipped = true);

  const Hardware& hardware() const { return hardware_; }
  const Toolkits& toolkits() const { return toolkits_; }
  const Frameworks& frameworks() const { return frameworks_; }
  const Rules& rules() const { return rules_; }
  // The first that fits a package holds.
  const std::vector<ToolSearch>& searches() const { return searches_; }
  const Strings& nvcc_users() const { return nvcc_users_; }

  // The documents that hold error signatures.
  std::vector<std::shared_ptr<const Node>> signature_recipes() const;
  // The Python source of a framework's check.
  std::string probe(const std::string& name) const;
  // Shipped manifests by name, others by a path from `base`; each once, after those that it uses.
  std::vector<Manifest> manifests(const Strings& uses, const fs::path& base) const;
  static Strings shipped_manifests();
  // Reads what is otherwise read on first use, and checks the names that entries give each other.
  void validate() const;

 private:
  void add_manifest(const std::string& use, const fs::path& base, std::size_t depth, Strings& seen,
                    std::vector<Manifest>& found) const;

  Hardware hardware_;
  Toolkits toolkits_;
  Frameworks frameworks_;
  Rules rules_;
  std::vector<ToolSearch> searches_;
  Strings nvcc_users_;
  Paths additions_;
  bool with_shipped_;
  std::vector<std::shared_ptr<const Node>> added_signatures_;
};

}  // namespace cuprov
