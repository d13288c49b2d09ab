#include "client/input/pointer.hpp"

#include "client/input/meadow_touch.hpp"
#include "client/input/perform.hpp"

namespace lullaby {

void Pointer::press(Vec2 at) {
  cancel();
  console_.pointer = at;
  if (const Hotspot* hotspot = console_.hotspot_under_pointer()) {
    if (hotspot->order.action == Action::scrub) scrubbed_bar_ = hotspot->area;
    perform(console_, hotspot->order);
    move(at);
  } else if (console_.is_player() && console_.scene == Scene::meadow) {
    touch_meadow(console_);
  } else if (console_.is_player()) {
    grip_ = GardenGrip::take(*console_.picture, console_.layout.garden.from_pixels(at));
  }
}

void Pointer::move(Vec2 to) {
  console_.pointer = to;
  if (grip_) grip_->drag(console_, console_.layout.garden.from_pixels(to));
  if (Transport* transport = console_.show.transport(); transport != nullptr && scrubbed_bar_) {
    transport->seek(transport->length() * (to.x - scrubbed_bar_->low.x) / scrubbed_bar_->size().x);
  }
}

void Pointer::release() {
  if (grip_) grip_->release(console_);
  cancel();
}

void Pointer::cancel() {
  grip_.reset();
  scrubbed_bar_.reset();
  console_.dragged_aim.reset();
}

}  // namespace lullaby
