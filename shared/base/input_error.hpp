#pragma once

#include <stdexcept>

namespace lullaby {

// Input that cannot be used. what() is one line that names the cause, fit to show to a user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lullaby
