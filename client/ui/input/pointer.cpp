#include "client/ui/input/pointer.hpp"

#include "client/ui/input/dispatch.hpp"
#include "client/ui/input/meadow_touch.hpp"

namespace lullaby::client::ui {

void Pointer::press(Vec2 at) {
  cancel();
  ui_.pointer = at;
  if (const Hotspot* hotspot = ui_.hotspot_under_pointer()) {
    if (hotspot->action.id == ActionId::scrub) scrubbed_bar_ = hotspot->area;
    dispatch(ui_, hotspot->action);
    move(at);
  } else if (ui_.is_player() && ui_.scene == Scene::meadow) {
    touch_meadow(ui_);
  } else if (ui_.is_player()) {
    grip_ = GardenGrip::take(*ui_.picture, ui_.layout.garden.from_pixels(at));
  }
}

void Pointer::move(Vec2 to) {
  ui_.pointer = to;
  if (grip_) grip_->drag(ui_, ui_.layout.garden.from_pixels(to));
  if (Playback* playback = ui_.source.playback(); playback != nullptr && scrubbed_bar_) {
    playback->seek(playback->length() * (to.x - scrubbed_bar_->low.x) / scrubbed_bar_->size().x);
  }
}

void Pointer::release() {
  if (grip_) grip_->release(ui_);
  cancel();
}

void Pointer::cancel() {
  grip_.reset();
  scrubbed_bar_.reset();
  ui_.dragged_aim.reset();
}

}  // namespace lullaby::client::ui
