// PubGrub does not optimise, so what is preferred is a matter of which package is decided first, and how.
#pragma once

#include "resolve/universe.h"

namespace cuprov {

class Preferences {
 public:
  Preferences(const Catalog& catalog, const Universe& universe, const Targets& group, const Stack* locked,
              const Strings& upgrades);

  std::size_t priority(PackageId id) const;
  std::size_t choose(PackageId id, const ChoiceSet& allowed, const solver::Solution& decided) const;

 private:
  using Rank = std::array<std::uint64_t, 4>;  // the lowest wins, and then the newest

  std::size_t tier(const Package& package) const;
  bool is_locked(const Package& package, const Offer& offer) const;
  Rank rank(const Package& package, std::size_t candidate, const solver::Solution& decided) const;
  Rank rank_variant(const Package& package, std::size_t candidate) const;
  Rank rank_toolkit(const Offer& offer, const solver::Solution& decided) const;
  Rank rank_provider(const Offer& offer, const solver::Solution& decided) const;
  Rank rank_component(const Offer& offer, const solver::Solution& decided) const;
  // 0 where every driver runs it natively, 1 by minor-version compatibility, 2 only through cuda-compat.
  std::uint64_t distance_from_driver(const Version& cuda) const;

  const Catalog& catalog_;
  const Universe& universe_;
  const Stack* locked_;
  const Strings& upgrades_;
  std::optional<Version> driver_level_;
  bool frees_toolkit_ = false;  // a part that belongs to its minor is being upgraded
};

}  // namespace cuprov
