#include "resolve/preferences.h"

namespace cuprov {
namespace {

using Kind = Package::Kind;

std::uint64_t flag(bool value) {
  return value ? 1 : 0;
}

// Any step up is nearer than a step down.
std::uint64_t minors_away(const Version& from, const Version& to) {
  const std::uint64_t start = (from.major() * 1000) + from.minor();
  const std::uint64_t end = (to.major() * 1000) + to.minor();
  return end >= start ? end - start : 1000000 + start - end;
}

bool is_toolkit_part(const Catalog& catalog, const Member& member) {
  return !member.components.empty() || member.name == catalog.toolkits().metapackage();
}

}  // namespace

Preferences::Preferences(const Catalog& catalog, const Universe& universe, const Targets& group,
                         const Stack* locked, const Strings& upgrades)
    : catalog_(catalog), universe_(universe), locked_(locked), upgrades_(upgrades) {
  for (const Target& target : group) {
    const auto level = catalog.hardware().cuda_level(target);
    if (level && (!driver_level_ || *level < *driver_level_)) driver_level_ = level;
  }
  for (const std::string& name : locked != nullptr ? upgrades : Strings{}) {
    const Pin* pin = locked->find(name);
    if (pin == nullptr || !pin->in_toolkit) continue;
    const Member member = pin->is_wheel
                              ? wheel_member(catalog, name, pin->version, locked->cpu)
                              : archive_member(catalog, catalog.toolkits().component(name), pin->version);
    frees_toolkit_ = frees_toolkit_ || !member.minors.empty();
  }
}

// What is decided earlier gets the newer version. Frameworks that pin torch (vLLM) come before it, and all of
// them before the toolkit, which comes before its parts.
std::size_t Preferences::tier(const Package& package) const {
  if (package.kind == Kind::flavour) return 1;
  if (package.kind == Kind::toolkit) return 7;
  if (package.kind == Kind::need) return 10;
  if (package.kind == Kind::archive) return 9;
  if (contains(upgrades_, package.name)) return 0;
  if (package.offers().empty()) return 6;
  const Member& member = package.offers().front().member;
  if (is_toolkit_part(catalog_, member)) return 8;
  if (!catalog_.frameworks().has_builds(package.name) && member.framework == nullptr)
    return package.requested ? 4 : 6;
  if (!package.requested) return 5;
  if (member.framework == nullptr || member.framework->family.empty()) return 1;
  return member.framework->family == package.name ? 2 : 3;
}

std::size_t Preferences::priority(PackageId id) const {
  const bool is_extra = universe_[id].kind == Kind::extra;
  const PackageId base = is_extra ? universe_[id].base : id;
  return (tier(universe_[base]) << 32) + (2 * base) + flag(is_extra);
}

bool Preferences::is_locked(const Package& package, const Offer& offer) const {
  if (locked_ == nullptr || contains(upgrades_, package.name)) return false;
  if (package.kind == Kind::toolkit) return !frees_toolkit_ && offer.version == locked_->cuda;
  if (package.kind == Kind::flavour) return offer.version.major() == locked_->cuda.major();
  return std::ranges::any_of(locked_->pins, [&](const Pin& pin) {
    if (pin.name != package.name || pin.is_wheel != (package.kind != Kind::archive)) return false;
    return offer.wheel != nullptr && !pin.files.empty() ? offer.version == pin.wheel_version()
                                                        : offer.member.version == pin.version;
  });
}

std::size_t Preferences::choose(PackageId id, const ChoiceSet& allowed,
                                const solver::Solution& decided) const {
  const Package& package = universe_[id];
  std::optional<std::tuple<bool, bool, std::uint64_t, Rank, std::size_t>> best;
  for (const std::size_t candidate : allowed.candidates()) {
    const Offer& offer = package.offers()[candidate];
    const bool reluctant =
        offer.caveat == Offer::Caveat::yanked || offer.caveat == Offer::Caveat::before_catalog;
    // A toolkit follows frameworks that had to move, rather than holding its old minor against them.
    const Rank standing = rank(package, candidate, decided);
    const bool kept = is_locked(package, offer) && (package.kind != Kind::toolkit || standing[0] == 0);
    const std::tuple key(!kept, reluctant, package.anchor ? minors_away(*package.anchor, offer.version) : 0,
                         standing, candidate);
    if (!best || key < *best) best = key;
  }
  return best ? std::get<4>(*best) : 0;
}

Preferences::Rank Preferences::rank(const Package& package, std::size_t candidate,
                                    const solver::Solution& decided) const {
  const Offer& offer = package.offers()[candidate];
  if (package.kind == Kind::toolkit) return rank_toolkit(offer, decided);
  if (package.kind == Kind::need) return rank_provider(offer, decided);
  if (package.kind == Kind::flavour) return {flag(distance_from_driver(offer.version) == 2)};
  if (offer.member.framework != nullptr && !offer.member.framework->family.empty())
    return rank_variant(package, candidate);
  return is_toolkit_part(catalog_, offer.member) && !contains(upgrades_, package.name)
             ? rank_component(offer, decided)
             : Rank{};
}

std::uint64_t Preferences::distance_from_driver(const Version& cuda) const {
  if (!driver_level_ || cuda <= *driver_level_) return 0;
  return cuda.major() == driver_level_->major() ? 1 : 2;
}

Preferences::Rank Preferences::rank_variant(const Package& package, std::size_t candidate) const {
  const std::vector<Offer>& offers = package.offers();
  std::size_t release = candidate;
  while (release > 0 &&
         offers[release - 1].version.without_local() == offers[candidate].version.without_local())
    --release;
  const Offer& offer = offers[candidate];
  // A plain wheel that is new to the catalog is tried first, which identifies it.
  if (offer.member.minors.empty()) return {release, flag(offer.member.build != nullptr) * 9};
  const Version& cuda = offer.member.minors.front();
  const Package& toolkit = universe_[universe_.find("toolkit").value_or(0)];
  const bool possible =
      !(toolkit.where([&](const Offer& one) { return one.version == cuda; }) & ~toolkit.excluded).empty();
  return {release, (flag(!possible) * 4) + distance_from_driver(cuda), ~((cuda.major() * 100) + cuda.minor()),
          flag(!offer.version.local().empty() || !offer.variant.empty())};
}

Preferences::Rank Preferences::rank_toolkit(const Offer& offer, const solver::Solution& decided) const {
  bool differs = false;
  for (const auto& [id, candidate] : decided) {
    const Member& member = universe_[id].offers()[candidate].member;
    const bool binds = member.framework != nullptr && member.framework->binding == Framework::Binding::minor;
    differs = differs || (binds && !member.minors.empty() && !contains(member.minors, offer.version));
  }
  return {flag(differs), distance_from_driver(offer.version)};
}

// A wheel that is there anyway, then an archive, then a wheel for the purpose.
Preferences::Rank Preferences::rank_provider(const Offer& offer, const solver::Solution& decided) const {
  if (!offer.leads_to) return {1};
  const auto wheel = universe_.find("wheel:" + offer.leads_to->name);
  return {wheel && decided.contains(*wheel) ? 0U : 2U};
}

// The toolkit's own version, or else the nearest newer one, or else the nearest older one.
Preferences::Rank Preferences::rank_component(const Offer& offer, const solver::Solution& decided) const {
  const PackageId toolkit = universe_.find("toolkit").value_or(0);
  const std::size_t* chosen = lookup(decided, toolkit);
  const Versions& minors = offer.member.minors;
  if (chosen == nullptr || minors.empty()) return {0, 0};
  const Version& cuda = universe_[toolkit].offers()[*chosen].version;
  if (contains(minors, cuda)) return {0, 0};
  return minors.front() > cuda ? Rank{1, (minors.front().major() * 100) + minors.front().minor()} : Rank{2};
}

}  // namespace cuprov
