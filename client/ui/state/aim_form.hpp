#pragma once

#include <array>
#include <optional>

#include "client/ui/state/text_field.hpp"
#include "shared/garden/aim.hpp"

namespace lullaby::client::ui {

// The angle and speed of an aimed shot, as typed.
struct AimForm {
  AimForm() { show(Aim{45, 20}); }

  void show(Aim aim);
  void focus_on(int field);
  [[nodiscard]] Aim read() const;  // Throws InputError.
  [[nodiscard]] std::optional<Aim> read_if_valid() const;

  std::array<TextField, 2> fields{TextField{12}, TextField{12}};  // Angle, then speed.
  int focus = 0;
};

}  // namespace lullaby::client::ui
