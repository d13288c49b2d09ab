#pragma once

#include <algorithm>

#include "shared/base/time.hpp"

namespace lullaby {

// Allows a steady rate, and a burst after a quiet spell.
class TokenBucket {
 public:
  TokenBucket(double per_second, double burst)
      : per_second_{per_second}, burst_{burst}, tokens_{burst} {}

  [[nodiscard]] bool take(LocalTime now, double cost = 1) {
    tokens_ = std::min(burst_, tokens_ + Seconds{now - filled_at_}.count() * per_second_);
    filled_at_ = now;
    if (tokens_ < cost) return false;
    tokens_ -= cost;
    return true;
  }

 private:
  double per_second_;
  double burst_;
  double tokens_;
  LocalTime filled_at_{};
};

}  // namespace lullaby
