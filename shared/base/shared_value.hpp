#pragma once

#include <memory>
#include <utility>

namespace lullaby {

// An immutable value that is cheap to copy and, between copies, cheap to compare.
template <typename T>
class SharedValue {
 public:
  SharedValue() : SharedValue{T{}} {}
  explicit SharedValue(T value) : value_{std::make_shared<const T>(std::move(value))} {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  friend bool operator==(const SharedValue& a, const SharedValue& b) {
    return a.value_ == b.value_ || *a == *b;
  }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace lullaby
