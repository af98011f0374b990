// Which builds may run at once: several that compile nothing, or one that does, since it takes every core.
#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace cuprov {

class BuildTurns {
 public:
  class Turn {
   public:
    // Waits for a place beside other builds, or with `alone` for all places. Throws once `stop` is asked for.
    Turn(BuildTurns& turns, bool alone, const std::stop_token& stop);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

   private:
    BuildTurns& turns_;
    std::size_t places_;
  };

  explicit BuildTurns(std::size_t places) : places_(places), free_(places) {}

  std::size_t places() const { return places_; }

 private:
  std::size_t places_;
  std::size_t free_;
  std::mutex mutex_;
  std::condition_variable_any freed_;
};

}  // namespace cuprov
