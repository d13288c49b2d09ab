#include "client/ui/state/aim_form.hpp"

#include <fmt/format.h>

#include "shared/base/input_error.hpp"

namespace lullaby::client::ui {

void AimForm::show(Aim aim) {
  fields[0].set(fmt::format("{:g}", aim.degrees));
  fields[1].set(fmt::format("{:g}", aim.speed));
  focus_on(0);
}

void AimForm::focus_on(int field) {
  focus = field == 0 ? 0 : 1;
  fields.at(focus).select_all();
}

Aim AimForm::read() const { return parse_aim(fields[0].text(), fields[1].text()); }

std::optional<Aim> AimForm::read_if_valid() const {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace lullaby::client::ui
